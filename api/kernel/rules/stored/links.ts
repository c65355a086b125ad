import type { GameRecord, RecordKind } from '../records';
import { isFeatureRecord, type Link, mentionsOf, rulesOf } from './record-kinds';

export const toCharacters = (ids: readonly (string | null | undefined)[]): Link[] =>
  ids.flatMap((id) => (id == null ? [] : { kind: 'character', id }));

/** Those that a record has in every game. The column `records.links` repeats them. */
export function sharedLinksOf(record: GameRecord): Link[] {
  if (record.kind === 'encounter') return toCharacters(record.combatants.map(({ character }) => character));
  if (isFeatureRecord(record)) return rulesOf(record).linksOf?.(record) ?? [];
  if (record.kind !== 'character') return [];
  const fight: Link[] = record.encounter === null ? [] : [{ kind: 'encounter', id: record.encounter }];
  return [...fight, ...toCharacters([...new Set(record.bonds)])];
}

export const linksOf = (game: { linksOf?(record: GameRecord): Link[] }, record: GameRecord): Link[] => [
  ...sharedLinksOf(record),
  ...(game.linksOf?.(record) ?? []),
];

/** Every record that must exist for this one to be whole. */
export const referencesOf = (game: Parameters<typeof linksOf>[0], record: GameRecord): Link[] => [
  ...linksOf(game, record),
  ...mentionsOf(record),
];

export const idsOf = (links: readonly Link[]): string[] => links.map(({ id }) => id);

/** The ids of the records that decide, with the record itself, who may know of it. */
export const judgedWith = (record: GameRecord | undefined): string[] =>
  record && record.kind !== 'character' ? idsOf(sharedLinksOf(record)) : [];

/** Every command loads the campaign and its world, so a command that needs what those two name loads it itself. */
export const bringsItsLinks = ({ kind }: { kind: RecordKind }): boolean => kind !== 'campaign' && kind !== 'world';
