import type { Combatant, EncounterRecord, SystemTypes } from '../records';
import { knowsIntent, knowsOf, type Sight } from '../secrets/sight';
import type { Battlefield, RuleSystem } from '../system';
import type { StandingOrders } from './order';

/** It has neither fallen nor left. */
export function isFighting<T extends SystemTypes>(
  system: RuleSystem<T>,
  { campaign, encounter, character }: Battlefield<T>,
  combatant: Combatant,
): boolean {
  const record = character(combatant.character);
  return (
    !record.archived &&
    system.outwardState(record, campaign).condition === 'STANDING' &&
    !system.tactics?.withdrawalOf(encounter, combatant.id)
  );
}

/** Null unless the viewer knows what it means to do. An order against someone hidden from them is left out. */
export function knownOrders(
  { combatants }: EncounterRecord,
  combatant: Combatant,
  sight: Sight,
): StandingOrders | null {
  if (!knowsIntent(sight, combatant.character)) return null;
  const isKnown = (target: string) =>
    combatants.some(({ id, character }) => id === target && knowsOf(sight, character));
  const { list = [], atOnce = false } = combatant.orders ?? {};
  return { list: list.filter(({ target }) => target === null || isKnown(target)), atOnce };
}

/** The server has only paused, and will make the next decisions itself. Until it has, no person is asked for one. */
export const isResuming = ({ resumeAt }: EncounterRecord): boolean => resumeAt !== undefined;
