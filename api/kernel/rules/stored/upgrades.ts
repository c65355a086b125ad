import type { Roll } from '../dice/rolls';
import type { GameEvent } from '../events';
import type { GameRecord, RecordKind } from '../records';
import { copyOf } from './documents';

/** All that is known of a stored record until it has been upgraded, so the compiler lets nothing else be read of it. */
export interface StoredDocument {
  kind: RecordKind;
  id: string;
  /** A character that a feature's record holds. It goes through the steps for characters. */
  model?: StoredDocument;
}

/** Takes a copy in the old shape, which it may change. Declared as a method, so that each can name the shape that it takes. */
type Change<Stored> = { change(old: Stored): Stored }['change'];

/**
 * One change of stored shapes. It meets every past revision and entry too, one value at a time, so it must give the same
 * answer whenever it runs, and call nothing whose meaning a later version may change.
 */
export interface Upgrade {
  /** By kind. */
  records?: Partial<Record<RecordKind, Change<StoredDocument>>>;
  /** By type. */
  events?: Partial<Record<string, Change<object>>>;
  /** For what all events share, such as their secrets. It runs before `events`. */
  everyEvent?: Change<object>;
  roll?: Change<object>;
}

/**
 * Oldest first, for all that a game's `SystemTypes` leave out. They run before the game's own, and never look inside its
 * parts. SQL reads a few fields as stored, so a step that changes one needs a migration too: those of `columnsOf`, a record's
 * `visibility`, `extra`, `dueAt`, `deadline`, `resumeAt`, `time` and `lived`, and the `type` and `member` of the event by which
 * a member joined.
 */
export const KERNEL_UPGRADES: readonly Upgrade[] = [];

interface Upgradable {
  readonly upgrades: readonly Upgrade[];
}

/**
 * A format counts the kernel's upgrades in thousands and the game's in units, from 1: 2004 is after two of the kernel's
 * and three of the game's. It is one number because that is all that an older server looks at before it refuses.
 */
const KERNEL_UNIT = 1000;

export const formatOf = ({ upgrades }: Upgradable): number =>
  KERNEL_UPGRADES.length * KERNEL_UNIT + upgrades.length + 1;

/** What a value of this format has yet to go through. Null if it has been through an upgrade that this server lacks. */
export function upgradesSince(format: number, game: Upgradable | null): Upgrade[] | null {
  const [ofKernel, ofGame] = [Math.floor((format - 1) / KERNEL_UNIT), (format - 1) % KERNEL_UNIT];
  if (ofKernel > KERNEL_UPGRADES.length || (game && ofGame > game.upgrades.length)) return null;
  return [...KERNEL_UPGRADES.slice(ofKernel), ...(game?.upgrades.slice(ofGame) ?? [])];
}

function changeRecord(step: Upgrade, old: StoredDocument): StoredDocument {
  const record = step.records?.[old.kind]?.(old) ?? old;
  return record.model ? { ...record, model: changeRecord(step, record.model) } : record;
}

/** The steps must be all that `upgradesSince` gave. With none, the value itself comes back. */
export function upgradeRecord(steps: readonly Upgrade[], stored: StoredDocument): GameRecord;
export function upgradeRecord(steps: readonly Upgrade[], stored: StoredDocument): StoredDocument {
  return through(steps, stored, changeRecord);
}

function changeEvent({ everyEvent, events }: Upgrade, old: object): object {
  const event = everyEvent?.(old) ?? old;
  return ('type' in event && events?.[String(event.type)]?.(event)) || event;
}

export function upgradeEvent(steps: readonly Upgrade[], stored: object): GameEvent;
export function upgradeEvent(steps: readonly Upgrade[], stored: object): object {
  return through(steps, stored, changeEvent);
}

export function upgradeRoll(steps: readonly Upgrade[], stored: object): Roll;
export function upgradeRoll(steps: readonly Upgrade[], stored: object): object {
  return through(steps, stored, ({ roll }, old) => roll?.(old));
}

const through = <Stored>(
  steps: readonly Upgrade[],
  stored: Stored,
  change: (step: Upgrade, old: Stored) => Stored | undefined,
): Stored => (steps.length === 0 ? stored : steps.reduce((old, step) => change(step, old) ?? old, copyOf(stored)));
