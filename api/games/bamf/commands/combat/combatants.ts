import { GAME_MASTERS, PLAYERS } from '../../../../kernel/identity/permission';
import type { CommandContext } from '../../../../kernel/pipeline/command-context';
import { type OfEncounter, requireControlOfCombatant } from '../../../../kernel/pipeline/encounters';
import { theEncounter } from '../../../../kernel/pipeline/load-plan';
import { CombatContext } from '../../rules/combat/context';
import type { Point } from '../../rules/combat/geometry';
import type { Participant } from '../../rules/combat/participant';
import { bamf } from '../../rules/system';
import type { Bamf } from '../../rules/types';

export const pointOf = (input: Point | null | undefined): Point | null => (input ? { x: input.x, y: input.y } : null);

/** The encounter that a command is aimed at, and the way from the ids in its input to those in it. */
export function arenaOf(context: CommandContext<Bamf>, { encounterId }: OfEncounter) {
  const combat = new CombatContext(context.scene, context.find('encounter', encounterId, 'encounterId'));
  const combatant = (id: string, field: string): Participant =>
    combat.known(context.localId('combatant', id, field), field);
  return { context, combat, combatant };
}

export type Arena = ReturnType<typeof arenaOf>;

/** For a command that a combatant's player may run, as well as a game master. */
export const asItsFighter = {
  system: bamf,
  allow: PLAYERS,
  loads: theEncounter,
  authorize: requireControlOfCombatant,
};

/** For a command on an encounter that only a game master may send. */
export const asReferee = { system: bamf, allow: GAME_MASTERS, loads: theEncounter };
