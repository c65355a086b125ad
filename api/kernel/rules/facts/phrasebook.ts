import { keyOf } from '../text/names';
import { secondsIn } from '../time/units';

/** Words that a rule wrote, with what a program needs to tell them apart and to say them in another language. */
export interface Phrase {
  key: string;
  text: string;
  subject: string | null;
  number: number | null;
}

/** Words with the key that their spelling suggests. */
export function phrase(text: string): Phrase;
export function phrase(text: string | null): Phrase | null;
export function phrase(text: string | null): Phrase | null {
  return text === null ? null : { key: keyOf(text), text, subject: null, number: null };
}

/** By key, its wordings. `{subject}` stands for a name, `{number}` and `{duration}` for a figure, and `{any}` for what is passed over. */
export type Wordings = Record<string, string | readonly string[]>;

const BLANKS: Partial<Record<string, string>> = {
  '{subject}': '(?<subject>.+)',
  '{number}': '(?<number>-?\\d{1,9}(?:\\.\\d+)?)',
  '{duration}': '(?<duration>\\d{1,9} (?:day|hour|minute|second).*)',
  '{any}': '.+',
};
const BLANK = /(\{\w+\})/;

const patternOf = (wording: string): RegExp => {
  const parts = wording.split(BLANK).map((part) => BLANKS[part] ?? part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`^${parts.join('')}$`, 's');
};

/**
 * Gives keys to the words that the journal keeps. They are looked up on reading, so the oldest entry has them too. When a
 * rule comes to say something another way, its old wording stays listed beside the new.
 */
export class Phrasebook {
  private readonly fixed = new Map<string, string>();
  private readonly patterns: { key: string; pattern: RegExp; letters: number }[] = [];

  constructor(wordings: Wordings = {}) {
    this.add(wordings);
  }

  add(wordings: Wordings): void {
    for (const [key, each] of Object.entries(wordings))
      for (const wording of [each].flat()) {
        if (!BLANK.test(wording)) this.fixed.set(wording, key);
        else this.patterns.push({ key, pattern: patternOf(wording), letters: wording.replace(/\{\w+\}/g, '').length });
      }
    // The one that leaves least to its blanks wins, whichever game was loaded first.
    this.patterns.sort((a, b) => b.letters - a.letters);
  }

  find(text: string): Phrase | null {
    const fixed = this.fixed.get(text);
    if (fixed !== undefined) return { key: fixed, text, subject: null, number: null };
    for (const { key, pattern } of this.patterns) {
      const match = pattern.exec(text);
      if (!match) continue;
      const { subject = null, number, duration } = match.groups ?? {};
      return { key, text, subject, number: duration ? secondsIn(duration) : number ? Number(number) : null };
    }
    return null;
  }

  /** Words that are not listed, such as a user's own, have the key that their spelling suggests. */
  read(text: string): Phrase;
  read(text: string | null): Phrase | null;
  read(text: string | null): Phrase | null {
    return text === null ? null : (this.find(text) ?? phrase(text));
  }
}
