import { LIMITS } from '../../../../kernel/rules/limits';
import { sameName } from '../../../../kernel/rules/text/names';
import type { BamfCharacter } from '../types';

/** "Zombie", of "Zombie 3". */
export const stemOf = (name: string): string => name.replace(/ \d+$/, '');

/** The name itself for one who is `alone` of its kind, and otherwise with the lowest number that is free. */
export function freeName(name: string, alone: boolean, taken: readonly string[]): string {
  const stem = name.slice(0, LIMITS.nameLength - 4);
  const isTaken = (wanted: string) => taken.includes(wanted) || taken.some((each) => sameName(each, wanted));
  if (alone && !isTaken(name) && !isTaken(`${stem} 1`)) return name;
  let number = isTaken(name) ? 2 : 1;
  while (isTaken(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** The names that a newcomer must not repeat. Its number would tell of anyone else, or of a name behind an alias. */
export function namesKnownWith(
  { visibility, player, alias }: Pick<BamfCharacter, 'visibility' | 'player' | 'alias'>,
  present: readonly BamfCharacter[],
): string[] {
  if (visibility === 'GAME_MASTER' && player === null) return present.map(({ name }) => name);
  return present
    .filter((each) => each.visibility === 'TABLE' || (visibility === 'GAME_MASTER' && each.player === player))
    .map((each) => (alias === null ? (each.alias ?? each.name) : each.name));
}
