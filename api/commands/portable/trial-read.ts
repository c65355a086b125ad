import type { CampaignView } from '../../access/campaign-view';
import { seeEntries } from '../../access/journal';
import type { GameRecord } from '../../rules/core/records';
import type { EntryRow } from '../../store/entities/journal';
import { isOutage } from '../../store/outage';
import { refuseContent } from './faults';

// Types cannot say all that a rule system counts on. So whatever is imported is read once, as its game master would
// read it, while it can still be refused.

const LARGEST_INT = 2 ** 31 - 1;

const isInRange = (value: number): boolean => Math.abs(value) <= LARGEST_INT;
/** Every figure of an event is served as an Int. */
const isInt = (value: number): boolean => Number.isInteger(value) && isInRange(value);

function requireServable(value: unknown, fits: (value: number) => boolean): void {
  if (typeof value === 'number' && !fits(value)) throw new RangeError(`It comes to ${value}.`);
  if (typeof value === 'object' && value !== null) for (const each of Object.values(value)) requireServable(each, fits);
}

async function attempt(subject: string, read: () => unknown, fits = isInRange): Promise<void> {
  try {
    requireServable(await read(), fits);
  } catch (error) {
    if (isOutage(error)) throw error;
    refuseContent(`${subject} cannot be read under the rules`);
  }
}

export async function tryReadingRecord(view: CampaignView, record: GameRecord, subject: string): Promise<void> {
  const { system, campaign, sight } = view;
  if (record.kind === 'character') await attempt(subject, () => system.viewSheet(record, campaign, sight));
  if (record.kind !== 'encounter') return;
  await view.load(record.combatants.map(({ character }) => character));
  const field = { campaign, encounter: record, character: (id: string) => view.loaded('character', id) };
  await attempt(subject, () => [system.viewFight(field, sight), system.awaiting(field)]);
}

export async function tryReadingEntries(view: CampaignView, rows: readonly EntryRow[]): Promise<void> {
  for (const entry of await seeEntries(view, rows)) {
    const figures = async () => (await entry.events()).map(({ rolls, detail }) => [rolls, detail]);
    await attempt(`entry ${entry.sequence}`, figures, isInt);
  }
}
