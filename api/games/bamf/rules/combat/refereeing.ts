import { requireInPlay } from '../../../../kernel/rules/characters';
import { endEncounter, requireRunning, requireSide, sideNamed } from '../../../../kernel/rules/fights/encounters';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Secret } from '../../../../kernel/rules/secrets/sight';
import { deepHitPoints, surfaceHitPoints } from '../character/vitals';
import { withstands } from '../effects/hazards';
import { hasStatus, type Hazard } from '../effects/workings';
import type { BamfCharacter, BamfEncounter, BamfScene } from '../types';
import { amended, type Changes, type Circumstances, type Situation } from './circumstances';
import { concludeIfDecided, requireNotPast } from './clock';
import { CombatContext } from './context';
import { harm, type Hit } from './damage';
import type { Point } from './geometry';
import { dropStance, halt, sideline, stop } from './halting';
import { letGo, release, takeHold } from './holds';
import { plannedMove } from './movement';
import { isStanding, type Participant } from './participant';
import { burnUpTo } from './passing';
import { takeProgressAlong } from './recovering';
import { fromHere } from './retiming';
import type { Steps } from './step';
import { withdraw } from './steps/move';
import { recoverThrown } from './thrown-weapons';

// The game master's hand in a fight.

type Withdrawal = Steps['WITHDRAW']['how'];

/** What is left out stays, and null clears. */
export interface FighterChanges {
  side?: string;
  position?: Point | null;
  /** The segment of its next decision; or, if it is acting, of its next step, with the others following. */
  nextSegment?: number;
  withdrawn?: Withdrawal | null;
  heldBy?: Participant | null;
  situation?: Changes<Situation>;
}

export function updateFighter(combat: CombatContext, actor: Participant, changes: FighterChanges): void {
  requireRunning(combat.encounter);
  const { fighter } = actor;
  const { side, position, nextSegment, withdrawn, heldBy, situation } = changes;
  if (nextSegment !== undefined) requireNotPast(combat, nextSegment, 'nextSegment');
  if (heldBy === actor) refuse('RULE_VIOLATION', 'heldById', `${combat.nameOf(actor)} cannot be held by themselves.`);
  const changed = Object.entries(changes).flatMap(([key, value]) => (value === undefined ? [] : key));
  if (changed.length === 0) refuse('BAD_USER_INPUT', null, 'Say what is to change.');
  // Word of the change would warn one who is unaware.
  const secrets: Secret[] = situation?.unaware ? [{ kind: 'gameMaster' }] : [];
  combat.tell(actor, { type: 'COMBATANT_UPDATED', changed, secrets });

  const combatant = combat.encounter.combatants.find(({ id }) => id === fighter.id);
  if (side !== undefined && combatant) {
    combatant.side = sideNamed(combat.encounter, side);
    combat.fight.contested ||= combat.participants.some((other) => other !== actor && other.side !== combatant.side);
  }
  if (position !== undefined) {
    if (plannedMove(fighter)) halt(combat, actor);
    fighter.position = position;
    fighter.aim = null;
  }
  if (situation) fighter.situation = amended(fighter.situation, situation);
  if (heldBy) takeHold(combat, heldBy, actor, 'GRIP');
  else if (heldBy === null) release(combat, actor);
  if (withdrawn) leave(combat, actor, withdrawn);
  else if (withdrawn === null) fighter.out = null;
  if (nextSegment !== undefined) reschedule(combat, actor, nextSegment);
}

function reschedule(combat: CombatContext, actor: Participant, segment: number): void {
  const { fighter } = actor;
  const { turn } = fighter;
  fighter.owesInitiative = null;
  if (turn.phase !== 'ACTING') {
    fighter.turn = { phase: 'WAITING', until: segment };
    return;
  }
  const shift = segment - (turn.steps[0]?.until ?? segment);
  const move = plannedMove(fighter);
  turn.since = Math.min(turn.since, segment);
  const shiftSteps = () => turn.steps.forEach((step) => (step.until += shift));
  if (move) fromHere(combat, actor, move, shiftSteps);
  else shiftSteps();
}

export function setCircumstances(
  combat: CombatContext,
  attacker: Participant,
  target: Participant,
  changes: Changes<Circumstances>,
): void {
  requireRunning(combat.encounter);
  if (attacker === target) refuse('BAD_USER_INPUT', 'targetId', 'Circumstances are between two combatants.');
  const { fighter } = attacker;
  const before = fighter.toward.find((each) => each.target === target.fighter.id);
  const circumstances = amended(before?.circumstances ?? {}, changes);
  fighter.toward = fighter.toward.filter((each) => each !== before);
  if (Object.keys(circumstances).length > 0) fighter.toward.push({ target: target.fighter.id, circumstances });
  const secrets = [attacker, target].map(({ character: { id } }) => ({ kind: 'record', id }) as const);
  combat.tell(attacker, { type: 'CIRCUMSTANCES_SET', target: target.character.id, secrets });
}

function leave(combat: CombatContext, actor: Participant, how: Withdrawal): void {
  withdraw(combat, actor, { how });
  sideline(combat, actor);
}

export function withdrawSide(combat: CombatContext, wanted: string, how: Withdrawal): void {
  requireRunning(combat.encounter);
  const side = requireSide(combat.encounter, wanted, 'side');
  for (const each of combat.participants) if (each.side === side && isStanding(each)) leave(combat, each, how);
  concludeIfDecided(combat);
}

/** Acid on them runs its course. Everyone else keeps their own place on the clock, so nobody's turn is lost or repeated. */
export function removeFighter(combat: CombatContext, actor: Participant): void {
  const { scene, encounter, fight, participants } = combat;
  requireRunning(encounter);
  const { fighter, character } = actor;
  burnUpTo(combat, Infinity, actor);
  combat.tell(actor, { type: 'COMBATANT_REMOVED' });
  stop(combat, actor);
  dropStance(combat, actor);
  letGo(combat, actor);
  takeProgressAlong(actor);
  recoverThrown(actor);

  combat.remove(actor);
  for (const other of fight.fighters) other.toward = other.toward.filter(({ target }) => target !== fighter.id);
  retire(character);
  if (participants.length === 0) endEncounter(scene, encounter, null);
}

/** An extra has no life outside its fight, unless it was summoned. A game master can still keep it. */
function retire(character: BamfCharacter): void {
  if (character.extra && !hasStatus(character.sheet, 'SUMMONED')) character.archived = true;
}

/** Acid runs its course, those on the move stop where they have come to, and the extras leave. An activation goes on. */
export function afterFight(scene: BamfScene, encounter: BamfEncounter): void {
  const combat = new CombatContext(scene, encounter);
  burnUpTo(combat, Infinity);
  for (const each of combat.participants) {
    stop(combat, each);
    dropStance(combat, each);
    takeProgressAlong(each);
    recoverThrown(each);
    retire(each.character);
  }
}

/** Falls, fire, poison: whatever hurts without an attack roll. */
export function applyDamage(
  scene: BamfScene,
  victims: readonly BamfCharacter[],
  hit: Hit,
  cause: string | null,
  hazard?: Hazard | null,
): void {
  victims.forEach((victim, index) => {
    const field = `characterIds.${index}`;
    requireInPlay(scene, victim, field);
    if (!surfaceHitPoints(victim.sheet) && !deepHitPoints(victim.sheet))
      refuse('RULE_VIOLATION', field, `${scene.nameOf(victim)} has no hit points without an Endurance score.`);
  });
  for (const victim of victims) if (!withstands(scene, victim, hazard)) harm(scene, victim, hit, cause);
}
