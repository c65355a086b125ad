import {
  type ExplainedRoll,
  type Modifier,
  modifiersText,
  rollText,
} from '../../../../kernel/rules/dice/explained-roll';
import { type Detail, type Telling, told } from '../../../../kernel/rules/events';
import { figures, gauge, named } from '../../../../kernel/rules/facts/parts';
import { keyed } from '../../../../kernel/rules/facts/roll-keys';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Audience, Tellers } from '../../../../kernel/rules/tell';
import { counted, listed, spoken } from '../../../../kernel/rules/text/wording';
import type { SideEffectLevel } from '../special-abilities/ability';

interface Movement {
  target: string;
  amount: number;
  balance: number;
  reason: string;
}

interface Bought {
  actor: string;
  name: string;
  cost: number;
}

export type ImprovementType = 'SKILL_IMPROVED' | 'SPECIAL_ABILITY_IMPROVED' | 'SCORE_IMPROVED';

export interface Improvement {
  roll: ExplainedRoll;
  from: number;
  to: number;
}

type Level = SideEffectLevel | null;

export type AdvancementEvent =
  | ({ type: 'PLUS_POINTS_AWARDED'; parts?: Modifier[] } & Movement)
  | { type: 'PLUS_POINTS_PROPOSED'; target: string; amount: number; reason: string }
  | { type: 'PLUS_POINTS_DECLINED'; amount: number; reason: string }
  /** `short` is how many more were wanted than there were. */
  | ({ type: 'PLUS_POINTS_TAKEN'; award: number | null; short: number } & Movement)
  | ({ type: ImprovementType | 'KNACK_SLOT_USED' } & Bought & Improvement)
  | ({ type: 'SIDE_EFFECT_ROLLED'; roll: ExplainedRoll; from: SideEffectLevel; to: Level } & Bought)
  /** A companion has no cost of its own. */
  | { type: 'SPECIAL_ABILITY_GAINED'; actor: string; name: string; rating: number; cost: number | null }
  | { type: 'KNACK_SLOT_BOUGHT'; actor: string; cost: number; slots: number }
  | { type: 'KNACK_SLOTS_SET'; actor: string; slots: number }
  | { type: 'SKILLS_RELATED'; actor: string; names: string[]; related: boolean | null };

const points = (count: number): string => counted(count, 'plus point');

function tellMovement(
  deed: string,
  movement: Movement & { parts?: Modifier[]; short?: number },
  to: Audience,
): Telling {
  const { target, amount, reason, parts = [], short } = movement;
  const balance = readsSheet(to, target) ? movement.balance : null;
  const detail: Detail = { kind: 'PlusPoints', amount, parts: keyed(parts), reason, balance, short };
  const why = parts.length > 0 ? `${reason}: ${modifiersText(parts)}` : reason;
  return { text: `${to.author} ${deed} (${why})${balance === null ? '' : `, making ${balance}`}.`, detail };
}

const improving =
  (paid: (cost: number) => string) =>
  ({ actor, name, cost, roll, from, to }: Bought & Improvement, audience: Audience): Telling => {
    const detail: Detail = { kind: 'BamfImprovement', ...named(name), from, to, plusPointsSpent: cost };
    const outcome = to > from ? `it rises to ${to}` : `it stays at ${from}`;
    return {
      text: `${audience.nameOf(actor)} spends ${paid(cost)} on ${name}: ${rollText(roll)}: ${outcome}.`,
      rolls: [roll],
      detail,
    };
  };

export const ADVANCEMENT_TELLERS: Tellers<AdvancementEvent> = {
  PLUS_POINTS_AWARDED: (event, to) =>
    tellMovement(`awards ${to.nameOf(event.target)} ${points(event.amount)}`, event, to),
  PLUS_POINTS_TAKEN: (event, to) => {
    const { target, amount, short } = event;
    const deed = `takes ${points(amount)}${short > 0 ? `, ${short} fewer than were due,` : ''} from ${to.nameOf(target)}`;
    return tellMovement(deed, { ...event, amount: -amount }, to);
  },
  SKILL_IMPROVED: improving(points),
  SCORE_IMPROVED: improving(points),
  SPECIAL_ABILITY_IMPROVED: improving(points),
  KNACK_SLOT_USED: improving(() => 'a knack slot'),
  PLUS_POINTS_PROPOSED: ({ target, amount, reason }, to) =>
    told(
      `${to.author} proposes ${counted(amount, 'plus point')} for ${to.nameOf(target)}, for a game master to approve: ${reason}`,
      { kind: 'Ruling', note: reason, figures: figures({ plusPoints: amount }) },
    ),
  PLUS_POINTS_DECLINED: ({ amount, reason }, to) =>
    told(`${to.author} declines an award of ${counted(amount, 'plus point')}: ${reason}`, {
      kind: 'Ruling',
      granted: false,
      note: reason,
      figures: figures({ plusPoints: amount }),
    }),
  KNACK_SLOT_BOUGHT: ({ actor, cost, slots }, to) =>
    told(`${to.nameOf(actor)} spends ${points(cost)} on a knack slot, and now has ${slots}.`, {
      kind: 'Advancement',
      gauges: [gauge('plus-points', -cost), gauge('knack-slots', 1, slots)],
    }),
  KNACK_SLOTS_SET: ({ actor, slots }, to) =>
    told(`${to.author} leaves ${to.nameOf(actor)} with ${counted(slots, 'knack slot')}.`, {
      kind: 'Gauge',
      gauges: [gauge('knack-slots', null, slots)],
    }),
  SIDE_EFFECT_ROLLED: ({ actor, name, cost, roll, from, to: level }, to) => {
    const reduced = level !== from;
    const detail: Detail = { kind: 'BamfSideEffect', ...named(name), reduced, level, plusPointsSpent: cost };
    const outcome = level === null ? 'it is gone' : `it ${reduced ? 'becomes' : 'stays'} ${spoken(level)}`;
    return {
      text: `${to.nameOf(actor)} spends ${points(cost)} on the side effect of ${name}: ${rollText(roll)}: ${outcome}.`,
      rolls: [roll],
      detail,
    };
  },
  SPECIAL_ABILITY_GAINED: ({ actor, name, rating, cost }, to) =>
    told(`${to.nameOf(actor)} ${cost === null ? 'also' : `spends ${points(cost)} and`} gains ${name}, at ${rating}%.`, {
      kind: 'Advancement',
      thing: named(name),
      rating,
      gauges: cost === null ? [] : [gauge('plus-points', -cost)],
    }),
  SKILLS_RELATED: ({ actor, names, related }, to) => {
    const ruling = related === null ? 'go by their categories' : `are ${related ? '' : 'not '}related`;
    return told(`${to.author} rules that for ${to.nameOf(actor)}, ${listed(names)} ${ruling}.`, {
      kind: 'Ruling',
      things: names.map((name) => named(name)),
      granted: related,
    });
  },
};
