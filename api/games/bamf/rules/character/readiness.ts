import { requireInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { spoken } from '../../../../kernel/rules/text/wording';
import { hasStatus, isHelpless } from '../effects/workings';
import type { BamfCharacter, BamfScene } from '../types';
import type { Sheet } from './sheet';

export function requireConscious(scene: BamfScene, character: BamfCharacter, field = 'characterId'): void {
  requireInPlay(scene, character, field);
  const { state } = character.sheet.condition;
  if (state !== 'CONSCIOUS')
    refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} is ${spoken(state)} and cannot act.`);
}

/** Awake, and neither held nor laid low by a side effect. One who is helpless can still resist. */
export function requireAble(scene: BamfScene, character: BamfCharacter, field = 'characterId'): void {
  requireConscious(scene, character, field);
  if (isHelpless(character.sheet))
    refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} is helpless and cannot act.`);
}

export const isBodiless = (sheet: Sheet): boolean => sheet.body?.kind === 'NONE' || hasStatus(sheet, 'OUT_OF_BODY');
