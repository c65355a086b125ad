import { LRUCache } from 'lru-cache';
import { compareMarks, fold, sameName } from '../../../kernel/rules/text/spelling';

/** One word of a typed line. */
export interface Word {
  typed: string;
  /** Without case, accents or idle punctuation. */
  folded: string;
  /** The whole number that it is, in digits. */
  whole: string | undefined;
  start: number;
  end: number;
  /** It may be passed over, as `the` may. */
  idle: boolean;
  /** It may be only begun, as the last word is while someone types. */
  unfinished: boolean;
  /** How many times `then` has come, up to and with this word. */
  clause: number;
}

/** Some words in a row, and how far they are from what they were taken for. */
export interface Span {
  from: number;
  to: number;
  cost: number;
}

/** The reading with the lowest cost is what a line means. Each of these outweighs any number of those below it. */
export const COST = {
  shortened: 10_000,
  withoutItsWord: 100,
  otherAccents: 10,
  otherPunctuation: 3,
  wordOfName: 1,
  wordOfText: 0.1,
  /** So `Goblin 2` is the one of that name, if there is one, and not two goblins. */
  bareNumber: 0.005,
};

export const PREPOSITIONS = new Set('with using at on onto to into for of in from against'.split(' '));
export const THEN = 'then';
const IDLE = new Set([THEN, ...PREPOSITIONS, ...'a an the my his her their its our some and i please'.split(' ')]);
const MEANINGFUL = /[\p{L}\p{N}\p{S}]/u;
const GAPS = /[ ./-]/g;
const NUMBER = /^\d+$/;
const SPELLED = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

const wholeOf = (folded: string): string | undefined =>
  /^[+-]?\d+$/.test(folded) ? folded : SPELLED.includes(folded) ? String(SPELLED.indexOf(folded)) : undefined;

/** `A` is an article before a noun, and part of a name in `Grade A`. */
const BEFORE_A_WORD = new Set(['a', 'an', 'i']);

/** A leading point is idle in a name that is searched for, and not in a number. */
const foldWord = (typed: string): string => (/^[+-]?\.\d/.test(typed) ? `.${fold(typed)}` : fold(typed));

export function wordsOf(text: string, stillTyping = false): Word[] {
  const found = Array.from(text.matchAll(/(?:[^\s,;]|(?<=\d),(?=\d))+/g), ({ 0: typed, index: start }) => ({
    typed,
    folded: foldWord(typed),
    start,
    end: start + typed.length,
  }));
  let clause = 0;
  return found.map((word, index) => {
    if (word.folded === THEN) clause++;
    const unfinished = stillTyping && word.end === text.length;
    const next = found[index + 1]?.folded;
    const dangles = BEFORE_A_WORD.has(word.folded) && !unfinished && (next === undefined || PREPOSITIONS.has(next));
    const idle = (IDLE.has(word.folded) && !dangles) || !MEANINGFUL.test(word.folded);
    return { ...word, whole: wholeOf(word.folded), idle, unfinished, clause };
  });
}

type Part = Pick<Word, 'typed' | 'folded'>;

const labels = new LRUCache<string, { whole: string; bare: string; parts: Part[] }>({
  maxSize: 200_000,
  sizeCalculation: (_, label) => label.length + 1,
  memoMethod: (label) => ({
    whole: fold(label),
    bare: fold(label).replace(GAPS, ''),
    parts: label
      .split(/[\s,;:/()]+|(?<=\p{L})-(?=\p{L})/u)
      .filter(Boolean)
      .map((typed) => ({ typed, folded: foldWord(typed) })),
  }),
});

/** What is left off must begin with a letter, so that `US` is not taken for `US$`. */
function begins({ typed, folded, idle, unfinished }: Word, part: Part): boolean {
  if (!part.folded.startsWith(folded) || compareMarks(typed, part.typed) === 'CLASHING') return false;
  const rest = part.folded.slice(folded.length);
  return rest === '' || unfinished || (folded.length > 1 && !idle && !NUMBER.test(folded) && /^\p{L}/u.test(rest));
}

/** How far some words are from a label that folds as they do. Null if a reader tells them apart, as Hà from Hạ. */
function costOfSpelling(typed: string, label: string): number | null {
  if (sameName(typed, label)) return 0;
  const marks = compareMarks(typed, label);
  if (marks === 'CLASHING') return null;
  return marks === 'SAME' ? COST.otherPunctuation : COST.otherAccents;
}

/** Whether each word begins one of the parts, in their order. */
function shortens(words: readonly Word[], parts: readonly Part[]): boolean {
  let next = 0;
  return words.every((word) => (next = parts.findIndex((part, index) => index >= next && begins(word, part)) + 1) > 0);
}

/** A line, and the ways in which its words can stand for a label. */
export class Line {
  readonly words: readonly Word[];
  /** By label. In a large fight, each is asked about for every action of every combatant. */
  private readonly spans = new Map<string, Span[]>();
  private readonly wholeSpans = new Map<string, Span[]>();

  constructor(
    readonly text: string,
    readonly stillTyping = false,
  ) {
    this.words = wordsOf(text, stillTyping);
  }

  slice(from: number, to: number): string {
    return this.text.slice(this.words[from]?.start, this.words[to - 1]?.end);
  }

  /** Where the line has the label, or a short form of it: `sword` for Long Sword, `gob 2` for Goblin 2. A verb needs all its words. */
  spansOf(label: string, { everyPart = false } = {}): readonly Span[] {
    const known = everyPart ? this.wholeSpans : this.spans;
    const spans = known.get(label) ?? this.findSpans(label, everyPart);
    known.set(label, spans);
    return spans;
  }

  private findSpans(label: string, everyPart: boolean): Span[] {
    const { whole, bare, parts } = labels.memo(label);
    const spans: Span[] = [];
    for (const [from, { folded: first }] of this.words.entries()) {
      if (!bare.startsWith(first.replace(GAPS, '')) && !parts.some(({ folded }) => folded.startsWith(first))) continue;
      for (let to = from + 1; to <= this.words.length; to++) {
        const words = this.words.slice(from, to);
        const typed = this.slice(from, to);
        const joined = words.map(({ folded }) => folded).join('');
        const short = shortens(words, parts);
        const couldBeWhole = bare.startsWith(joined.replace(GAPS, ''));
        if (couldBeWhole && fold(typed) === whole) {
          const cost = costOfSpelling(typed, label);
          if (cost !== null) spans.push({ from, to, cost });
        } else if (
          short &&
          (everyPart ? words.length === parts.length || words.at(-1)?.unfinished : words.some(isTelling))
        ) {
          spans.push({ from, to, cost: COST.shortened - words.length * COST.wordOfName });
        } else if (!short && !couldBeWhole) break;
      }
    }
    return spans;
  }
}

const isTelling = ({ folded, idle, unfinished }: Word): boolean => (unfinished || !idle) && !NUMBER.test(folded);
