import type { StoredDocument } from '../../rules/stored/upgrades';
import type { Db } from '../connection/database';
import { arraysOf } from '../connection/shared-statement';
import { documentOf, joined, type SentDocument } from '../records/chains';
import { patched, UnfitPatch } from '../records/patches';
import type { Origin, RevisionRow } from '../tables/journal';
import { bothWays, type Slice } from './lists';
import type { Key } from './look-ups';

/** A record as one entry left it, however that is stored. `upgraded` reads it. */
export interface Revision extends Pick<RevisionRow, 'version' | 'sequence' | 'lineage' | 'format'> {
  document: StoredDocument;
}

/** What `revisionJson` gives. */
export interface SentRevision extends Revision {
  document: SentDocument;
}

export const revisionJson = (alias: string): string => `json_build_object(
  'version', ${alias}.version, 'sequence', ${alias}.sequence, 'lineage', ${alias}.lineage, 'format', ${alias}.format,
  'document', ${documentOf(alias, `${alias}.record_id`)})`;

export const revisionIn = (sent: SentRevision): Revision => ({ ...sent, document: joined(sent.document) });

/** Some SQL of `p`, the revision before the one with that alias. Versions leap, so it need not be the number before. */
const ofPrevious = (value: string, alias: string): string => `(
  SELECT ${value} FROM revisions p
  WHERE p.campaign_id = ${alias}.campaign_id AND p.record_id = ${alias}.record_id AND p.version < ${alias}.version
  ORDER BY p.version DESC LIMIT 1)`;

/** Whether the revision with that alias changed any of these fields. A whole one that follows a patch is taken to have. */
export function mayChange(fields: readonly string[], alias: string): string {
  const valuesIn = (row: string) => `ARRAY[${fields.map((field) => `${row}.document->'${field}'`).join()}]`;
  return `CASE WHEN ${alias}.base IS NULL THEN ${ofPrevious(`p.base IS NOT NULL OR ${valuesIn('p')} <> ${valuesIn(alias)}`, alias)}
    ELSE EXISTS (SELECT FROM json_object_keys(${alias}.patch) field WHERE field IN ('${fields.join("', '")}')) END`;
}

/**
 * Some SQL of `past`, the last revision of a record that an entry up to `sequence` wrote, of those that meet a condition.
 * Only whole ones are indexed by entry, so it goes back from the first whole one that is too late, through one chain at most.
 */
export const asOf = (
  value: string,
  campaign: string,
  record: string,
  sequence: string,
  condition = 'true',
): string => `(
  SELECT ${value} FROM revisions past
  WHERE past.campaign_id = ${campaign} AND past.record_id = ${record} AND past.version < coalesce((
      SELECT whole.version FROM revisions whole
      WHERE whole.campaign_id = ${campaign} AND whole.record_id = ${record} AND whole.base IS NULL AND whole.sequence > ${sequence}
      ORDER BY whole.sequence, whole.version LIMIT 1), ${2 ** 31 - 1})
    AND (past.sequence <= ${sequence} AND ${condition}) IS TRUE
  ORDER BY past.version DESC LIMIT 1)`;

/** As text, a field that a record had just after an entry. It must be one that never holds an object or a list. */
export const fieldAsOf = (field: string, campaign: string, record: string, sequence: string): string =>
  asOf(
    `coalesce(past.document->>'${field}', past.patch->'${field}'->>0)`,
    campaign,
    record,
    sequence,
    `(past.base IS NULL OR past.patch->'${field}' IS NOT NULL)`,
  );

const AS_OF = {
  name: 'revisions-as-of',
  text: `
    SELECT ${asOf(revisionJson('past'), 'k.campaign_id', 'k.id', 'k.sequence')} AS revision
    FROM unnest($1::text[], $2::text[], $3::int[]) WITH ORDINALITY AS k (campaign_id, id, sequence, n) ORDER BY n`,
};

export type PastKey = Key<string> & { sequence: number };

export async function findRevisionsAsOf(db: Db, keys: readonly PastKey[]): Promise<(Revision | null)[]> {
  const columns = arraysOf(keys, 'campaignId', 'id', 'sequence');
  const rows = await db.prepared<{ revision: SentRevision | null }>(AS_OF, columns);
  return rows.map(({ revision }) => revision && revisionIn(revision));
}

const AT_VERSIONS = {
  name: 'revisions-at-versions',
  text: `
    SELECT ${revisionJson('v')} AS revision FROM (SELECT DISTINCT unnest($3::int[]) AS version) k,
      LATERAL (SELECT * FROM revisions WHERE campaign_id = $1 AND record_id = $2 AND version = k.version OFFSET 0) v`,
};

/** Those of the versions that the record has had. */
export async function findRevisions(
  db: Db,
  { campaignId, id }: Key<string>,
  versions: readonly number[],
): Promise<Revision[]> {
  const rows = await db.prepared<{ revision: SentRevision }>(AT_VERSIONS, [campaignId, id, versions]);
  return rows.map(({ revision }) => revisionIn(revision));
}

