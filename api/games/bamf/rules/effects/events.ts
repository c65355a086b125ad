import type { Tellers } from '../../../../kernel/rules/tell';
import { spoken } from '../../../../kernel/rules/text/wording';
import { durationText } from '../../../../kernel/rules/time/units';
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
    return `${to.nameOf(actor)} is under ${name}${detail === null ? '' : ` (${detail})`}${lasts}.`;
  },
  EFFECT_ENDED: ({ actor, name, why }, to) => `${name} ends for ${to.nameOf(actor)}${why}.`,
  HAZARD_WITHSTOOD: ({ actor, hazard }, to) => `The ${spoken(hazard)} does nothing to ${to.nameOf(actor)}.`,
  CREATURE_APPEARED: ({ actor }, to) => `${to.nameOf(actor)} appears.`,
  CREATURE_DEPARTED: ({ actor }, to) => `${to.nameOf(actor)} is gone.`,
};
