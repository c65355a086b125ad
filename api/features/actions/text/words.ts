import { LRUCache } from 'lru-cache';
import { compareMarks, fold } from '../../../kernel/rules/text/spelling';

/** One word of a typed line. */
export interface Word {
  /** Without case, accents or idle punctuation. */
  folded: string;
  start: number;
  end: number;
  /** It may be passed over, as `the` may. */
  idle: boolean;
  /** It may be only begun, as the last word is while someone types. */
  unfinished: boolean;
}

/** Some words in a row, and how far they are from what they were taken for. */
export interface Span {
  from: number;
  to: number;
  cost: number;
}

/** The reading with the lowest cost is what a line means. Each of these outweighs any number of those below it. */
export const COST = { shortened: 10_000, withoutItsWord: 100, otherAccents: 10, wordOfName: 1, wordOfText: 0.1 };

export const PREPOSITIONS = new Set('with using at on onto to into for of in from against'.split(' '));
const IDLE = new Set([...PREPOSITIONS, ...'a an the my his her their its our some and i please'.split(' ')]);
const MEANINGFUL = /[\p{L}\p{N}\p{S}]/u;
const NUMBER = /^\d+$/;

export function wordsOf(text: string, stillTyping = false): Word[] {
  return Array.from(text.matchAll(/[^\s,;]+/g), ({ 0: typed, index: start }) => {
    const [folded, end] = [fold(typed), start + typed.length];
    const idle = IDLE.has(folded) || !MEANINGFUL.test(folded);
    return { folded, start, end, idle, unfinished: stillTyping && end === text.length };
  });
}

const labels = new LRUCache<string, { whole: string; parts: string[] }>({
  max: 10_000,
  memoMethod: (label) => ({
    whole: fold(label),
    parts: label
      .split(/[\s,;:/()]+|\b-\b/)
      .filter(Boolean)
      .map(fold),
  }),
});

const begins = ({ folded, idle, unfinished }: Word, part: string): boolean =>
  folded === part || (part.startsWith(folded) && (unfinished || (folded.length > 1 && !idle && !NUMBER.test(folded))));

/** Whether each word begins one of the parts, in their order. */
function shortens(words: readonly Word[], parts: readonly string[]): boolean {
  let next = 0;
  return words.every((word) => (next = parts.findIndex((part, index) => index >= next && begins(word, part)) + 1) > 0);
}

/** A line, and the ways in which its words can stand for a label. */
export class Line {
  readonly words: readonly Word[];

  constructor(
    readonly text: string,
    stillTyping = false,
  ) {
    this.words = wordsOf(text, stillTyping);
  }

  slice(from: number, to: number): string {
    return this.text.slice(this.words[from]?.start, this.words[to - 1]?.end);
  }

  /** Where the line has the label, or a short form of it: `sword` for Long Sword, `gob 2` for Goblin 2. A verb needs all its words. */
  spansOf(label: string, { everyPart = false } = {}): Span[] {
    const { whole, parts } = labels.memo(label);
    const spans: Span[] = [];
    for (let from = 0; from < this.words.length; from++) {
      for (let to = from + 1; to <= this.words.length; to++) {
        const words = this.words.slice(from, to);
        const joined = words.map(({ folded }) => folded).join('');
        const short = shortens(words, parts);
        if (joined === whole.replaceAll(' ', '')) {
          const same = compareMarks(this.slice(from, to), label) === 'SAME';
          spans.push({ from, to, cost: same ? 0 : COST.otherAccents });
        } else if (
          short &&
          (everyPart ? words.length === parts.length || words.at(-1)?.unfinished : words.some(isTelling))
        ) {
          spans.push({ from, to, cost: COST.shortened - words.length * COST.wordOfName });
        } else if (!short && !whole.startsWith(joined)) break;
      }
    }
    return spans;
  }
}

const isTelling = ({ folded, idle, unfinished }: Word): boolean => (unfinished || !idle) && !NUMBER.test(folded);
