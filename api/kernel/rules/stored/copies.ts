import type { GameRecord, SystemTypes } from '../records';
import { copyOf } from './documents';

/** Makes fresh copies of records, for a rule that is run many times. No rule of play changes a campaign's, so that is shared. */
export function copierOf<T extends SystemTypes>(records: readonly GameRecord<T>[]): () => GameRecord<T>[] {
  const shared = records.filter(({ kind }) => kind === 'campaign');
  const others = copyOf(records.filter(({ kind }) => kind !== 'campaign'));
  return () => [...shared, ...copyOf(others)];
}
