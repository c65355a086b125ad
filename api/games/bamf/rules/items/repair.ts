import { requireUnarchived } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import { checkSkill } from '../checks/attempts';
import type { Difficulty } from '../skills/difficulty';
import type { BamfCharacter, BamfScene } from '../types';
import { tellOwner } from './announcing';
import { itemOf } from './stacks';

export interface Repair {
  itemId: string;
  points?: number | null;
  /** Without one, the repair simply happens. */
  check: { mender: BamfCharacter; skill: string; difficulty: Difficulty } | null;
}

/** "Armor" and "Shields": soak is lost "until it is repaired". How, the book leaves to the game master. */
export function repairItem(scene: BamfScene, character: BamfCharacter, { itemId, points, check }: Repair): void {
  requireUnarchived(scene, character, 'characterId');
  const item = itemOf(scene, character, itemId, 'itemId');
  if (item.wear === 0) refuse('RULE_VIOLATION', 'itemId', `${item.name} needs no repair.`);
  if (check) requireCan(scene, check.mender, 'USE_BODY', check.mender === character ? 'characterId' : 'menderId');
  const botched = check !== null && !checkSkill(scene, check.mender, { skill: check.skill }, check.difficulty);
  const mended = botched ? 0 : Math.min(points ?? item.wear, item.wear);
  item.wear -= mended;
  const soak = 'soak' in item ? item.soak : null;
  tellOwner(scene, character, { type: 'ITEM_REPAIRED', name: item.name, mended, wear: item.wear, soak });
}
