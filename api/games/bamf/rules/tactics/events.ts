import { told } from '../../../../kernel/rules/events';
import { figures } from '../../../../kernel/rules/facts/parts';
import type { Tellers } from '../../../../kernel/rules/tell';
import { durationText } from '../../../../kernel/rules/time/units';

export type TacticsEvent =
  { type: 'DECISION_TIME_SET'; seconds: number | null } | { type: 'ORDERS_SUSPENDED'; decisions: number };

export const TACTICS_TELLERS: Tellers<TacticsEvent> = {
  DECISION_TIME_SET: ({ seconds }, to) =>
    told(
      seconds === null
        ? `${to.author} lifts the deadline on decisions.`
        : `${to.author} allows ${durationText(seconds)} for each decision.`,
      { kind: 'Round', seconds },
    ),
  ORDERS_SUSPENDED: ({ decisions }) =>
    told(`Orders have made ${decisions} decisions in a row; the fight waits for a person.`, {
      kind: 'Round',
      figures: figures({ decisions }),
    }),
};
