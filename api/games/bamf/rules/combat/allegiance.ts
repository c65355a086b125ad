import { gives } from '../effects/workings';
import type { CombatContext } from './context';
import type { Participant } from './participant';

/** The combatant who has this one under control, as by Control Undead: of several, the last who took it. */
export function controllerOf(combat: CombatContext, { character }: Participant): Participant | undefined {
  const cause = character.sheet.effects.findLast((effect) => gives(effect, 'CONTROLLED'))?.cause;
  return cause ? combat.of(cause.character) : undefined;
}

/** Control may lapse, so it changes whom a combatant fights for, and not the side that it keeps in the fight. */
const fightsFor = (combat: CombatContext, participant: Participant): string =>
  (controllerOf(combat, participant) ?? participant).side;

export const areFoes = (combat: CombatContext, one: Participant, other: Participant): boolean =>
  fightsFor(combat, one) !== fightsFor(combat, other);

/** One who is under control attacks nobody on the controller's side. */
export const mustSpare = (combat: CombatContext, attacker: Participant, target: Participant): boolean =>
  controllerOf(combat, attacker) !== undefined && !areFoes(combat, attacker, target);
