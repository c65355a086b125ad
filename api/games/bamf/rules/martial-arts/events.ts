import { rollText } from '../../../../kernel/rules/dice/explained-roll';
import { told } from '../../../../kernel/rules/events';
import { keyFor, named } from '../../../../kernel/rules/facts/parts';
import { clauses, shownRolls } from '../../../../kernel/rules/secrets/closed-sheets';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Tellers } from '../../../../kernel/rules/tell';
import { spoken } from '../../../../kernel/rules/text/wording';
import { durationText } from '../../../../kernel/rules/time/units';
import type { Check } from '../skills/events';
import type { Tier } from './moves';

export type MartialArtsEvent =
  | { type: 'MARTIAL_MOVE_CHOSEN'; actor: string; art: string; tier: Tier; move: string }
  | { type: 'DANGER_SENSED'; actor: string }
  | ({ type: 'BREAK_ATTEMPTED'; actor: string; thing: string; seconds: number } & Check);

export const MARTIAL_ARTS_TELLERS: Tellers<MartialArtsEvent> = {
  MARTIAL_MOVE_CHOSEN: ({ actor, art, tier, move }, to) =>
    told(`${to.nameOf(actor)} takes ${move} as the ${spoken(tier)} move of ${art}.`, {
      kind: 'Advancement',
      thing: named(move),
      within: named(art),
      how: keyFor(tier),
    }),
  DANGER_SENSED: ({ actor }, to) => `${to.nameOf(actor)} senses danger.`,
  BREAK_ATTEMPTED: (event, to) => {
    const { actor, thing, roll, success } = event;
    const rolls = shownRolls(to, actor, roll);
    const seconds = readsSheet(to, actor) ? event.seconds : null;
    const pause = seconds ? `concentrates for ${durationText(seconds)} and ` : '';
    const text = `${to.nameOf(actor)} ${pause}strikes at ${thing}: ${clauses(...rolls.map(rollText), success ? 'it breaks' : 'it holds')}.`;
    return told(
      text,
      { kind: 'BamfCheck', ...named('Break Stuff'), difficulty: 'AVERAGE', success, thing: named(thing), seconds },
      rolls,
    );
  },
};
