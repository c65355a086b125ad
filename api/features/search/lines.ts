import { giveWay } from '../../kernel/host/turns';
import type { Secret } from '../../kernel/rules/secrets/sight';
import { veilOf } from '../../kernel/rules/secrets/veils';
import type { RuleSystem } from '../../kernel/rules/system';
import type { CurrentEntry } from '../../kernel/store/records/upgraded';
import { linkedIds } from '../notes/reading';
import type { NoteRecord } from '../notes/stored';
import type { PostRecord } from '../posts/stored';
import { KEY } from './lexemes';
import { possibleTellings } from './tellings';
import { keysOf } from './words';

/** A row of the index. It only makes a candidate: what is found is decided by what the reader then reads. */
export interface Line {
  keys: Set<string>;
  /** No player reads it, as things stand. */
  secret: boolean;
  /** Some of what its reader must know; see `secretOfNeed`. */
  needs: string[];
}

/** A `tsvector` holds a megabyte. */
const MOST_KEYS = 20_000;

const NEEDED = ['record', 'sheet', 'identity', 'intent'] as const;

const needOf = (secret: Secret): string[] =>
  'id' in secret && NEEDED.some((kind) => kind === secret.kind) ? [`${secret.kind} ${secret.id}`] : [];

export function secretOfNeed(need: string): (Secret & { id: string }) | undefined {
  const kind = NEEDED.find((each) => need.startsWith(`${each} `));
  return kind && { kind, id: need.slice(kind.length + 1) };
}

/** The tellings of an entry's events, gathered by what they need. `veiled` is whether it is secret, and not yet revealed. */
export async function linesOfEntry(system: RuleSystem, entry: CurrentEntry, veiled: boolean): Promise<Line[]> {
  const lines: Line[] = [];
  const byNeeds = new Map<string, Line>();
  const veil = `record ${veilOf(entry.sequence)}`;
  for (const event of entry.events) {
    await giveWay(entry.campaignId);
    const parties = [event.actor, event.target].filter((id) => id !== undefined);
    for (const telling of possibleTellings(system, event, entry.author)) {
      const wanted = [...new Set(telling.needs.flatMap(needOf))].sort();
      const secret = (veiled && wanted.includes(veil)) || telling.needs.some(({ kind }) => kind === 'gameMaster');
      const needs = secret ? [] : wanted;
      const keys = [
        KEY.kind('ENTRY'),
        ...parties.map(KEY.about),
        ...telling.named.map(KEY.naming),
        ...keysOf(telling.text),
      ];
      let line = byNeeds.get([secret, ...needs].join());
      if (!line || line.keys.size + keys.length > MOST_KEYS) {
        line = { keys: new Set(), secret, needs };
        byNeeds.set([secret, ...needs].join(), line);
        lines.push(line);
      }
      for (const key of keys.slice(0, MOST_KEYS)) line.keys.add(key);
    }
  }
  return lines;
}

export type Writing = NoteRecord | PostRecord;

export const textOf = (writing: Writing): string =>
  writing.kind === 'post' ? writing.text : [writing.name, writing.text, ...(writing.tags ?? [])].join('\n');

export const charactersOf = (writing: Writing): string[] =>
  writing.kind === 'post' ? [writing.character ?? []].flat() : linkedIds(writing, 'character');

export function linesOfWriting(writing: Writing): Line[] {
  if (writing.removed) return [];
  const line = (filing: string[], secret: boolean, needs: string[]): Line[] => {
    const words = [...keysOf(textOf(writing))].slice(0, MOST_KEYS);
    return [{ keys: new Set([...filing, ...charactersOf(writing).map(KEY.about), ...words]), secret, needs }];
  };
  if (writing.kind === 'post')
    return line(
      [KEY.kind('POST')],
      false,
      charactersOf(writing).flatMap((id) => needOf({ kind: 'record', id })),
    );
  const { visibility, author, revealedTo = [], tags = [] } = writing;
  const secret = visibility !== 'TABLE' && author === undefined && revealedTo.length === 0;
  return line([KEY.kind('NOTE'), ...tags.map(KEY.tag)], secret, []);
}
