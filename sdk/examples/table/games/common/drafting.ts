import type { Character } from 'bamf-sdk';
import { useRef, useState } from 'react';
import { holdPresses } from '../../data/pressing';

/** Saves a change, which is worked out from the sheet as it is by then. */
export type Save<Sheet, Changes> = (change: (sheet: Sheet) => Changes) => Promise<unknown>;

interface Target {
  characterId: string;
  expectedVersion: number;
}

const newer = (a: Character, b: Character) => (a.id === b.id && b.version > a.version ? b : a);

/**
 * A draft that is saved choice by choice. A change replaces a whole list, so each waits for the one before, and starts from
 * the server's answer to that. No button acts meanwhile, so approval cannot overtake one.
 */
export function useDrafting<Sheet, Changes>(
  read: Character,
  sheetOf: (character: Character) => Sheet | null,
  update: (input: Changes & Target) => Promise<{ character: Character | null }>,
) {
  const [answered, setAnswered] = useState(read);
  const queue = useRef(Promise.resolve(read));
  const save: Save<Sheet, Changes> = (change) => {
    const before = queue.current;
    const saved = before.then(async (last) => {
      const draft = newer(read, last);
      const sheet = sheetOf(draft);
      if (!sheet) return draft;
      const answer = await update({ ...change(sheet), characterId: draft.id, expectedVersion: draft.version });
      const character = answer.character ?? draft;
      setAnswered(character);
      return character;
    });
    queue.current = saved.catch(() => before);
    holdPresses(saved);
    return saved;
  };
  return { character: newer(read, answered), save };
}

/** The list with so many of one entry, and all others as they were. */
export const withCopies = (keys: readonly string[], key: string, count: number): string[] => [
  ...keys.filter((each) => each !== key),
  ...Array<string>(count).fill(key),
];

/** A catalog, and whatever a draft has that is not in it. */
export const withOwn = <Entry extends { key: string }>(catalog: readonly Entry[], own: readonly Entry[]): Entry[] =>
  [...catalog, ...own].filter(({ key }, index, all) => all.findIndex((each) => each.key === key) === index);
