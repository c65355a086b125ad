import { rollText } from '../../../../kernel/rules/dice/explained-roll';
import { told } from '../../../../kernel/rules/events';
import { changed, changedAt, keyFor, named } from '../../../../kernel/rules/facts/parts';
import { differenceIn } from '../../../../kernel/rules/stored/differences';
import type { Tellers } from '../../../../kernel/rules/tell';
import { type SheetWords, sheetChangesText } from '../../../../kernel/rules/text/sheet-changes';
import { counted, listed, spoken } from '../../../../kernel/rules/text/wording';
import { MINUTE } from '../../../../kernel/rules/time/units';
import type { Rolled } from '../telling';
import type { Handling, ItemState } from './sheet';

export type CharacterEvent =
  | { type: 'CAMPAIGN_CONFIGURED'; changes: string[] }
  | { type: 'TIME_PASSED'; minutes: number }
  | ({ type: 'ATTRIBUTES_ROLLED' } & Rolled)
  | { type: 'SHEET_OVERRIDDEN'; actor: string; changes: string[] }
  | { type: 'ITEM_CHANGED'; actor: string; item: string; state: ItemState }
  | { type: 'ITEM_GIVEN'; actor: string; target: string; item: string }
  | { type: 'ITEM_HANDLED'; actor: string; item: string; how: Handling };

export const SHEET_WORDS: SheetWords = {
  lists: { attributes: '', skills: '', spells: '', items: '' },
  fields: {
    ...{ current: '', max: 'at most', score: '', state: '', bodyPoints: 'Body', pool: 'dice', active: 'in use' },
    ...{ fatigueTier: 'fatigue check', battleDice: null, dice: null, nextRankCost: null, clumpCost: null },
  },
};

const WITHDRAWN = ' (withdrawn)';
const settingIn = (words: string) =>
  words.endsWith(WITHDRAWN) ? changed(words.slice(0, -WITHDRAWN.length), 'withdrawn') : changed(words);

const HANDLINGS = { ACTIVATE: 'starts using', DEACTIVATE: 'stops using', RELOAD: 'reloads' };

function spanText(minutes: number): string {
  const parts = {
    week: Math.floor(minutes / 10_080),
    day: Math.floor(minutes / 1440) % 7,
    hour: Math.floor(minutes / 60) % 24,
    minute: minutes % 60,
  };
  return listed(Object.entries(parts).flatMap(([unit, count]) => (count > 0 ? counted(count, unit) : [])));
}

export const CHARACTER_TELLERS: Tellers<CharacterEvent> = {
  CAMPAIGN_CONFIGURED: ({ changes }, { author }) =>
    told(`${author} changes the campaign's rules: ${listed(changes)}.`, {
      kind: 'Change',
      changes: changes.map(settingIn),
    }),
  TIME_PASSED: ({ minutes }) => told(`Time passes: ${spanText(minutes)}.`, { kind: 'Time', seconds: minutes * MINUTE }),
  ATTRIBUTES_ROLLED: ({ actor, rolls }, to) => ({
    text: `${to.nameOf(actor)} rolls ${listed(rolls.map((roll) => `${roll.result} ${rollText(roll)}`))}.`,
    rolls,
    detail: { kind: 'Roll' },
  }),
  SHEET_OVERRIDDEN: ({ actor, changes }, to) =>
    told(
      `${to.author} overrides the sheet of ${to.nameOf(actor)}: ${sheetChangesText(changes.map(differenceIn), SHEET_WORDS)}.`,
      {
        kind: 'Change',
        changes: changes.map(differenceIn).map(changedAt),
      },
    ),
  ITEM_CHANGED: ({ actor, item, state }, to) =>
    told(`${to.nameOf(actor)}'s ${item} is now ${spoken(state)}.`, {
      kind: 'Item',
      ...named(item),
      how: keyFor(state),
    }),
  ITEM_HANDLED: ({ actor, item, how }, to) =>
    told(`${to.nameOf(actor)} ${HANDLINGS[how]} the ${item}.`, { kind: 'Item', ...named(item), how: keyFor(how) }),
  ITEM_GIVEN: ({ actor, target, item }, to) =>
    told(`${to.nameOf(actor)} gives the ${item} to ${to.nameOf(target)}.`, {
      kind: 'Item',
      ...named(item),
      how: 'give',
    }),
};
