import { createHash } from 'node:crypto';
import { fold } from '../../kernel/rules/text/names';
import { clipped, type Term } from './words';

// Postgres's index gives all the rows with a word, and cannot give just the newest. So each lexeme begins with its stretch
// of the journal and its campaign, and a search asks for one stretch after another until its page is full.

export const STRETCH = 4_096;
export const stretchOf = (sequence: number): number => Math.floor(sequence / STRETCH);

/** Stands for the number of the stretch in a query. */
export const ANY_STRETCH = '\u0001';

export type SearchKind = 'NOTE' | 'POST' | 'ENTRY';

/** The keys that are no words. Each begins with a sign that no word has. */
export const KEY = {
  kind: (kind: SearchKind) => `!${kind}`,
  tag: (tag: string) => clipped(`#${fold(tag)}`),
  /** The name of this record or member is in the text, whatever it is by now and for whoever reads. */
  naming: (id: string) => clipped(`@${id}`),
  about: (character: string) => clipped(`=${character}`),
};

/** The lexemes of one campaign. What only game masters read has others than the rest, so a player's search never meets it. */
export class Lexemes {
  /** Two campaigns may share it, which costs only time. */
  private readonly campaign: string;

  constructor(campaignId: string) {
    this.campaign = createHash('sha256').update(campaignId).digest('base64url').slice(0, 5);
  }

  of(keys: Iterable<string>, sequence: number, secret: boolean): string[] {
    const scope = `${stretchOf(sequence)}${this.scope(secret)}`;
    return Array.from(keys, (key) => scope + key);
  }

  /** The text of a `tsquery` for lines that have one term of every clause. */
  query(clauses: readonly (readonly Term[])[], gameMaster: boolean): string {
    const within = (secret: boolean) => {
      const lexeme = ({ key, begins }: Term) =>
        `'${ANY_STRETCH}${this.scope(secret)}${key.replace(/['\\]/g, '$&$&')}'${begins ? ':*' : ''}`;
      return clauses.map((terms) => `(${terms.map(lexeme).join('|')})`).join('&');
    };
    return gameMaster ? `${within(false)}|${within(true)}` : within(false);
  }

  private scope(secret: boolean): string {
    return `${secret ? '-' : '+'}${this.campaign}`;
  }
}
