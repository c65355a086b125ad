import { giveWay } from '../../kernel/host/turns';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { seeEntries } from '../../kernel/reading/journal/entries';
import type { CampaignRecord, GameRecord } from '../../kernel/rules/records';
import { listed } from '../../kernel/rules/text/wording';
import { isOutage } from '../../kernel/store/connection/outage';
import type { EntryRow } from '../../kernel/store/tables/journal';
import { refuseContent } from './faults';

// Types cannot say all that a rule system counts on. So whatever is imported is read once, as its game master would
// read it, while it can still be refused.

const LARGEST_INT = 2 ** 31 - 1;
/** The last millisecond that a `Date` can hold. */
const LARGEST_FLOAT = 8.64e15;

/** Game time passes an `Int` after 68 years. */
const TIMES_OF_A_WORLD = ['time', 'fights', 'characters'];
const FLOATS_OF_EVENTS = ['clock', 'degrees', 'feet', 'number', 'seconds', 'x', 'y'];

/** A view leaves what is costly to methods. Those that take no argument are called, as a client could have them be. */
const isGetter = (value: unknown): value is () => unknown => typeof value === 'function' && value.length === 0;

/** What is wrong with the first figure that the API could not serve. */
function unservable(value: unknown, floats: readonly string[], name = 'figure', within = ''): string | undefined {
  if (typeof value === 'number') {
    const float = floats.includes(name) || floats.includes(`${within}.${name}`);
    if (!(Math.abs(value) <= (float ? LARGEST_FLOAT : LARGEST_INT)))
      return `"${name}" of ${value}, which is out of range`;
    return float || Number.isInteger(value) ? undefined : `"${name}" of ${value}, which must be a whole number`;
  }
  if (isGetter(value)) return unservable(value(), floats, name, within);
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, part] of Object.entries(value)) {
    const fault = unservable(part, floats, Array.isArray(value) ? name : key, name);
    if (fault !== undefined) return fault;
  }
  return undefined;
}

async function attempt(
  { id, system }: CampaignView,
  subject: string,
  read: () => unknown,
  floats: readonly string[] = [],
): Promise<void> {
  await giveWay(id);
  let fault: string | undefined;
  try {
    fault = unservable(await read(), [...floats, ...(system.floats ?? [])]);
  } catch (error) {
    if (isOutage(error)) throw error;
    refuseContent(`${subject} cannot be read under the rules`);
  }
  if (fault !== undefined) refuseContent(`${subject} comes to a ${fault}`);
}

/** All of a record that has figures in it, as the API is given it. */
async function served(view: CampaignView, record: GameRecord): Promise<unknown> {
  const { system, campaign, sight } = view;
  if (record.kind === 'character') return system.viewSheet(record, campaign, sight);
  if ('model' in record) return served(view, record.model);
  if (record.kind === 'recruitment') return { seats: record.seats };
  if (record.kind !== 'encounter') return record;
  await view.load(record.combatants.map(({ character }) => character));
  const field = { campaign, encounter: record, character: (id: string) => view.loaded('character', id) };
  return [system.viewFight(field, sight), system.awaiting(field)];
}

function requireLawfulHomebrew({ system }: CampaignView, { settings }: CampaignRecord): void {
  for (const shelf of system.homebrew ?? [])
    for (const entry of shelf.own(settings)) {
      const faults = shelf.faultsOf?.(entry) ?? [];
      if (faults.length > 0)
        refuseContent(`the rules do not allow the ${shelf.noun} "${entry.name}": ${listed(faults)}`);
    }
}

export async function tryReadingRecord(view: CampaignView, record: GameRecord, subject: string): Promise<void> {
  await attempt(view, subject, () => served(view, record), record.kind === 'world' ? TIMES_OF_A_WORLD : []);
  if (record.kind === 'campaign') requireLawfulHomebrew(view, record);
}

export async function tryReadingEntries(view: CampaignView, rows: readonly EntryRow[]): Promise<void> {
  for (const entry of await seeEntries(view, rows)) {
    const figures = async () => (await entry.events()).map(({ rolls, detail }) => [rolls, detail]);
    await attempt(view, `entry ${entry.sequence}`, figures, FLOATS_OF_EVENTS);
  }
}