const LINK_COLUMNS = 'record_id AS id, version, sequence, lineage, format, document, patch, base, origin';

/** A revision as it is stored. */
export interface Link extends Omit<RevisionRow, 'campaignId' | 'recordId' | 'document'> {
  id: string;
  document: StoredDocument | null;
}

export type Replayed = Revision & Pick<Link, 'id' | 'origin'>;

/** Takes rows in the order of records and versions, from a whole one on. Throws `UnfitPatch` where a chain is broken. */
export function replaying(): (link: Link) => Replayed {
  let last: (Replayed & { base: number }) | undefined;
  return ({ document, patch, base, ...row }) => {
    const { id, version, format } = row;
    if (document && base === null && !patch) return (last = { ...row, document, base: version });
    if (last?.id !== id || last.version !== version - 1 || last.format !== format || last.base !== base)
      throw new UnfitPatch('the version before');
    return (last = { ...row, document: patched(last.document, [patch]), base });
  };
}

/** Few enough that a page is done with before the garbage collector takes it for long-lived. */
const PAGE_ROWS = 64;

// A planner without statistics that knew the limit would sort all that is left for every page.
const LINKS = `
    SELECT ${LINK_COLUMNS} FROM revisions WHERE campaign_id = $1 AND (record_id, version) > ($2, $3)
    ORDER BY record_id, version LIMIT (SELECT ${PAGE_ROWS})`;

/** The revisions of a campaign, or of one of its records, for `replaying`. */
export async function* pagesOfLinks(db: Db, campaignId: string, only?: string): AsyncGenerator<Link[]> {
  for (let last = { id: only ?? '', version: 0 }; ;) {
    const rows = await db.manager.query<Link[]>(LINKS, [campaignId, last.id, last.version]);
    // The driver's callback holds its list until a full garbage collection, so that is emptied.
    const page = rows.splice(0).filter(({ id }) => id === (only ?? id));
    yield page;
    const next = page[PAGE_ROWS - 1];
    if (!next) return;
    last = next;
  }
}

/** Likewise, replayed, and only those that an entry up to `through` wrote. */
export async function* pagesOfRevisions(
  db: Db,
  campaignId: string,
  through: number,
  only?: string,
): AsyncGenerator<Replayed[]> {
  const replay = replaying();
  for await (const page of pagesOfLinks(db, campaignId, only))
    yield page.filter(({ sequence }) => sequence <= through).map(replay);
}

export interface Step {
  revision: Revision;
  previous: Revision | null;
  origin: Origin | null;
}

const OWN = 'campaign_id = $1 AND record_id = $2';

const STEPS = bothWays(
  'steps',
  (direction, past) => `
    WITH page AS (
      SELECT min(version) AS first, max(version) AS last FROM (
        SELECT version FROM revisions WHERE ${OWN} AND version ${past} $3::bigint ORDER BY version ${direction} LIMIT $4) wanted)
    SELECT ${LINK_COLUMNS}, version >= (SELECT first FROM page) AS wanted FROM revisions
    WHERE ${OWN} AND version <= (SELECT last FROM page) AND version >= coalesce((
      SELECT coalesce(base, version) FROM revisions WHERE ${OWN} AND version < (SELECT first FROM page) ORDER BY version DESC LIMIT 1), 0)
    ORDER BY version`,
);

/** A record's revisions, each beside the one before it. They share all that did not change between them. */
export async function listSteps(
  db: Db,
  { campaignId, id }: Key<string>,
  { beyond, backward, limit }: Slice,
): Promise<Step[]> {
  const from = beyond?.rank ?? (backward ? Number.MAX_SAFE_INTEGER : 0);
  const links = await db.prepared<Link & { wanted: boolean }>(STEPS(backward), [campaignId, id, from, limit]);
  const steps = links
    .map(replaying())
    .map((revision, index, all) => ({ revision, previous: all[index - 1] ?? null, origin: revision.origin }))
    .filter((_, index) => links[index]?.wanted);
  return backward ? steps.reverse() : steps;
}

export interface RecordVersion {
  id: string;
  version: number;
  previousVersion: number | null;
}

const VERSIONS = {
  name: 'versions-of-entry',
  text: `
    SELECT DISTINCT ON (record_id) record_id AS id, version, ${ofPrevious('p.version', 'r')} AS "previousVersion"
    FROM revisions r WHERE campaign_id = $1 AND sequence = $2 ORDER BY record_id, version DESC`,
};

/** The version at which an entry left each record that it wrote. */
export const findVersionsWritten = (db: Db, campaignId: string, sequence: number): Promise<RecordVersion[]> =>
  db.prepared<RecordVersion>(VERSIONS, [campaignId, sequence]);
