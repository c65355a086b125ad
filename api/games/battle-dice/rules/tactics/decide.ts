import { isMelee } from '../campaign/gear';
import { AVERAGE } from '../character/sheet';
import { whyUnfit } from '../combat/arms';
import { type CombatContext, distanceBetween, type Participant } from '../combat/context';
import type { Reply } from '../combat/exchange';
import type { Exchange, Intent, Offense, Slot } from '../combat/fight';
import { stageOf } from '../combat/stage';
import { bidFor, breathOf, EVASION, harmOf, type Move, skillPool, worthOf } from './estimates';
import { isAllowed, nextMove } from './turn';

export type Decision =
  | { kind: 'DECLARE'; intent: Intent; slot: Slot }
  | { kind: 'CHOOSE_SLOT'; slot: Slot }
  | { kind: 'ACT'; move: Move }
  | { kind: 'END_TURN' }
  | { kind: 'SURRENDER' }
  | { kind: 'STEP_IN' }
  | { kind: 'LET_PASS' }
  | { kind: 'ANSWER'; reply: Reply }
  | { kind: 'BID'; bid: Offense }
  | { kind: 'FOLLOW_THROUGH'; extraDamage: number };

/** After so many rounds a fight is taken for one that nobody can win. */
export const PATIENCE = 25;

export const declaring = (intent: Intent): Decision => ({ kind: 'DECLARE', intent, slot: first() });

const first = (): Slot => ({ place: 'FIRST', other: null });

/** Only a pre-emption depends on it, so the sheet's best means will do. */
function intentOf({ sheet }: Participant): Intent {
  const outdoes = (harm: number) =>
    sheet.items.every(({ gear: { weapon } }) => !weapon || worthOf(sheet, weapon) < harm);
  return sheet.spells.some((spell) => harmOf(spell) > 0 && outdoes(harmOf(spell))) ? 'CAST' : 'ATTACK';
}

/** A parry from one who is good at it, or else an evasion of up to so many points. */
export function replyTo(combat: CombatContext, defender: Participant, { arms, actor }: Exchange, most: number): Reply {
  const { sheet, fighter } = defender;
  const canParry =
    isMelee(arms.weapon) &&
    fighter.actionPoints > 0 &&
    distanceBetween(defender, combat.get(actor)) <= combat.figures.meleeReach;
  const guard =
    canParry &&
    sheet.items.find((item) => {
      const { weapon } = item.gear;
      if (!weapon || !isMelee(weapon) || whyUnfit(sheet, item, weapon) !== null) return false;
      return skillPool(combat, defender, weapon.skill).mean > AVERAGE;
    });
  if (guard) return { answer: 'PARRY', weapon: guard.id, evasion: 0, soak: 0 };
  const evasion = Math.min(most, fighter.actionPoints, Math.max(1, breathOf(defender)));
  return { answer: evasion > 0 ? 'EVADE' : 'TAKE', weapon: null, evasion, soak: 0 };
}

export function fleeing(combat: CombatContext, actor: Participant): Decision | undefined {
  const move: Move = { action: { kind: 'FLEE' } };
  return isAllowed(combat, actor, move) ? { kind: 'ACT', move } : undefined;
}

function onTurn(combat: CombatContext, actor: Participant): Decision {
  const move = nextMove(combat, actor);
  const givesUp = combat.fight.round > PATIENCE && actor.fighter.round.actions === 0 && !move?.closing;
  if (givesUp && combat.can(actor, 'STAND')) return fleeing(combat, actor) ?? { kind: 'SURRENDER' };
  return move ? { kind: 'ACT', move } : { kind: 'END_TURN' };
}

/**
 * What a sensible player would do for a combatant whom the fight awaits. It changes nothing and rolls nothing. Of the others
 * it reads only where they are and whether they stand, and it reads no bid.
 */
export function decide(combat: CombatContext, actor: Participant): Decision {
  const { actionPoints } = actor.fighter;
  const now = stageOf(combat);
  switch (now.stage) {
    case 'DECLARING':
      return declaring(intentOf(actor));
    case 'ORDERING':
      return { kind: 'CHOOSE_SLOT', slot: first() };
    case 'HOLDING':
      return { kind: 'STEP_IN' };
    case 'TURN':
      return onTurn(combat, actor);
    case 'WATCH':
      return { kind: 'LET_PASS' };
    case 'ANSWER':
      return { kind: 'ANSWER', reply: replyTo(combat, actor, now.exchange, EVASION) };
    case 'BID': {
      const { target, arms, recoil } = now.exchange;
      const terms = { weapon: arms.weapon, points: actionPoints, penalty: isMelee(arms.weapon) ? 0 : recoil };
      return { kind: 'BID', bid: bidFor(combat, actor, combat.get(target), terms).bid };
    }
    case 'FOLLOW_THROUGH':
      return { kind: 'FOLLOW_THROUGH', extraDamage: Math.floor(Math.min(actionPoints, breathOf(actor)) / 2) };
  }
}
