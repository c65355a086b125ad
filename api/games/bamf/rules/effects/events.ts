import { told } from '../../../../kernel/rules/events';
import { figures, keyFor, named, status } from '../../../../kernel/rules/facts/parts';
import type { Tellers } from '../../../../kernel/rules/tell';
import { spoken } from '../../../../kernel/rules/text/wording';
import { durationText } from '../../../../kernel/rules/time/units';
import { afterComma, CAUSES } from '../phrases';
import type { Hazard } from './workings';

export type EffectEvent =
  | {
      type: 'EFFECT_BEGAN';
      actor: string;
      name: string;
      detail: string | null;
      seconds: number | null;
      upkeep: number | null;
    }
  | { type: 'EFFECT_ENDED'; actor: string; name: string; why: string }
  | { type: 'HAZARD_WITHSTOOD'; actor: string; hazard: Hazard }
  | { type: 'CREATURE_APPEARED' | 'CREATURE_DEPARTED'; actor: string };

export const EFFECT_TELLERS: Tellers<EffectEvent> = {
  EFFECT_BEGAN: ({ actor, name, detail, seconds, upkeep }, to) => {
    const lasts =
      seconds === null
        ? ''
        : ` for ${durationText(seconds)}${upkeep === null ? '' : `, and as long again for each ${upkeep} TAL`}`;
    return told(`${to.nameOf(actor)} is under ${name}${detail === null ? '' : ` (${detail})`}${lasts}.`, {
      kind: 'Status',
      statuses: [status(name, true)],
      thing: named(detail),
      seconds,
      figures: seconds === null ? [] : figures({ upkeep }),
    });
  },
  EFFECT_ENDED: ({ actor, name, why }, to) =>
    told(`${name} ends for ${to.nameOf(actor)}${why}.`, {
      kind: 'Status',
      statuses: [status(name, false)],
      cause: afterComma(CAUSES, why),
    }),
  HAZARD_WITHSTOOD: ({ actor, hazard }, to) =>
    told(`The ${spoken(hazard)} does nothing to ${to.nameOf(actor)}.`, {
      kind: 'Damage',
      damageType: keyFor(hazard),
      hurt: false,
    }),
  CREATURE_APPEARED: ({ actor }, to) => `${to.nameOf(actor)} appears.`,
  CREATURE_DEPARTED: ({ actor }, to) => `${to.nameOf(actor)} is gone.`,
};
