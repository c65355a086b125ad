import { giveWay, inTurn } from '../../host/turns';
import type { GameEvent, Telling } from '../../rules/events';
import { knowsOf, type Secret } from '../../rules/secrets/sight';
import { veilOf } from '../../rules/secrets/veils';
import type { RuleSystem } from '../../rules/system';
import { tellEvent } from '../../rules/tell';
import { oneLine } from '../../rules/text/wording';
import { SERVER_SEAT } from '../../store/commands/load';
import { listSomeEntries } from '../../store/queries/entries';
import { type CurrentEntry, upgradedEntry } from '../../store/records/upgraded';
import type { EntryRow } from '../../store/tables/journal';
import type { CampaignView } from '../campaign-view';
import { cursorOf, type Page, type PageRequest, paginate } from '../paging/pages';
import { seeCharacter, type SeenCharacter } from '../records/characters';
import { audienceOf, charactersOf, filterEntry } from './entry-filter';
import type { SeenRoll } from './seen-rolls';

export interface SeenEvent extends Telling {
  type: string;
  actor: SeenCharacter | null;
  target: SeenCharacter | null;
}

/** The schema's name for the events whose detail is of this kind. */
export const typeOfEvent = ({ kind }: { kind: string }): string => `${kind}Event`;

/** A journal entry with only what the viewer may know of it. */
export interface SeenEntry {
  view: CampaignView;
  sequence: number;
  at: Date;
  /** False when nothing at all is left of it. */
  visible: boolean;
  command: string | null;
  permanent: boolean | null;
  author: string | null;
  via: string | null;
  undoes: number | null;
  undoneBy: number | null;
  /** Whether it was sent in secret, and the viewer could reveal it. */
  revealable: boolean;
  /** Of those that the viewer sees. */
  eventCount: number;
  isSecret(): Promise<boolean>;
  rolls(): SeenRoll[];
  events(): Promise<SeenEvent[]>;
}

/** A page with more is cut short. In full, so many take about 2.5 MB. */
export const EVENTS_A_PAGE = 4_000;
/** About a millisecond's worth. Fewer are read without giving way. */
const EVENTS_AT_ONCE = 100;

const secretsOf = ({ events, rolls }: CurrentEntry): Secret[] =>
  [...events, ...rolls].flatMap(({ secrets = [] }) => secrets);

/** Those that decide who is told what of an entry. */
export const recordsBehind = (system: RuleSystem, row: CurrentEntry): string[] => [
  ...row.events.flatMap((event) => charactersOf(system, event)),
  ...secretsOf(row).flatMap((secret) => ('id' in secret ? secret.id : [])),
];

export async function seeEntries(view: CampaignView, stored: readonly EntryRow[]): Promise<SeenEntry[]> {
  const rows = stored.map((row) => upgradedEntry(view.system, row));
  await view.load(rows.flatMap((row) => recordsBehind(view.system, row)));
  if (!view.sight.gameMaster) {
    // An entry speaks only of earlier ones, so this comes to an end.
    const spokenOf = rows.flatMap(secretsOf).flatMap((secret) => (secret.kind === 'entry' ? secret.sequence : []));
    for (const entry of await Promise.all(spokenOf.map((sequence) => findEntry(view, sequence))))
      if (entry) view.sight.knownEntries.add(entry.sequence);
  }
  return rows.map((row) => seeEntry(view, row));
}

function seeEntry(view: CampaignView, row: CurrentEntry): SeenEntry {
  const { sight, system } = view;
  const { events, rolls } = filterEntry(system, sight, row);
  // The victim of a hidden character learns what befell them, but not which command it was or who sent it.
  const named = sight.gameMaster || events.some(({ actor }) => actor === undefined || knowsOf(sight, actor));
  return {
    view,
    sequence: row.sequence,
    at: row.at,
    visible: named || events.length > 0 || rolls().length > 0,
    command: named ? row.command : null,
    permanent: named ? row.permanent : null,
    author: named ? row.author : null,
    via: named ? row.via : null,
    undoes: row.undoes[0] ?? null,
    undoneBy: row.undoneBy,
    revealable: sight.gameMaster && view.known('veil', veilOf(row.sequence))?.visibility === 'GAME_MASTER',
    eventCount: events.length,
    isSecret: () => keptFromTable(view, events),
    rolls,
    events: () => tell(view, row.author, events),
  };
}

