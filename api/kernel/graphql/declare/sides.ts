import type { SystemTypes } from '../../rules/records';
import type { CharacterChoice } from './action';
import type { Ask } from './questions';

/** The two sides of a new fight, as in `start fight bran and mirela against goblin 1`. */
export function askSides<T extends SystemTypes>(ask: Ask, free: readonly CharacterChoice<T>[]) {
  const ifNone = 'A fight takes two who are fit and in no other fight.';
  const played = free.filter(({ character }) => character.player !== null);
  const unplayed = free.filter((each) => !played.includes(each));
  const all = { words: ['party', 'everyone'], values: played.map(({ value }) => value) };
  const party = ask.someOf('party', 'Party', [...played, ...unplayed], { all, initial: all.values, ifNone });
  const others = [...unplayed, ...played].filter(({ value }) => !party.some((each) => each.value === value));
  const noFoes = 'Nobody is left to fight against. Leave someone out of the party, or bring foes in from the bestiary.';
  return { party, foes: ask.someOf('foes', 'Foes', others, { word: 'against', ifNone: noFoes }) };
}
