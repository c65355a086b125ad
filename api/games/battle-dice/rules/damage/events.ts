import type { Modifier } from '../../../../kernel/rules/dice/explained-roll';
import { type Detail, told } from '../../../../kernel/rules/events';
import { figures, gauge, keyFor, named, status } from '../../../../kernel/rules/facts/parts';
import { keyed } from '../../../../kernel/rules/facts/roll-keys';
import { onSheet } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { counted, listed, spoken } from '../../../../kernel/rules/text/wording';
import type { DamageType } from '../campaign/gear';
import type { Condition } from '../character/sheet';
import { poolRollText, type Rolled, rollsOf, tellRolled } from '../telling';

export type DamageEvent =
  | { type: 'HIT_TAKEN'; target: string; amount: number; damageType: DamageType }
  | {
      type: 'DAMAGE_TAKEN';
      target: string;
      dealt: number;
      stopped: Modifier[];
      doubled: boolean;
      lost: number;
      bodyLost: number;
    }
  | { type: 'WOUNDS_HEALED'; target: string; amount: number }
  | { type: 'CONDITION_CHANGED'; target: string; condition: Condition }
  | { type: 'AFFLICTED'; target: string; fire: number; cold: number; water: number; glue: number }
  | ({ type: 'AFFLICTION_WANED'; what: 'fire' | 'cold'; points: number } & Rolled)
  | { type: 'EXPLODED'; actor: string; item: string; amount: number; radius: number }
  | { type: 'ENERGY_DRAINED'; actor: string; item: string; amount: number }
  | ({ type: 'REPAIR_CHECKED'; item: string } & Rolled);

export const OUTWARDLY = { CONSCIOUS: 'STANDING', UNCONSCIOUS: 'DOWN', DEAD: 'DEAD' } as const;

export const DAMAGE_TELLERS: Tellers<DamageEvent> = {
  HIT_TAKEN: ({ target, amount, damageType }, to) =>
    told(`${to.nameOf(target)} is dealt ${amount} ${spoken(damageType)} damage.`, {
      kind: 'Damage',
      dealt: amount,
      damageType: keyFor(damageType),
    }),
  DAMAGE_TAKEN({ target, dealt, stopped, doubled, lost, bodyLost }, to) {
    const name = to.nameOf(target);
    const hurt = lost > 0;
    if (!readsSheet(to, target)) return told(`${name} is ${hurt ? 'hurt' : 'unhurt'}.`, { kind: 'Damage', hurt });
    const armor =
      stopped.length > 0 ? `, ${listed(stopped.map((layer) => `the ${layer.name} takes ${layer.amount}`))}` : '';
    const body = bodyLost > 0 ? ` and ${bodyLost} Body` : '';
    return told(
      `Of ${dealt}${doubled ? ', doubled on bare flesh' : ''}${armor}; ${name} loses ${counted(lost, 'hit point')}${body}.`,
      {
        kind: 'Damage',
        hurt,
        dealt,
        stopped: keyed(stopped),
        gauges: [gauge('hit-points', -lost), gauge('body', -bodyLost)],
        figures: figures({ multiplier: doubled ? 2 : 1 }),
      },
    );
  },
  WOUNDS_HEALED: ({ target, amount }, to) =>
    told(`${to.nameOf(target)} regains ${readsSheet(to, target) ? counted(amount, 'hit point') : 'hit points'}.`, {
      kind: 'Gauge',
      gauges: [gauge('hit-points', onSheet(to, target, amount))],
    }),
  CONDITION_CHANGED: ({ target, condition }, to) =>
    told(`${to.nameOf(target)} is ${spoken(condition)}.`, {
      kind: 'Condition',
      condition: OUTWARDLY[condition],
      state: keyFor(condition),
    }),
  AFFLICTED({ target, fire, cold, water, glue }, to) {
    const statuses = Object.entries({ fire, cold, water, glue }).map(([what, points]) =>
      status(what, points > 0, onSheet(to, target, points)),
    );
    const left = statuses.flatMap(({ name, active, points }) =>
      active ? `${points === null ? '' : `${points} `}${name}` : [],
    );
    return told(`On ${to.nameOf(target)} there is now ${listed(left) || 'no fire, cold, water or glue'}.`, {
      kind: 'Status',
      statuses,
    });
  },
  AFFLICTION_WANED: (event, to) => {
    const { actor, what, points } = event;
    const subject = `The ${what} on ${to.nameOf(actor)}`;
    const detail: Detail = { kind: 'Status', statuses: [status(what, points > 0, onSheet(to, actor, points))] };
    if (!readsSheet(to, actor)) return told(`${subject} ${points > 0 ? 'wanes' : 'is gone'}.`, detail);
    const rolls = rollsOf(event, to);
    return { text: `${subject} wanes by ${poolRollText(rolls)} to ${points}.`, rolls, detail };
  },
  EXPLODED: ({ actor, item, amount, radius }, to) =>
    told(
      `The ${item} explodes at ${to.nameOf(actor)}: ${amount} damage within ${radius} ft, and less out to ${4 * radius} ft.`,
      {
        kind: 'Item',
        ...named(item),
        how: 'exploded',
        figures: figures({ damage: amount, radius, outerRadius: 4 * radius }),
      },
    ),
  ENERGY_DRAINED: ({ actor, item, amount }, to) =>
    told(`${to.nameOf(actor)}'s ${item} loses ${amount} energy.`, {
      kind: 'Gauge',
      thing: named(item),
      gauges: [gauge('energy', -amount)],
    }),
  REPAIR_CHECKED: (event, to) =>
    tellRolled(
      `Repair check for ${to.nameOf(event.actor)}'s ${event.item}`,
      { kind: 'Roll', thing: named(event.item) },
      rollsOf(event, to),
    ),
};
