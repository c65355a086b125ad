import type { Point } from '../../rules/system';
import { spoken } from '../../rules/text/wording';
import { DAY, HOUR, MINUTE, WEEK } from '../../rules/time/units';

/** One answer to a question. A game adds what else it wants back, such as the item itself. */
export interface Choice {
  value: string;
  label: string;
  /** What else people type for it. */
  aliases?: readonly string[];
}

interface Worded {
  /** The word that comes before it in a typed line, such as `with`. */
  word?: string;
  /** For a sequence, as in `shoot at ana then reload`: which of the line's clauses names it, from 0. Ask these last, and in order. */
  clause?: number;
}

export interface ChoiceOptions extends Worded {
  /** The value that it has unless another is given. Without one, it is the first choice that the rules allow. */
  default?: string | undefined;
  /** A typed line need not name it, although it has no `default`. */
  implied?: boolean;
  /** A typed line must name it, even if it is the only choice. */
  stated?: boolean;
  /** A typed line names it only after its `word`, as when several parameters have the same choices. */
  needsWord?: boolean;
  /** The choice after which the action asks for a point. */
  pointValue?: string;
  /** Why the action is barred, if there is nothing to choose from. */
  ifNone?: string;
}

export interface ChoicesOptions extends Worded {
  /** With it, the list may be empty. Without it, the list needs at least one. */
  default?: readonly string[];
  /** Of a list without a `default`: what is chosen to begin with, in place of the first choice. A typed line must still name it. */
  initial?: readonly string[];
  most?: number;
  /** What people type for all of them, such as `everyone`, and the values that it stands for. */
  all?: { words: readonly string[]; values: readonly string[] };
  ifNone?: string;
}

export interface NumberOptions extends Worded {
  min: number;
  max: number;
  default: number;
  /** What it does, where the label cannot say. */
  hint?: string | undefined;
  /** It counts how often something is taken. Its `word` may then be a whole name, which by itself means once. */
  counts?: boolean;
  /** A typed line must give it, as it must the amount of an award. */
  stated?: boolean;
  /** A typed line need not give it, but the action's own line always does. */
  implied?: boolean;
  /** Of a point's `x`: the outline of what the action covers there. It is called after the last question, if at all. */
  area?: (() => Point[] | null) | undefined;
}

export interface TextOptions extends Worded {
  /** Without one, it must be given. */
  default?: string;
  /** Stands in for a text that must be given, in the action's line and while the rules are asked whether it is allowed. */
  example?: string;
  /** Which words of a typed line can be it. */
  pattern?: RegExp;
}

/**
 * Each call declares a parameter of an action, and returns its value: the one that was given, or else its default. So a later
 * question can depend on an earlier answer.
 */
export interface Ask {
  oneOf<Each extends Choice>(key: string, label: string, choices: readonly Each[], options?: ChoiceOptions): Each;
  someOf<Each extends Choice>(key: string, label: string, choices: readonly Each[], options?: ChoicesOptions): Each[];
  number(key: string, label: string, options: NumberOptions): number;
  /** One line. With a `word`, it is the rest of a typed line. */
  text(key: string, label: string, options?: TextOptions): string;
  /** Off unless given. A typed line sets it by its label, or by one of the aliases. */
  flag(key: string, label: string, aliases?: readonly string[], options?: { pointValue?: 'true' }): boolean;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The values of an enum as choices: `VERY_EASY` is "Very easy". */
export const constants = <Value extends string>(values: readonly Value[]): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: capitalized(spoken(value)) }));

/** Entries of a catalog or a sheet as choices, by their keys. */
export const keyed = <Entry extends { key: string; name: string }>(entries: readonly Entry[]) =>
  entries.map((entry) => ({ value: entry.key, label: entry.name, entry }));

/** For a command that takes `secret`. */
export const askSecret = (ask: Ask): boolean => ask.flag('secret', 'In secret', ['secretly']);

const UNITS = Object.entries({ hour: HOUR, day: DAY, week: WEEK, minute: MINUTE, second: 1 });

/** A span of game time in seconds, as in `rest a week` or `wait 10 minutes`. `least` is the shortest unit that the game counts. */
export function askDuration(ask: Ask, least = 1): number {
  const count = ask.number('count', 'How many', { min: 1, max: 1_000, default: 1, implied: true });
  const units = UNITS.filter(([, seconds]) => seconds >= least).map(([value, seconds]) => ({
    value,
    label: count === 1 ? value : `${value}s`,
    aliases: [value, `${value}s`],
    seconds,
  }));
  return count * ask.oneOf('unit', 'Unit', units).seconds;
}
