import { requireInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { spoken } from '../../../../kernel/rules/text/wording';
import { figuresOf } from '../campaign/catalog';
import type { DiceCharacter, DiceScene } from '../types';
import { conditionOf } from './sheet';

export function requireAwake(scene: DiceScene, character: DiceCharacter, field = 'characterId'): void {
  requireInPlay(scene, character, field);
  const condition = conditionOf(character.sheet, figuresOf(scene));
  if (condition !== 'CONSCIOUS') refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} is ${spoken(condition)}.`);
}

export function requireAtLeisure(scene: DiceScene, character: DiceCharacter, advice: string): void {
  requireAwake(scene, character);
  if (character.encounter !== null)
    refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} is in an encounter; ${advice}.`);
}
