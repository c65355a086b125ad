import { PLAYERS } from '../../../access/permission';
import type { Participant, Point } from '../../../rules/bamf/combat/fight';
import { Fray } from '../../../rules/bamf/combat/fray';
import { bamf } from '../../../rules/bamf/system';
import { runOn } from '../../../rules/bamf/tactics/running';
import type { Bamf } from '../../../rules/bamf/types';
import { findCombatant, type OfEncounter, tidyIfEnded } from '../../encounters';
import { atEncounter } from '../../pipeline/aim';
import type { Table } from '../../pipeline/table';

export interface OfCombatant extends OfEncounter {
  combatantId: string;
}

export const pointOf = (input: Point | null | undefined): Point | null => (input ? { x: input.x, y: input.y } : null);

/** The encounter that a command is aimed at, and the way from the ids in its input to those in it. */
export function arenaOf(table: Table<Bamf>, { encounterId }: OfEncounter) {
  const fray = new Fray(table.scene, table.find('encounter', encounterId, 'encounterId'));
  const combatant = (id: string, field: string): Participant =>
    fray.known(table.localId('combatant', id, field), field);
  return { table, fray, combatant };
}
export type Arena = ReturnType<typeof arenaOf>;

/** Ends a command on a running fight, which goes on by itself if it has a deadline. */
export async function goOn({ table, fray }: Pick<Arena, 'table' | 'fray'>): Promise<void> {
  const { encounter } = fray;
  if (encounter.ended || encounter.fight.patience === undefined) return;
  runOn(new Fray(table.scene, encounter));
  await tidyIfEnded(table, encounter);
}

/** For a command that a combatant's player may run, as well as a game master. */
export const asItsFighter = {
  system: bamf,
  allow: PLAYERS,
  aim: atEncounter,
  authorize(table: Table, { encounterId, combatantId }: OfCombatant): void {
    const encounter = table.find('encounter', encounterId, 'encounterId');
    const { character } = findCombatant(table, encounter, combatantId, 'combatantId');
    table.requireControl(table.scene.get('character', character), 'combatantId');
  },
};
