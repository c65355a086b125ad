import { sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { BATTLE_DICE } from '../campaign/catalog';
import { checkAttribute } from '../skills/checks';
import { SkillRoll } from '../skills/pool';
import { requireRoom } from './acting';
import type { CombatContext, Lineup, Participant } from './context';
import { type Intent, newTurnTally, type Slot, type Turn } from './fight';
import { fastestFirst, standingOf } from './initiative';
import { settleFlight } from './leaving';

function checkSlot(actor: Participant, { place, other }: Slot): void {
  if ((place === 'WITH' || place === 'AFTER') !== (other !== null) || other === actor.id)
    refuse('BAD_USER_INPUT', 'slot.otherId', 'WITH and AFTER name another combatant, and no other place does.');
}

export interface Declaration {
  intent: Intent;
  watch: boolean;
  slot: Slot | null;
}

/** "Declare Action". It can be changed until initiative is rolled. */
export function declareIntent(combat: CombatContext, actor: Participant, { intent, watch, slot }: Declaration): void {
  const { fighter, character } = actor;
  combat.requireAble(actor, 'ACT');
  if (combat.fight.phase !== 'DECLARING')
    refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(actor)} has nothing to declare now.`);
  if (slot) checkSlot(actor, slot);
  fighter.round.intent = fighter.lastIntent = intent;
  fighter.round.slot = slot;
  fighter.watching = watch;
  combat.scene.emit({ type: 'INTENT_DECLARED', actor: character.id, intent, watch });
}

export const nextToChoose = (lineup: Lineup): Participant | undefined =>
  fastestFirst(lineup).find(({ fighter }) => fighter.round.slot === null);

export function chooseSlot(combat: CombatContext, actor: Participant, slot: Slot): void {
  combat.requireAble(actor, 'ACT');
  if (combat.fight.phase !== 'ORDERING' || nextToChoose(combat) !== actor)
    refuse('RULE_VIOLATION', 'combatantId', `It is not for ${combat.nameOf(actor)} to choose a place now.`);
  checkSlot(actor, slot);
  actor.fighter.round.slot = slot;
  combat.scene.emit({ type: 'SLOT_CHOSEN', actor: actor.character.id, place: slot.place });
}

/** "Roll Battle Dice". The pool that everyone gets as a fight opens neither grows nor shrinks. */
export function rollActionPoints(
  { scene }: CombatContext,
  { character, sheet, fighter }: Participant,
  opening: boolean,
): void {
  const roll = new SkillRoll(scene, character, BATTLE_DICE, 'ACTION_POINTS', opening ? 'USE' : 'GROWTH');
  const modifiers = [
    { name: 'glue', amount: -sheet.glue },
    { name: 'cold', amount: -Math.floor((sheet.cold?.points ?? 0) / 2) },
  ];
  const total = Math.max(0, roll.total + sumOf(modifiers));
  fighter.actionPoints = total;
  scene.emit({
    type: 'BATTLE_DICE_ROLLED',
    actor: character.id,
    opening,
    rolls: roll.explained('action points', { modifiers, total }),
  });
  roll.recallShortfall();
  roll.tellChanges();
}

export function beginTurn(combat: CombatContext, actor: Participant): void {
  const { fighter, id, character } = actor;
  fighter.round.holding = false;
  if (fighter.exit === 'FLEEING' && settleFlight(combat, actor)) return;
  combat.fight.frames.push({ kind: 'TURN', serial: combat.nextSerial(), actor: id, acted: false });
  combat.scene.emit({ type: 'TURN_CHANGED', actor: character.id, deed: 'BEGINS' });
  if (fighter.round.diceRolled) return;
  fighter.round.diceRolled = true;
  fighter.turn = newTurnTally(fighter.position);
  rollActionPoints(combat, actor, false);
}

export function closeTurn(combat: CombatContext, turn: Turn): void {
  const { fighter } = combat.get(turn.actor);
  combat.drop(turn);
  fighter.round.simultaneous = false;
  fighter.turn.prepaid = null;
}

/** Ends a turn, holds one in which nothing has been done yet, or gives up one that is held. */
export function endTurn(combat: CombatContext, actor: Participant, hold: boolean): void {
  const { top } = combat;
  const { round } = actor.fighter;
  combat.requireAble(actor, 'ACT');
  if (top?.kind === 'TURN' && top.actor === actor.id) {
    if (hold && top.acted) refuse('RULE_VIOLATION', 'hold', 'A turn can be held only before its first action.');
    // Or one could interrupt again and again, for a chance of self growth at each check of Wit.
    if (hold && combat.fight.frames.length > 1)
      refuse('RULE_VIOLATION', 'hold', 'A turn that has cut into another cannot be held again.');
    if (hold) combat.requireAble(actor, 'STAND', 'hold');
    closeTurn(combat, top);
  } else if (!round.holding || hold)
    refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(actor)} has no turn to end now.`);
  round.holding = hold;
  combat.scene.emit({ type: 'TURN_CHANGED', actor: actor.character.id, deed: hold ? 'HOLDS' : 'ENDS' });
}

/**
 * "Actual Combat": to interrupt one who has begun to act, or to get ahead of one who is faster, takes a check of Wit.
 * Whoever fails it goes next.
 */
export function stepIn(combat: CombatContext, actor: Participant): void {
  const { top, scene, fight } = combat;
  const { fighter, character } = actor;
  combat.requireAble(actor, 'ACT');
  if (!fighter.round.holding) refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(actor)} holds no turn.`);
  if (top?.kind === 'EXCHANGE')
    refuse('RULE_VIOLATION', 'combatantId', 'The attack that is under way must be settled first.');
  requireRoom(combat);
  if (top?.kind === 'OPENING') top.watchers = top.watchers.filter((id) => id !== actor.id);
  const interrupts =
    top !== undefined && (top.kind === 'OPENING' || top.acted || standingOf(combat.get(top.actor)) < standingOf(actor));
  if (
    !interrupts ||
    checkAttribute(scene, character, { attribute: 'wit', tier: 'MEDIUM', reason: 'interrupting' }).passed
  ) {
    beginTurn(combat, actor);
    return;
  }
  fighter.round.holding = false;
  fight.queue.unshift(actor.id);
}
