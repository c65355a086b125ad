import { nextDueAt } from '../../rules/fights/deadline';
import type { GameRecord } from '../../rules/records';
import { idsOf, sharedLinksOf } from '../../rules/stored/links';
import { searchable } from '../../rules/text/spelling';
import type { RecordRow } from '../tables/journal';
import { documentOf, type SentDocument } from './chains';

/** Without `room`, its next revision is whole. */
export interface StoredRecord
  extends
    Pick<RecordRow, 'id' | 'version' | 'lineage' | 'created' | 'format'>,
    Partial<Pick<RecordRow, 'base' | 'room'>> {
  document: SentDocument;
}

/** The columns of a `StoredRecord`, for the row `r`. */
export const RECORD_COLUMNS = `r.id, r.version, r.lineage, r.created, r.format, r.base, r.room,
  ${documentOf('r', 'r.id', 'r.kind')} AS document`;

/** One in today's format. */
export interface CurrentRecord extends StoredRecord {
  document: GameRecord;
}

/** A record as a command leaves it, and as it found it. */
export interface RevisedRecord {
  record: CurrentRecord;
  previous: CurrentRecord | undefined;
}

/** The columns that repeat what lists and loads need of a document. */
export function columnsOf(
  record: GameRecord,
): Pick<RecordRow, 'id' | 'kind' | 'search' | 'player' | 'archived' | 'removed' | 'links' | 'nextDue' | 'endedAt'> {
  const names = 'name' in record ? [record.name] : [];
  if (record.kind === 'character' && record.alias !== null) names.push(record.alias);
  return {
    id: record.id,
    kind: record.kind,
    search: searchable(names),
    player: record.kind === 'character' ? record.player : null,
    archived: record.kind === 'encounter' ? record.ended : 'archived' in record && record.archived,
    removed: record.removed ?? false,
    links: idsOf(sharedLinksOf(record)),
    nextDue: nextDueOf(record),
    endedAt: record.kind === 'encounter' && record.ended && !record.removed ? (record.time ?? null) : null,
  };
}

export function nextDueOf(record: GameRecord): number | null {
  if (record.kind !== 'character' || record.removed || record.encounter !== null || record.lived === null) return null;
  // What is running on a sheet of 0.1.0 is not known until it has been loaded.
  return record.lived ? (record.lived.nextDue ?? Number.MAX_SAFE_INTEGER) : 0;
}

/** The deadline that the server has yet to meet. One that an undo brought back after its time is not met again. */
export function deadlineOf({
  document,
  version,
  lineage,
}: Pick<CurrentRecord, 'document' | 'version' | 'lineage'>): number | null {
  const dueAt = document.kind === 'encounter' && !document.removed ? nextDueAt(document) : null;
  return dueAt !== null && lineage !== version && dueAt <= Date.now() ? null : dueAt;
}
