import type { Db } from '../connection/database';
import { arraysOf } from '../connection/shared-statement';
import type { Origin, RevisionRow } from '../tables/journal';
import { bothWays, type Slice } from './lists';
import type { Key } from './look-ups';

export type Revision = Pick<RevisionRow, 'version' | 'sequence' | 'lineage' | 'format' | 'document'>;

const revisionJson = (alias: string) =>
  `json_build_object('version', ${alias}.version, 'sequence', ${alias}.sequence, 'lineage', ${alias}.lineage, 'format', ${alias}.format, 'document', ${alias}.document)`;

/** Some SQL of `p`, the revision before the one with that alias. Versions leap, so it need not be the number before. */
export const ofPrevious = (value: string, alias: string): string => `(
  SELECT ${value} FROM revisions p
  WHERE p.campaign_id = ${alias}.campaign_id AND p.record_id = ${alias}.record_id AND p.version < ${alias}.version
  ORDER BY p.version DESC LIMIT 1)`;

/** The last revision of a record that an entry up to `sequence` wrote. */
export const revisionAsOf = (campaign: string, record: string, sequence: string) => `(
  SELECT ${revisionJson('past')} FROM revisions past
  WHERE past.campaign_id = ${campaign} AND past.record_id = ${record} AND past.sequence <= ${sequence}
  ORDER BY past.sequence DESC, past.version DESC LIMIT 1)`;

const AS_OF = {
  name: 'revisions-as-of',
  text: `
    SELECT ${revisionAsOf('k.campaign_id', 'k.id', 'k.sequence')} AS revision
    FROM unnest($1::text[], $2::text[], $3::int[]) WITH ORDINALITY AS k (campaign_id, id, sequence, n) ORDER BY n`,
};

export type PastKey = Key<string> & { sequence: number };

export async function findRevisionsAsOf(db: Db, keys: readonly PastKey[]): Promise<(Revision | null)[]> {
  const columns = arraysOf(keys, 'campaignId', 'id', 'sequence');
  return (await db.prepared<{ revision: Revision | null }>(AS_OF, columns)).map(({ revision }) => revision);
}

const AT_VERSIONS = {
  name: 'revisions-at-versions',
  text: `
    SELECT version, sequence, lineage, format, document FROM revisions
    WHERE campaign_id = $1 AND record_id = $2 AND version = ANY($3::int[])`,
};

/** Those of the versions that the record has had. */
export const findRevisions = (
  db: Db,
  { campaignId, id }: Key<string>,
  versions: readonly number[],
): Promise<Revision[]> => db.prepared<Revision>(AT_VERSIONS, [campaignId, id, versions]);

export interface Step {
  revision: Revision;
  previous: Revision | null;
  origin: Origin | null;
}

const STEPS = bothWays(
  'steps',
  (direction, past) => `
    SELECT ${revisionJson('r')} AS revision, r.origin,
      ${ofPrevious(revisionJson('p'), 'r')} AS previous
    FROM revisions r WHERE campaign_id = $1 AND record_id = $2 AND version ${past} $3::bigint
    ORDER BY version ${direction} LIMIT $4`,
);

/** A record's revisions, each beside the one before it. */
export function listSteps(
  db: Db,
  { campaignId, id }: Key<string>,
  { beyond, backward, limit }: Slice,
): Promise<Step[]> {
  const from = beyond?.rank ?? (backward ? Number.MAX_SAFE_INTEGER : 0);
  return db.prepared<Step>(STEPS(backward), [campaignId, id, from, limit]);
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
