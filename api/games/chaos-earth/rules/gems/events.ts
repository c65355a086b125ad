import { type Detail, told } from '../../../../kernel/rules/events';
import { named } from '../../../../kernel/rules/facts/parts';
import { onSheet } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Audience, Tellers } from '../../../../kernel/rules/tell';
import { counted } from '../../../../kernel/rules/text/wording';

export type GemEvent =
  | { type: 'GEMS_AWARDED'; target: string; amount: number; giftOnly: boolean; balance: number; reason: string }
  | { type: 'GEMS_GIVEN'; actor: string; target: string; amount: number; balance: number; reason: string | null }
  | { type: 'GEMS_SPENT'; actor: string; amount: number; balance: number; reason: string; element: string | null }
  | { type: 'GIFT_OWED'; target: string; session: number };

function detailOf(
  to: Audience,
  holder: string,
  {
    amount,
    giftOnly = false,
    balance,
    reason,
  }: { amount: number; giftOnly?: boolean; balance: number; reason: string | null },
): Detail<'Gems'> {
  return { kind: 'Gems', amount, giftOnly, balance: readsSheet(to, holder) ? balance : null, reason };
}

export const GEM_TELLERS: Tellers<GemEvent> = {
  GEMS_AWARDED: (event, to) => ({
    text: `${to.nameOf(event.target)} ${event.amount < 0 ? 'loses' : 'gets'} ${counted(Math.abs(event.amount), 'gem')}${event.giftOnly ? ' to give away' : ''}: ${event.reason}.`,
    detail: detailOf(to, event.target, event),
  }),
  GEMS_GIVEN: (event, to) => ({
    text: `${to.nameOf(event.actor)} gives ${to.nameOf(event.target)} ${counted(event.amount, 'gem')}${event.reason === null ? '' : `: ${event.reason}`}.`,
    detail: detailOf(to, event.target, event),
  }),
  GEMS_SPENT: (event, to) => ({
    text: `${to.nameOf(event.actor)} spends ${counted(event.amount, 'gem')} on ${event.reason}${event.element === null || !readsSheet(to, event.actor) ? '' : `, and unlocks ${event.element}`}.`,
    detail: {
      ...detailOf(to, event.actor, { ...event, amount: -event.amount }),
      thing: onSheet(to, event.actor, named(event.element)),
    },
  }),
  GIFT_OWED: ({ target, session }, to) =>
    told(`The player of ${to.nameOf(target)} gave no gem away in play session ${session}.`, {
      kind: 'PlaySession',
      session,
    }),
};
