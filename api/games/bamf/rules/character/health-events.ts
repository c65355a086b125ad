import { type ExplainedRoll, outcomeText } from '../../../../kernel/rules/dice/explained-roll';
import { told } from '../../../../kernel/rules/events';
import { gauge, keyFor } from '../../../../kernel/rules/facts/parts';
import { clauses, onSheet, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import type { Wound } from '../combat/results';
import { conditionAfter, tellFall, tellWound, woundFacts } from '../combat/wound-telling';
import { CAUSES } from '../phrases';
import type { Condition } from './sheet';

// These name only the one whom it befalls, so that a victim learns of it even when its cause is hidden.

export type HealthEvent =
  | { type: 'DAMAGE_TAKEN'; target: string; cause: string | null; wound: Wound }
  | ({ type: 'WOUNDS_HEALED'; target: string } & Mending)
  | { type: 'CONDITION_CHANGED'; target: string; state: Condition['state']; duration: ExplainedRoll | null }
  | { type: 'TAL_RECEIVED'; target: string; amount: number };

export interface Mending {
  surface: number;
  deep: number;
}

/** The cause of damage whose amount is on the victim's own sheet. */
export const SIDE_EFFECT = 'a side effect';

export const OUTWARDLY = { CONSCIOUS: 'STANDING', UNCONSCIOUS: 'DOWN', DYING: 'DOWN', DEAD: 'DEAD' } as const;

const BECOMES = { CONSCIOUS: 'comes round', UNCONSCIOUS: 'falls unconscious', DYING: 'is dying', DEAD: 'dies' };

export const HEALTH_TELLERS: Tellers<HealthEvent> = {
  DAMAGE_TAKEN: ({ target, cause, wound }, to) => {
    if (cause === SIDE_EFFECT && !readsSheet(to, target))
      return told([`${to.nameOf(target)} suffers ${cause}.`, ...tellFall(wound, target, to)].join(' '), {
        kind: 'Damage',
        cause: CAUSES.read(cause),
        condition: conditionAfter(wound, target, to),
      });
    const { sentences, rolls } = tellWound(
      `${to.nameOf(target)} takes ${wound.damage} damage${cause === null ? '' : ` (${cause})`}`,
      wound,
      target,
      to,
    );
    return told(
      sentences.join(' '),
      { kind: 'BamfDamage', ...woundFacts(wound, target, to), cause: CAUSES.read(cause) },
      rolls,
    );
  },
  WOUNDS_HEALED: ({ target, surface, deep }, to) =>
    told(
      `${to.nameOf(target)} is healed${readsSheet(to, target) ? ` of ${surface} surface and ${deep} deep damage` : ''}.`,
      {
        kind: 'Gauge',
        gauges: [
          gauge('surface-hit-points', onSheet(to, target, surface)),
          gauge('deep-hit-points', onSheet(to, target, deep)),
        ],
      },
    ),
  CONDITION_CHANGED: ({ target, state, duration }, to) => {
    const rolls = shownRolls(to, target, duration);
    return told(
      `${clauses(`${to.nameOf(target)} ${BECOMES[state]}`, ...rolls.map(outcomeText))}.`,
      { kind: 'Condition', condition: OUTWARDLY[state], state: keyFor(state) },
      rolls,
    );
  },
  TAL_RECEIVED: ({ target, amount }, to) =>
    told(`${to.nameOf(target)} receives ${onSheet(to, target, amount) ?? 'some'} TAL.`, {
      kind: 'Gauge',
      gauges: [gauge('tal', onSheet(to, target, amount))],
    }),
};
