import { notFound } from '../../access/ids';
import { checkEnteredRolls, type EnteredRoll, type RollPurpose } from '../../rules/core/dice';
import { LIMITS } from '../../rules/core/limits';
import { refuse } from '../../rules/core/refusal';
import { knowsOf } from '../../rules/core/sight';
import type { Table } from './table';

export interface EnteredRollInput {
  purpose: RollPurpose;
  faces: number[];
  combatantId?: string | null;
}

/** Checks that the caller may enter these rolls, and that the dice could show them. `subject` is the record that the command is aimed at. */
export function acceptRolls(
  table: Table,
  rolls: readonly EnteredRollInput[] | null | undefined,
  field: string,
  subject?: string,
): EnteredRoll[] {
  if (!rolls?.length) return [];
  if (table.seat.role !== 'GAME_MASTER' && !table.scene.campaign.playersEnterRolls) {
    refuse('FORBIDDEN', field, 'In this campaign only game masters may enter rolls.');
  }
  const entered = rolls.map(({ purpose, faces, combatantId }, index) => {
    const by = rollerOf(table, subject, combatantId, `${field}.${index}.combatantId`);
    return { purpose, faces, ...(by !== undefined && { by }) };
  });
  const dice = { ...table.system.dice, FREE: { sides: LIMITS.dieSides } };
  checkEnteredRolls(entered, () => dice, field);
  return entered;
}

/** The character whose roll it is. A player's dice never stand in for those of someone whom they do not play. */
function rollerOf(
  table: Table,
  subject: string | undefined,
  combatantId: string | null | undefined,
  field: string,
): string | undefined {
  const { scene, seat } = table;
  if (combatantId == null) return seat.role === 'GAME_MASTER' ? undefined : scene.find('character', subject ?? '')?.id;
  const local = table.localId('combatant', combatantId, field);
  const encounter = scene.find('encounter', scene.find('character', subject ?? '')?.encounter ?? subject ?? '');
  const character = scene.find('character', encounter?.combatants.find(({ id }) => id === local)?.character ?? '');
  if (!character || !knowsOf(scene.sight, character.id)) notFound('combatant', field);
  table.requireControl(character, field);
  return character.id;
}
