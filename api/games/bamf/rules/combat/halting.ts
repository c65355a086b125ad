import { dropRolls } from '../../../../kernel/rules/fights/pending-rolls';
import { interrupt } from '../special-abilities/concentration';
import type { CombatContext } from './context';
import { awaitTurn } from './initiative';
import type { Participant } from './participant';

/** Stops a combatant where they are. What they had declared is lost, and they decide on this segment. */
export function stop(combat: CombatContext, actor: Participant): void {
  const { fighter, character } = actor;
  if (fighter.turn.phase === 'ACTING') dropRolls(combat.scene, fighter.turn.rolls, character.id);

  fighter.position = combat.positionOf(actor);
  fighter.turn = { phase: 'WAITING', until: combat.segment };
  fighter.aim = null;
  if (fighter.reacting) fighter.reacting = false;
}

/** Likewise, and an activation that is under way is broken. */
export function halt(combat: CombatContext, actor: Participant): void {
  interrupt(combat.scene, actor.character);
  stop(combat, actor);
}

/** One who is in the middle of an action loses the rest of it, and rolls initiative. */
export function disrupt(combat: CombatContext, actor: Participant, cause: string): void {
  if (actor.fighter.turn.phase !== 'ACTING') return;
  combat.tell(actor, { type: 'ACTION_LOST', cause });
  halt(combat, actor);
  awaitTurn(combat, actor);
}

export function dropStance({ scene }: CombatContext, { fighter, character }: Participant): void {
  if (fighter.stance) dropRolls(scene, fighter.stance.rolls, character.id);
  fighter.stance = null;
}

/** One who cannot act lies where they are, and rolls initiative before acting again. */
export function sideline(combat: CombatContext, actor: Participant): void {
  const { fighter } = actor;
  halt(combat, actor);
  dropStance(combat, actor);
  fighter.lightning = null;
  fighter.owesInitiative = 'ALWAYS';
}
