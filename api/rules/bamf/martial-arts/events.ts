import { asSeen, rollText } from '../../core/explained-roll';
import { readsSheet } from '../../core/sight';
import type { Tellers } from '../../core/tell';
import { spoken } from '../../core/wording';
import type { Check } from '../skills/check';
import type { CheckDetail } from '../skills/events';
import { durationText } from '../time/units';
import type { Tier } from './moves';

export type MartialArtsEvent =
  | { type: 'MARTIAL_MOVE_CHOSEN'; actor: string; art: string; tier: Tier; move: string }
  | { type: 'DANGER_SENSED'; actor: string }
  | ({ type: 'BREAK_ATTEMPTED'; actor: string; thing: string; seconds: number } & Check);

export const MARTIAL_ARTS_TELLERS: Tellers<MartialArtsEvent> = {
  MARTIAL_MOVE_CHOSEN: ({ actor, art, tier, move }, to) =>
    `${to.nameOf(actor)} takes ${move} as the ${spoken(tier)} move of ${art}.`,
  DANGER_SENSED: ({ actor }, to) => `${to.nameOf(actor)} senses danger.`,
  BREAK_ATTEMPTED: ({ actor, thing, seconds, roll, success }, to) => {
    const rolls = roll ? [asSeen(roll, readsSheet(to, actor))] : [];
    const detail: CheckDetail = { kind: 'BamfCheck', name: 'Break Stuff', difficulty: 'AVERAGE', success };
    const pause = seconds > 0 ? `concentrates for ${durationText(seconds)} and ` : '';
    const text = `${to.nameOf(actor)} ${pause}strikes at ${thing}: ${rolls.map(rollText).join('')}: it ${success ? 'breaks' : 'holds'}.`;
    return { text, rolls, detail };
  },
};
