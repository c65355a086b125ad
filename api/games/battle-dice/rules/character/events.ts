import { rollText } from '../../../../kernel/rules/dice/explained-roll';
import type { Tellers } from '../../../../kernel/rules/tell';
import { counted, listed, spoken } from '../../../../kernel/rules/text/wording';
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
  CAMPAIGN_CONFIGURED: ({ changes }, { author }) => `${author} changes the campaign's rules: ${listed(changes)}.`,
  TIME_PASSED: ({ minutes }) => `Time passes: ${spanText(minutes)}.`,
  ATTRIBUTES_ROLLED: ({ actor, rolls }, to) => ({
    text: `${to.nameOf(actor)} rolls ${listed(rolls.map((roll) => `${roll.result} ${rollText(roll)}`))}.`,
    rolls,
  }),
  SHEET_OVERRIDDEN: ({ actor, changes }, to) =>
    `${to.author} overrides the sheet of ${to.nameOf(actor)}: ${changes.join('; ') || 'nothing changes'}.`,
  ITEM_CHANGED: ({ actor, item, state }, to) => `${to.nameOf(actor)}'s ${item} is now ${spoken(state)}.`,
  ITEM_GIVEN: ({ actor, target, item }, to) => `${to.nameOf(actor)} gives the ${item} to ${to.nameOf(target)}.`,
  ITEM_HANDLED: ({ actor, item, how }, to) => `${to.nameOf(actor)} ${HANDLINGS[how]} the ${item}.`,
};
