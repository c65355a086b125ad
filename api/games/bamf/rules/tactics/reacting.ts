// The reactions that pay.
import type { Action } from '../combat/action';
import type { CombatContext } from '../combat/context';
import { stepsOf } from '../combat/fight';
import { feetBetween } from '../combat/geometry';
import { plannedMove } from '../combat/movement';
import { isStanding, type Participant } from '../combat/participant';
import { farthestFeet } from '../combat/range';
import type { Step } from '../combat/step';
import { wield } from '../combat/wielding';
import { weaponsOf } from '../items/item';
import { canDefend, stanceOf } from './blows';
import { ifAllowed } from './choice';
import { expectedPlace } from './closing';
import { crowdOn, foesOf, isBadlyHurt, nearestOf } from './foes';

export type Reaction = { kind: 'SWITCH'; target: Participant } | { kind: 'ABORT' } | { kind: 'SNAP'; action: Action };

/** An abort costs a segment, and saving less than this is not worth a pause in play. */
const WORTH_ABORTING = 4;

/** A foe whom these blows would reach from where the actor will stand. */
function nextInReach(combat: CombatContext, actor: Participant, blows: readonly Step<'ATTACK'>[]) {
  const { character, fighter } = actor;
  const { ranges, reach } = wield(
    character.sheet,
    weaponsOf(character.sheet).find(({ id }) => id === blows[0]?.weapon) ?? null,
  );
  const limit = ranges ? farthestFeet(ranges) : (reach ?? combat.reach);
  const stand = plannedMove(fighter)?.path?.to ?? fighter.position;
  const tricks = blows.some(({ technique }) => technique === 'TRICK_ATTACK');
  const near = foesOf(combat, actor).filter((foe) => {
    const there = expectedPlace(combat, actor, foe);
    return !(tricks && fighter.tricked.includes(foe.id)) && (!stand || !there || feetBetween(stand, there) <= limit);
  });
  return nearestOf(combat, actor, near).foe;
}

/** For one whose every blow is meant for someone who has left the fight. */
function onLostTarget(combat: CombatContext, actor: Participant): Reaction | undefined {
  const steps = stepsOf(actor.fighter);
  const isWanted = ({ target, finishing }: Step<'ATTACK'>) => {
    const foe = combat.find(target);
    return finishing ?? (foe !== undefined && isStanding(foe));
  };
  const blows = steps.filter((step) => step.kind === 'ATTACK');
  if (blows.length === 0 || blows.some(isWanted)) return undefined;
  const target = blows.length > 1 ? nextInReach(combat, actor, blows.slice(1)) : undefined;
  if (target) return { kind: 'SWITCH', target };
  return (steps.at(-1)?.until ?? 0) - combat.segment >= WORTH_ABORTING ? { kind: 'ABORT' } : undefined;
}

/** "Snap Actions" are for a surprise, so only one who is badly hurt dives for a defense. */
function onThreat(combat: CombatContext, actor: Participant): Reaction | undefined {
  const { turn, stance, snapsFrom, situation } = actor.fighter;
  if (turn.phase !== 'WAITING' || stance || snapsFrom > combat.segment || situation.blinded) return undefined;
  if (!isBadlyHurt(actor) || !canDefend(actor) || crowdOn(combat, actor, actor, turn.until) === 0) return undefined;
  const action = { stance: stanceOf(actor, 'FULL_DEFENSE') };
  return ifAllowed(combat, actor, action) && { kind: 'SNAP', action };
}

/** Undefined if it is best to carry on. */
export const sensibleReaction = (combat: CombatContext, actor: Participant): Reaction | undefined =>
  actor.fighter.turn.phase === 'ACTING' ? onLostTarget(combat, actor) : onThreat(combat, actor);
