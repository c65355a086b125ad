import { bringsItsLinks, idsOf, linksOf } from '../../rules/stored/links';
import type { Db } from '../connection/database';
import { findEach, shared } from '../connection/shared-statement';
import type { TokenLimits } from '../queries/tokens';
import { type Held, type Stamped, stampedColumns } from '../records/record-cache';
import type { StoredRecord } from '../records/stored-record';
import { upgraded } from '../records/upgraded';
import type { ReceiptRow } from '../tables/accounts';
import type { CampaignRow, MemberRow } from '../tables/campaigns';
import { type Marks, marksJson } from './premises';
import { type LiveSeeds, liveSeedsJson, renewStaleSeeds } from './seeds';
import type { EpochStart } from './versions';

export type Seat = Omit<MemberRow, 'campaignId' | 'active' | 'ownsCampaign' | 'joinedAt'> & {
  /** The integration that acts in this seat, on its member's behalf. */
  via?: Seat;
  /** Its member is a game master, for whom that integration has only a player's powers and its own scopes. */
  lentByGameMaster?: boolean;
  /** Those of the token with which its member has come. */
  limits?: TokenLimits;
};
/** Stands as the author of what the server does by itself. No member has its id. */
export const SERVER_SEAT: Seat = {
  id: 'server',
  principalId: null,
  name: 'The server',
  role: 'GAME_MASTER',
  scopes: null,
};
/** An integration that runs the table sees and acts as a game master, though it never counts as one of the campaign's. */
export const SEAT_JSON = `(to_jsonb(m) || jsonb_build_object(
  'principalId', m.principal_id, 'role', CASE WHEN 'RUN_TABLE' = ANY(m.scopes) THEN 'GAME_MASTER' ELSE m.role END))`;

/** Of the campaign `c`. */
export const GAME_TIME =
  'coalesce((SELECT game_time FROM entries WHERE campaign_id = c.id AND sequence = c.sequence), 0)';

export type Receipt = Pick<ReceiptRow, 'hash' | 'result' | 'campaignId' | 'sequence'>;

export interface Loaded extends Pick<CampaignRow, 'system' | 'sequence'> {
  /** The game time of the latest entry. */
  time: number;
  /** When something first falls due for any character in no fight. */
  nextDue: number | null;
  seat: Seat | null;
  receipt: Receipt | null;
  seeds: LiveSeeds;
  epoch: EpochStart;
  marks: Marks;
  /** Those that were asked for, and all that their links reach. */
  records: StoredRecord[];
  /** The ids of those that do not exist. */
  absent: string[];
}

const LOCK = { name: 'lock-campaign', text: 'SELECT FROM campaigns WHERE id = $1 FOR NO KEY UPDATE' };

const linksFrom = (ids: string) =>
  `ARRAY(SELECT unnest(links) FROM records WHERE campaign_id = k.campaign AND id = ANY(${ids}))`;

/**
 * How far the statement below follows the shared links: from a character to its encounter, and on to the other combatants.
 * That is all that most commands need; `withAllLinks` fetches the rest.
 */
export const SHARED_LINKS_FOLLOWED = 2;

const loadStatement = (name: string, aside = 'NULL') => ({
  name,
  text: `
    SELECT (
      SELECT json_build_object(
        'aside', ${aside},
        'system', c.system,
        'sequence', c.sequence,
        'time', ${GAME_TIME},
        'nextDue', (SELECT min(next_due) FROM records WHERE campaign_id = k.campaign AND next_due IS NOT NULL),
        'epoch', json_build_object('epochSequence', c.epoch_sequence, 'epochVersion', c.epoch_version),
        'marks', ${marksJson('k.principal')},
        'seat', (SELECT ${SEAT_JSON} FROM members m WHERE campaign_id = k.campaign AND principal_id = k.principal AND active),
        'receipt', (
          SELECT json_build_object('hash', hash, 'result', result, 'campaignId', campaign_id, 'sequence', sequence)
          FROM receipts WHERE owner = k.principal AND key = k.key),
        'seeds', ${liveSeedsJson('k.campaign')},
        'records', ARRAY(
          SELECT to_json(s) FROM (
            SELECT ${stampedColumns('ANY(k.held)')} FROM records r
            WHERE campaign_id = k.campaign AND id = ANY(k.ids || near.ids || ${linksFrom('near.ids')})) s))
      FROM campaigns c WHERE c.id = k.campaign AND c.unlisted_until IS NULL
    ) AS found
    FROM ROWS FROM (json_to_recordset($1) AS (campaign text, principal text, key text, ids text[], held text[])) WITH ORDINALITY AS k,
      LATERAL (SELECT ${linksFrom('k.ids')} AS ids OFFSET 0) near
    ORDER BY ordinality`,
});

const LOAD = loadStatement('load-commands');

/** What a command asks for. */
export interface Wanted {
  records: readonly string[];
  principalId: string | null;
  key: string | null;
}

