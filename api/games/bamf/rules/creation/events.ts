import { diceText, type ExplainedRoll } from '../../../../kernel/rules/dice/explained-roll';
import { told } from '../../../../kernel/rules/events';
import { changedFields, named } from '../../../../kernel/rules/facts/parts';
import { knowsIntent } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { counted, listed } from '../../../../kernel/rules/text/wording';
import { TRAVEL_TELLERS, type TravelEvent } from '../worlds/events';

export type CreationEvent =
  | TravelEvent
  | { type: 'CAMPAIGN_CONFIGURED'; fields: string[] }
  | { type: 'SHEET_OVERRIDDEN' | 'CHARACTER_RATED'; actor: string }
  | { type: 'CHARACTER_OFFERED' | 'OFFER_WITHDRAWN'; actor: string }
  | { type: 'PROFILE_EDITED'; actor: string; fields: string[] }
  | { type: 'SCORES_ROLLED'; actor: string; rolls: ExplainedRoll[] }
  | { type: 'AUCTION_OPENED'; lots: string[] }
  | { type: 'BID_MADE' | 'LOT_SOLD'; actor: string; name: string; amount: number }
  | { type: 'LOT_UNSOLD'; name: string }
  | { type: 'AUCTION_MOVED_ON'; next: string | null };

/** `powerLevel` and `reach` as "power level and reach". */
const fieldsText = (fields: readonly string[]): string =>
  listed(fields.map((field) => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`))) || 'nothing';

export const CREATION_TELLERS: Tellers<CreationEvent> = {
  ...TRAVEL_TELLERS,
  CAMPAIGN_CONFIGURED: ({ fields }, { author }) =>
    told(`${author} changes the campaign's settings: ${fieldsText(fields)}.`, {
      kind: 'Change',
      changes: changedFields(fields),
    }),
  SHEET_OVERRIDDEN: ({ actor }, to) => `${to.author} overrides the sheet of ${to.nameOf(actor)}.`,
  CHARACTER_RATED: ({ actor }, to) => `${to.author} rates ${to.nameOf(actor)}.`,
  CHARACTER_OFFERED: ({ actor }, to) => `${to.author} offers ${to.nameOf(actor)} to any player.`,
  OFFER_WITHDRAWN: ({ actor }, to) => `${to.nameOf(actor)} is no longer on offer.`,
  PROFILE_EDITED({ actor, fields }, to) {
    const shown = fields.filter((field) => field !== 'notes' || knowsIntent(to, actor));
    return told(`${to.author} changes the profile of ${to.nameOf(actor)}: ${fieldsText(shown)}.`, {
      kind: 'Change',
      changes: changedFields(shown),
    });
  },
  SCORES_ROLLED: ({ actor, rolls }, to) => ({
    text: `${to.nameOf(actor)} rolls ability scores: ${rolls.map((roll) => `${diceText(roll)} gives ${roll.result}`).join('; ')}.`,
    rolls,
    detail: { kind: 'Roll' },
  }),
  AUCTION_OPENED: ({ lots }, { author }) =>
    told(`${author} opens an auction of ${listed(lots)}, in that order.`, {
      kind: 'BamfAuction',
      things: lots.map((lot) => named(lot)),
    }),
  BID_MADE: ({ actor, name, amount }, to) =>
    told(`${to.nameOf(actor)} bids ${amount} for ${name}.`, {
      kind: 'BamfAuction',
      things: [named(name)],
      bid: amount,
    }),
  LOT_SOLD: ({ actor, name, amount }, to) =>
    told(`${name} goes to ${to.nameOf(actor)} for ${counted(amount, 'bidding point')}.`, {
      kind: 'BamfAuction',
      things: [named(name)],
      bid: amount,
    }),
  LOT_UNSOLD: ({ name }) => told(`Nobody takes ${name}.`, { kind: 'BamfAuction', things: [named(name)] }),
  AUCTION_MOVED_ON: ({ next }) =>
    told(next === null ? 'The auction is over.' : `${next} is on the block.`, {
      kind: 'BamfAuction',
      things: next === null ? [] : [named(next)],
    }),
};
