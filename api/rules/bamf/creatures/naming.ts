import { LIMITS } from '../../core/limits';

/** "Zombie", of "Zombie 3". */
export const stemOf = (name: string): string => name.replace(/ \d+$/, '');

/** The name itself for one who is `alone` of its kind, and otherwise with the lowest number that is free. */
export function freeName(name: string, alone: boolean, taken: readonly string[]): string {
  const stem = name.slice(0, LIMITS.nameLength - 4);
  if (alone && !taken.includes(name) && !taken.includes(`${stem} 1`)) return name;
  let number = taken.includes(name) ? 2 : 1;
  while (taken.includes(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}
