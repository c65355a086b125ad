import { type Weapon, weaponsOf } from '../items/item';
import type { Participant } from './participant';

// A hand weapon that is thrown stays on the sheet, and is out of reach until its owner leaves the fight.

/** With the last of a stack, the hand is empty. */
export function markThrown({ fighter: { thrown } }: Participant, weapon: Weapon): void {
  thrown.push(weapon.id);
  if (thrown.filter((id) => id === weapon.id).length >= weapon.quantity) weapon.equipped = false;
}

export function recoverThrown({ fighter, character }: Participant): void {
  for (const weapon of weaponsOf(character.sheet)) if (fighter.thrown.includes(weapon.id)) weapon.equipped = true;
}
