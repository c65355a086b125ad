import DataLoader from 'dataloader';
import type { Db } from '../store/connection/database';
import { findRunningEncounters } from '../store/queries/changes';
import { entryFinder } from '../store/queries/entries';
import {
  findLedgerLines,
  findMembers,
  findRecords,
  type Key,
  type LedgerLine,
  type LedgerRange,
} from '../store/queries/look-ups';
import { findRevisionsAsOf, type PastKey, type Revision } from '../store/queries/revisions';
import type { StoredRecord } from '../store/records/stored-record';
import type { MemberRow } from '../store/tables/campaigns';
import type { EntryRow } from '../store/tables/journal';

const cacheKey = ({ campaignId, id }: Key<string | number>): string => `${campaignId}/${id}`;

function byKey<Local extends string | number, Row>(
  find: (keys: readonly Key<Local>[]) => Promise<Row[]>,
  keyOf: (row: Row) => Key<Local>,
) {
  return new DataLoader<Key<Local>, Row | undefined, string>(
    async (keys) => {
      const rows = new Map((await find(keys)).map((row) => [cacheKey(keyOf(row)), row]));
      return keys.map((key) => rows.get(cacheKey(key)));
    },
    { cacheKeyFn: cacheKey },
  );
}

/** Batched and cached look-ups. What they give is unfiltered, so all who hear of one commit can share them. */
export const newLoaders = (db: Db, { keepRevisions = false } = {}) => ({
  records: new DataLoader<Key<string>, StoredRecord | undefined, string>((keys) => findRecords(db, keys), {
    cacheKeyFn: cacheKey,
  }),
  members: byKey<string, MemberRow>(
    (keys) => findMembers(db, keys),
    (row) => row,
  ),
  entries: byKey<number, EntryRow>(entryFinder(db), ({ campaignId, sequence }) => ({ campaignId, id: sequence })),
  ledgers: new DataLoader<LedgerRange, LedgerLine[]>((ranges) => findLedgerLines(db, ranges), { cache: false }),
  revisions: new DataLoader<PastKey, Revision | null, string>((keys) => findRevisionsAsOf(db, keys), {
    cache: keepRevisions,
    cacheKeyFn: (key) => `${cacheKey(key)}/${key.sequence}`,
  }),
  runningEncounters: new DataLoader<string, StoredRecord[]>((ids) => findRunningEncounters(db, ids)),
});

export type Loaders = ReturnType<typeof newLoaders>;
