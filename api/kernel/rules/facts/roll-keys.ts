import type { Modifier } from '../dice/explained-roll';
import { Phrasebook } from './phrasebook';

// Each game adds its own wordings to these three, and shares a key with another game where the meaning is the same.

export const RESULTS = new Phrasebook({
  success: 'success',
  failure: 'failure',
  hit: ['hit', 'a hit'],
  miss: ['miss', 'a miss'],
  damage: '{number} damage',
  initiative: 'initiative',
  total: '{number} in all',
});

/** What may follow a result, after a comma. */
export const RESULT_NOTES = new Phrasebook();

/** A modifier whose name never varies needs no line, until it is reworded. */
export const MODIFIERS = new Phrasebook();

export interface RollOutcome {
  key: string;
  subject: string | null;
  number: number | null;
  notes: string[];
}

export function outcomeOf(result: string): RollOutcome {
  const [first = '', ...others] = result.split(', ');
  const notes = others.flatMap((words) => RESULT_NOTES.find(words)?.key ?? []);
  const { key, subject, number } = RESULTS.read(notes.length === others.length ? first : result);
  return { key, subject, number, notes };
}

export interface KeyedModifier extends Modifier {
  key: string;
  subject: string | null;
}

export const keyed = (modifiers: readonly Modifier[]): KeyedModifier[] =>
  modifiers.map(({ name, amount }) => {
    const { key, subject } = MODIFIERS.read(name);
    return { name, amount, key, subject };
  });
