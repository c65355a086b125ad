import { isMelee } from '../campaign/gear';
import { running } from '../character/items';
import { AVERAGE } from '../character/sheet';
import { planIfPossible } from '../combat/acting';
import type { CombatContext, Participant } from '../combat/context';
import type { Reply } from '../combat/exchange';
import type { Exchange, Intent, Offense, Slot } from '../combat/fight';
import { stageOf } from '../combat/stage';
import { bidFor, breathOf, meanRoll } from './estimates';
import { type Move, nextMove } from './turn';

export type Decision =
  | { kind: 'DECLARE'; intent: Intent; slot: Slot }
  | { kind: 'CHOOSE_SLOT'; slot: Slot }
  | ({ kind: 'ACT' } & Move)
  | { kind: 'END_TURN' }
  | { kind: 'STEP_IN' }
  | { kind: 'LET_PASS' }
  | { kind: 'ANSWER'; reply: Reply }
  | { kind: 'BID'; bid: Offense }
  | { kind: 'FOLLOW_THROUGH'; extraDamage: number };

const first = (): Slot => ({ place: 'FIRST', other: null });
const USUAL_EVASION = 2;

function replyTo(combat: CombatContext, defender: Participant, { arms, actor }: Exchange): Reply {
  const reply = { weapon: null, evasion: 0, soak: 0 };
  // What could strike the attacker can parry them.
  const strikes = (weapon: string) =>
    planIfPossible(combat, defender, {
      kind: 'ATTACK',
      target: actor,
      weapon,
      part: null,
      style: 'PLAIN',
      furtherAttacks: 0,
      bid: null,
    });
  const guard =
    isMelee(arms.weapon) &&
    running(defender.sheet).find(
      ({ id, gear: { weapon } }) =>
        weapon && isMelee(weapon) && meanRoll(combat, defender, weapon.skill) > AVERAGE && strikes(id),
    );
  const { actionPoints } = defender.fighter;
  if (guard && actionPoints > 0) return { ...reply, answer: 'PARRY', weapon: guard.id };
  const evasion = Math.min(USUAL_EVASION, actionPoints, Math.max(1, breathOf(defender)));
  return { ...reply, answer: evasion > 0 ? 'EVADE' : 'TAKE', evasion };
}

/**
 * What a sensible player would do for a combatant whom the fight awaits. It changes nothing and rolls nothing. Of the others
 * it reads only where they are and whether they stand, and it reads no bid.
 */
export function decide(combat: CombatContext, actor: Participant): Decision {
  const { actionPoints } = actor.fighter;
  const now = stageOf(combat);
  switch (now.stage) {
    case 'DECLARING': {
      const move = nextMove(combat, actor);
      const intent = (move && planIfPossible(combat, actor, move.action)?.intent) ?? 'ATTACK';
      return { kind: 'DECLARE', intent, slot: first() };
    }
    case 'ORDERING':
      return { kind: 'CHOOSE_SLOT', slot: first() };
    case 'HOLDING':
      return { kind: 'STEP_IN' };
    case 'TURN': {
      const move = nextMove(combat, actor);
      return move ? { kind: 'ACT', ...move } : { kind: 'END_TURN' };
    }
    case 'WATCH':
      return { kind: 'LET_PASS' };
    case 'ANSWER':
      return { kind: 'ANSWER', reply: replyTo(combat, actor, now.exchange) };
    case 'BID': {
      const { target, arms, recoil } = now.exchange;
      const { bid } = bidFor(combat, actor, combat.get(target), { weapon: arms.weapon, recoil, points: actionPoints });
      return { kind: 'BID', bid };
    }
    case 'FOLLOW_THROUGH':
      return { kind: 'FOLLOW_THROUGH', extraDamage: Math.floor(Math.min(actionPoints, breathOf(actor)) / 2) };
  }
}
