import { checkFatigue } from '../skills/fatigue';
import type { CombatContext } from './context';
import { advanceExchange } from './exchange';
import { comeDown } from './falling';
import { sufferGlare } from './radiation';
import { checkJam, passRound } from './round-end';
import { strike } from './striking';

/** Hits that have landed and bullets in the air do their harm. All else is called off, and its sealed bids forgotten. */
function settleAttacks(combat: CombatContext): void {
  const { fight } = combat;
  for (const frame of fight.frames.toReversed()) {
    if (frame.kind !== 'EXCHANGE') continue;
    if (frame.landed) strike(combat, frame, 0);
    else if (frame.share !== null) {
      frame.answer ??= 'TAKE';
      advanceExchange(combat, frame);
    }
  }
  fight.frames = [];
  fight.queue = [];
}

/** Plays out all that is under way, however the fight comes to end. `midRound` is whether a round has yet to close. */
export function settle(combat: CombatContext, midRound = combat.fight.phase === 'ACTING'): void {
  const { scene, fight, participants } = combat;
  settleAttacks(combat);
  for (const each of participants) {
    each.fighter.round.simultaneous = false;
    checkFatigue(scene, each.character);
    checkJam(combat, each);
    if (midRound) sufferGlare(combat, each);
  }
  // An explosion that one landing sets off can knock out a flier who is still aloft.
  for (const each of participants.toSorted((a, b) => a.fighter.level - b.fighter.level)) comeDown(combat, each);
  if (midRound) passRound(combat);
  while (participants.some(({ sheet }) => sheet.fire ?? sheet.cold)) passRound(combat);
  fight.kept = [];
}
