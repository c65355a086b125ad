import { groupBy } from './grouping';
import { LIMITS } from './limits';
import type { CharacterRecord } from './records';
import { fold, sameName } from './text/names';

/** "Guard", of "Guard 3". */
export const stemOf = (name: string): string => name.replace(/ \d+$/, '');

/** Names that are not taken: the name itself for one who is `alone` of its kind, and otherwise with the lowest numbers. */
export function* freeNames(name: string, alone: boolean, taken: readonly string[]): Generator<string, never> {
  const stem = name.slice(0, LIMITS.nameLength - ` ${LIMITS.characters}`.length).toWellFormed();
  const alike = groupBy(taken, fold);
  const isTaken = (wanted: string) => alike.get(fold(wanted))?.some((each) => sameName(each, wanted)) ?? false;
  const bare = alone && !isTaken(name) && !isTaken(`${stem} 1`);
  if (bare) yield name;
  for (let number = bare || isTaken(name) ? 2 : 1; ; number++)
    if (!isTaken(`${stem} ${number}`)) yield `${stem} ${number}`;
}

export const freeName = (name: string, alone: boolean, taken: readonly string[]): string =>
  freeNames(name, alone, taken).next().value;

/** The names that a newcomer must not repeat. Its number would tell of anyone else, or of a name behind an alias. */
export function namesKnownWith(
  { visibility, player, alias }: Pick<CharacterRecord, 'visibility' | 'player' | 'alias'>,
  present: readonly CharacterRecord[],
): string[] {
  if (visibility === 'GAME_MASTER' && player === null) return present.map(({ name }) => name);
  return present
    .filter((each) => each.visibility === 'TABLE' || (visibility === 'GAME_MASTER' && each.player === player))
    .map((each) => (alias === null ? (each.alias ?? each.name) : each.name));
}
