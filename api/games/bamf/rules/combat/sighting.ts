import type { MonsterTrait } from '../catalog/monsters';
import type { Sheet } from '../character/sheet';
import { hasStatus, type Status } from '../effects/workings';
import { hasFeat } from '../martial-arts/artistry';
import { latentAtWork } from '../special-abilities/latents';
import type { CombatContext } from './context';
import type { Participant } from './participant';

/** The statuses that may hide their bearer from one kind of creature. */
const OVERLOOKED_BY: [MonsterTrait, Status][] = [
  ['UNDEAD', 'OVERLOOKED_BY_UNDEAD'],
  ['SEES_SPIRITS', 'OVERLOOKED_BY_SPIRITS'],
];

/**
 * Only one who sees spirits sees one who has no body. The invisible are also found by Detect Invisibility and, unless
 * they are silent too, by one who needs no eyes.
 */
export function canSee(seer: Sheet, other: Sheet): boolean {
  if (seer.creature?.traits.includes('SEES_SPIRITS')) return true;
  if (other.body?.kind === 'NONE') return hasStatus(seer, 'SEES_SPIRITS');
  if (!hasStatus(other, 'INVISIBLE') || hasStatus(seer, 'SEES_INVISIBLE')) return true;
  return hasFeat(seer, 'FIGHTS_BLIND') && !hasStatus(other, 'SILENT');
}

/** Rolled for each attack as it is about to land. */
export function overlooks({ scene }: CombatContext, attacker: Participant, { character }: Participant): boolean {
  const { creature } = attacker.character.sheet;
  if (!creature) return false;
  return OVERLOOKED_BY.some(
    ([kind, status]) =>
      creature.traits.includes(kind) &&
      (hasStatus(character.sheet, status) || latentAtWork(scene, character, status) !== undefined),
  );
}
