import { LIMITS } from '../../kernel/rules/limits';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import type { EntryRow } from '../../kernel/store/tables/journal';
import { findTouched, type Touched } from './look-ups';

/** What an undo or a rewind does: which entries it strikes out, which it brings back, and which records go back. */
export interface Plan {
  undoes: number[];
  redoes: number[];
  records: Touched[];
}

/** What undo needs to know of an entry. */
export type Standing = Pick<EntryRow, 'sequence' | 'command' | 'permanent' | 'undoes' | 'redoes' | 'undoneBy'>;
const STANDING = `
  SELECT sequence, command, permanent, undoes, redoes, undone_by AS "undoneBy" FROM entries WHERE campaign_id = $1`;
const ENTRIES_AT_ONCE = 2_000;

/** Only an entry that is no undo itself can come back: an undo that was undone stays so, and is repeated instead. */
export const isOriginal = ({ undoes, redoes }: Standing): boolean => undoes.length + redoes.length === 0;

export const standingOf = ({ manager }: Db, campaignId: string, sequences: readonly number[]): Promise<Standing[]> =>
  manager.query(`${STANDING} AND sequence = ANY($2) ORDER BY sequence DESC`, [campaignId, sequences]);

/** The entries after `to` that are not permanent, the latest first. */
async function undoableAfter({ manager }: Db, campaignId: string, to: number, latest: number): Promise<Standing[]> {
  const found: Standing[] = [];
  const page = `${STANDING} AND sequence > $2 AND sequence <= $3 AND NOT permanent ORDER BY sequence DESC`;
  for (let through = latest; through > to; through -= ENTRIES_AT_ONCE)
    found.push(
      ...(await manager.query<Standing[]>(page, [campaignId, Math.max(to, through - ENTRIES_AT_ONCE), through])),
    );
  return found;
}

/** Puts the campaign back as entry `to` left it, `latest` being its last entry. */
export async function planRewind(db: Db, campaignId: string, to: number, latest: number): Promise<Plan> {
  if (to > latest) refuse('BAD_USER_INPUT', 'toSequence', `The journal ends at entry ${latest}.`);
  if (latest - to > LIMITS.rewind)
    refuse(
      'LIMIT_EXCEEDED',
      'toSequence',
      `A rewind reaches back at most ${LIMITS.rewind} entries; the journal ends at entry ${latest}.`,
    );
  const later = await undoableAfter(db, campaignId, to, latest);

  // An earlier entry stood at `to` if the first thing to happen to it afterwards was to be undone.
  const stood = new Map<number, boolean>();
  for (const { undoes, redoes } of later) {
    for (const sequence of [...undoes, ...redoes]) if (sequence <= to) stood.set(sequence, undoes.includes(sequence));
  }
  const flipped = (await standingOf(db, campaignId, [...stood.keys()])).filter(
    (entry) => isOriginal(entry) && stood.get(entry.sequence) !== (entry.undoneBy === null),
  );
  const touched = await findTouched(db, campaignId, to + 1, latest);
  return {
    undoes: [...later, ...flipped].filter(({ undoneBy }) => undoneBy === null).map(({ sequence }) => sequence),
    redoes: flipped.filter(({ undoneBy }) => undoneBy !== null).map(({ sequence }) => sequence),
    records: touched.filter(({ lineage, retimed, before }) => retimed || lineage !== (before?.lineage ?? 0)),
  };
}