/** What the cache holds of some records, and of those that they were last seen to link to. */
function recall({ records }: Db, campaignId: string, ids: readonly string[]): Map<string, Held> {
  const held = new Map<string, Held>();
  function follow(id: string, links: number): void {
    const found = records.find(campaignId, id);
    if (!found) return;
    held.set(id, found);
    if (links > 0) for (const next of found.links) follow(next, links - 1);
  }
  for (const id of ids) follow(id, SHARED_LINKS_FOLLOWED);
  return held;
}

type LoadedWith<Aside> = Loaded & { aside: Aside };

async function load<Aside>(
  db: Db,
  commands: readonly (Wanted & { campaignId: string })[],
  statement = LOAD,
): Promise<(LoadedWith<Aside> | null)[]> {
  const asked = commands.map((command) => ({ ...command, held: recall(db, command.campaignId, command.records) }));
  const keys = asked.map(({ campaignId, principalId, key, records, held }) => ({
    campaign: campaignId,
    principal: principalId,
    key,
    ids: records,
    held: Array.from(held.values(), ({ stamp }) => stamp),
  }));
  const rows = await findEach<Omit<Loaded, 'records' | 'absent'> & { records: Stamped[]; aside: Aside }>(
    db,
    statement,
    [JSON.stringify(keys)],
  );
  return asked.map(({ campaignId, records, held }, index) => {
    const row = rows[index];
    if (!row) return null;
    const found = new Set(row.records.map(({ id }) => id));
    const resolve = (record: Stamped) => db.records.resolve(campaignId, record, held.get(record.id));
    return { ...row, records: row.records.map(resolve), absent: records.filter((id) => !found.has(id)) };
  });
}

type Send<Aside> = (
  db: Db,
  commands: readonly (Wanted & { campaignId: string })[],
) => Promise<(LoadedWith<Aside> | null)[]>;

const loadAlone: Send<null> = (db, commands) => load(db, commands);
const loadTogether = shared(loadAlone);

/** The ids that some records link to, less their own. */
export function linksBeyond(db: Db, system: string, records: readonly StoredRecord[]): string[] {
  const ids = new Set<string>();
  for (const stored of records.filter(({ document }) => bringsItsLinks(document))) {
    const game = db.systems.get(system);
    for (const id of idsOf(linksOf(game, upgraded(game, stored)))) ids.add(id);
  }
  for (const { id } of records) ids.delete(id);
  return [...ids];
}

/** Asks again for all of it while a link leads further, so that what it returns is of one moment. */
async function withAllLinks<Aside>(db: Db, campaignId: string, wanted: Wanted, send: Send<Aside>) {
  for (let { records } = wanted; ;) {
    const [loaded] = await send(db, [{ ...wanted, records, campaignId }]);
    if (!loaded) return null;
    const further = linksBeyond(db, loaded.system, loaded.records).filter((id) => !loaded.absent.includes(id));
    if (further.length === 0) return loaded;
    records = [...records, ...further];
  }
}

/** The campaign as it stood at one moment, which `writeIfNext` will hold against its marks. */
export const loadUnlocked = (db: Db, campaignId: string, wanted: Wanted): Promise<Loaded | null> =>
  withAllLinks(db, campaignId, wanted, loadTogether);

/** Makes a `loadUnlocked` that also gives the JSON of some SQL, to spare a round trip. That may use `k.campaign` and `k.key`. */
export function loadingAlso<Aside>(
  name: string,
  aside: string,
): (db: Db, campaignId: string, records: readonly string[], key: string) => Promise<LoadedWith<Aside> | null> {
  const statement = loadStatement(name, aside);
  const send = shared<Wanted & { campaignId: string }, LoadedWith<Aside> | null>((db, commands) =>
    load<Aside>(db, commands, statement),
  );
  return (db, campaignId, records, key) => withAllLinks(db, campaignId, { records, principalId: null, key }, send);
}

/**
 * Locks the campaign, then loads in a later statement: the snapshot of the one that waited for the lock is out of date.
 * Seeds that are stale are renewed first.
 */
export async function lockAndLoad(db: Db, campaignId: string, wanted: Wanted): Promise<Loaded | null> {
  if ((await db.prepared(LOCK, [campaignId])).length === 0) return null;
  const loadIt = () => withAllLinks(db, campaignId, wanted, loadAlone);
  const loaded = await loadIt();
  if (!loaded || !hasStaleSeeds(loaded)) return loaded;
  await renewStaleSeeds(db, campaignId);
  return loadIt();
}

/** A damaged campaign may have none, and must still be loaded to be deleted. */
export const hasStaleSeeds = ({ seeds }: { seeds: LiveSeeds | null }): boolean => seeds?.stale === true;

export const loadWithLinks = (db: Db, campaignId: string, records: readonly string[]): Promise<Loaded | null> =>
  withAllLinks(db, campaignId, { records, principalId: null, key: null }, loadAlone);