/** Judged from the events that the viewer sees, so that it gives none of the others away. */
async function keptFromTable(view: CampaignView, events: readonly GameEvent[]): Promise<boolean> {
  const table = view.tableSight;
  for (const secret of events.flatMap(({ secrets = [] }) => secrets)) {
    const spokenOf = secret.kind === 'entry' ? await findEntry(view, secret.sequence) : null;
    if (spokenOf && !(await spokenOf.isSecret())) table.knownEntries.add(spokenOf.sequence);
  }
  return !events.some((event) => table.sees(event));
}

async function tell(view: CampaignView, author: string, events: readonly GameEvent[]): Promise<SeenEvent[]> {
  const { sight, system } = view;
  const ids = new Set([author, ...events.flatMap(({ member }) => member ?? [])]);
  const names = new Map([SERVER_SEAT, view.seat].map(({ id, name }) => [id, name]));
  ids.delete(view.seat.id);
  for (const member of await Promise.all([...ids].map((id) => view.member(id))))
    if (member) names.set(member.id, member.name);
  const audience = audienceOf(
    sight,
    author,
    (id) => names.get(id) ?? 'someone',
    (kind, id) => view.globalId(kind, id),
  );
  const party = (id: string | undefined) => (id === undefined ? null : seeCharacter(view, id));
  const seen: SeenEvent[] = [];
  for (const event of events) {
    const told = tellEvent(system, event, audience);
    const { type, actor, target } = event;
    seen.push({ ...told, type, text: oneLine(told.text), actor: party(actor), target: party(target) });
    if (seen.length % EVENTS_AT_ONCE === 0) await giveWay(view.id);
  }
  return seen;
}

const seenBy = new WeakMap<CampaignView, Map<number, Promise<SeenEntry | null>>>();

/** The entry even if nothing of it is visible: for the payload of the caller's own command. */
export function entryAt(view: CampaignView, sequence: number): Promise<SeenEntry | null> {
  const known = seenBy.get(view) ?? new Map<number, Promise<SeenEntry | null>>();
  const entry = known.get(sequence) ?? loadEntry(view, sequence);
  seenBy.set(view, known.set(sequence, entry));
  return entry;
}

async function loadEntry(view: CampaignView, sequence: number): Promise<SeenEntry | null> {
  const row = await view.reader.entries.load({ campaignId: view.id, id: sequence });
  if (!row) return null;
  const see = async () => (await seeEntries(view, [row]))[0] ?? null;
  return row.events.length > EVENTS_AT_ONCE ? inTurn(view.id, see) : see();
}

export async function findEntry(view: CampaignView, sequence: number): Promise<SeenEntry | null> {
  const entry = await entryAt(view, sequence);
  return entry?.visible ? entry : null;
}

export interface JournalRequest extends PageRequest {
  afterSequence?: number | null;
  beforeSequence?: number | null;
}

export function pageOfJournal(view: CampaignView, request: JournalRequest): Promise<Page<SeenEntry>> {
  const name = `journal/${view.id}`;
  const cursorAt = (rank?: number | null) => (rank == null ? null : cursorOf(name, { rank, tie: '' }));
  return paginate<EntryRow, SeenEntry>(
    {
      name,
      async fetch(slice) {
        const { rows, rest } = await listSomeEntries(view.reader.db, view.id, slice);
        return { rows, more: rest.length > 0 };
      },
      entryOf: (entry) => entry,
      weight: { most: EVENTS_A_PAGE, of: (_, { eventCount }) => eventCount },
      placeOf: ({ sequence }) => ({ rank: sequence, tie: '' }),
      history: { view, sequenceOf: ({ sequence }) => sequence },
      see: async (rows) => (await seeEntries(view, rows)).map((entry) => (entry.visible ? entry : null)),
    },
    {
      ...request,
      after: request.after ?? cursorAt(request.afterSequence),
      before: request.before ?? cursorAt(request.beforeSequence),
    },
  );
}
