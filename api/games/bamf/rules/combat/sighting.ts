import type { MonsterTrait } from '../catalog/monsters';
import type { Sheet } from '../character/sheet';
import { hasStatus } from '../effects/workings';
import { hasFeat } from '../martial-arts/artistry';
import { checkLatent } from '../special-abilities/activation';
import type { CombatContext } from './context';
import type { Participant } from './participant';

/** The latent abilities that may hide their owner from one kind of creature. */
const OVERLOOKED_BY = new Map<string, MonsterTrait>([
  ['invisibility-to-undead', 'UNDEAD'],
  ['ignored-by-spirit-creatures', 'SEES_SPIRITS'],
]);

/** Only a spirit sees one who has no body. The invisible are also found by Detect Invisibility, and by one who needs no eyes. */
export function canSee(seer: Sheet, other: Sheet): boolean {
  if (seer.creature?.traits.includes('SEES_SPIRITS')) return true;
  if (other.body?.kind === 'NONE') return false;
  return !hasStatus(other, 'INVISIBLE') || hasStatus(seer, 'SEES_INVISIBLE') || hasFeat(seer, 'FIGHTS_BLIND');
}

/** Rolled for each attack as it is about to land. */
export function overlooks({ scene }: CombatContext, attacker: Participant, { character }: Participant): boolean {
  const { creature } = attacker.character.sheet;
  if (!creature || !scene.campaign.settings.specialAbilities) return false;
  return character.sheet.specialAbilities.some((ability) => {
    const kind = OVERLOOKED_BY.get(ability.key);
    return kind !== undefined && creature.traits.includes(kind) && checkLatent(scene, character, ability);
  });
}
