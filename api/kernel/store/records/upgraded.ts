import type { Roll } from '../../rules/dice/rolls';
import type { GameEvent } from '../../rules/events';
import type { GameRecord } from '../../rules/records';
import { refuse } from '../../rules/refusal';
import {
  formatOf,
  type StoredDocument,
  type Upgrade,
  upgradeEvent,
  upgradeRecord,
  upgradeRoll,
  upgradesSince,
} from '../../rules/stored/upgrades';
import type { RuleSystem } from '../../rules/system';
import type { EntryRow } from '../tables/journal';
import { joined } from './chains';
import { readBack } from './jsonb';
import type { StoredRecord } from './stored-record';

type Stored = Pick<StoredRecord, 'document' | 'format'>;

/** An entry in today's format. */
export interface CurrentEntry extends EntryRow {
  events: GameEvent[];
  rolls: Roll[];
}

/**
 * During a rolling upgrade, a newer replica writes what this one would misread, and then save as its own format. The
 * caller's retry reaches one that can read it.
 */
const stepsSince = (format: number, system: RuleSystem | null): Upgrade[] =>
  upgradesSince(format, system) ??
  refuse('UNAVAILABLE', null, 'A newer version of the server has written to this campaign. Try again shortly.');

/** Each goes when the record cache drops the document that it was made from. */
const upgradedFrom = new WeakMap<StoredDocument, GameRecord>();

/**
 * The document in today's format. An old one comes out frozen, as Postgres would give it back had it been written today,
 * and is the very same object on every read, which is what the cache of derived sheets goes by.
 */
export function upgraded(system: RuleSystem, { document: sent, format }: Stored): GameRecord {
  const document = joined(sent);
  if (format === formatOf(system)) return upgradeRecord([], document);
  const record = upgradedFrom.get(document) ?? readBack(upgradeRecord(stepsSince(format, system), document), undefined);
  upgradedFrom.set(document, record);
  return record;
}

/** For a reader who does not know the campaign's game. The game's parts stay as they were stored. */
export const kernelPartOf = ({ document, format }: Stored): GameRecord =>
  upgradeRecord(stepsSince(format, null), joined(document));

export function upgradedEntry(system: RuleSystem, { format, events, rolls, ...row }: EntryRow): CurrentEntry {
  const steps = stepsSince(format, system);
  return {
    ...row,
    format: formatOf(system),
    events: events.map((event) => upgradeEvent(steps, event)),
    rolls: rolls.map((roll) => upgradeRoll(steps, roll)),
  };
}
