import { notFound } from '../identity/ids';
import type { Combatant, EncounterRecord } from '../rules/records';
import { refuse } from '../rules/refusal';
import { knowsOf } from '../rules/secrets/sight';
import { CommandContext } from './command-context';

export interface OfEncounter {
  encounterId: string;
}

export function findCombatant(
  context: CommandContext,
  encounter: EncounterRecord,
  combatantId: string,
  field: string,
): Combatant {
  const local = context.localId('combatant', combatantId, field);
  return (
    encounter.combatants.find(({ id, character }) => id === local && knowsOf(context.scene.sight, character)) ??
    notFound('combatant', field)
  );
}

/** The `authorize` of a command that a combatant's player may run, as well as a game master. */
export function requireControlOfCombatant(
  context: CommandContext,
  { encounterId, combatantId }: OfEncounter & { combatantId: string },
): void {
  const encounter = context.find('encounter', encounterId, 'encounterId');
  const { character } = findCombatant(context, encounter, combatantId, 'combatantId');
  context.requireControl(context.scene.get('character', character), 'combatantId');
}

/** A player's entered roll that names no combatant goes to the character `own`. */
export function bindEnteredRolls({ scene, seat }: CommandContext, own?: string): void {
  if (seat.role === 'GAME_MASTER') return;
  const unnamed = (index: number) =>
    own ?? refuse('BAD_USER_INPUT', `rolls.${index}.combatantId`, 'Say which of your combatants this roll is for.');
  scene.dice.enter(scene.dice.takeUnused().map((roll, index) => ({ ...roll, by: roll.by ?? unnamed(index) })));
}

/** For every command that can end an encounter. */
export function tidyIfEnded(context: CommandContext, encounter: EncounterRecord): void {
  if (encounter.ended) context.system.afterFight?.(context.scene, encounter);
}
