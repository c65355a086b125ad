import { refuse } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import type { Sheet } from '../character/sheet';
import { checkEffort } from '../checks/effort';
import { wield } from '../combat/wielding';
import { check } from '../skills/check';
import type { BamfCharacter, BamfScene } from '../types';
import { masteryOf } from './artistry';
import { BREAKABLE, type Tier, TIERS } from './moves';

/** "Break Stuff Path": seconds of concentration, by how many tiers the task is below the artist's best. */
const CONCENTRATION = [60, 45, 15, 5, 0];

export const breakableAt = (tier: Tier): string => BREAKABLE[TIERS.indexOf(tier)] ?? '';

/** Undefined for a task that is beyond the character. */
export const breakingTime = (sheet: Sheet, tier: Tier): number | undefined =>
  CONCENTRATION[masteryOf(sheet, 'breaking') - TIERS.indexOf(tier) - 1];

export const cannotBreak = (name: string, tier: Tier): string =>
  `${name} has not gone far enough on the Break Stuff Path to break ${breakableAt(tier)}.`;

/** The book speaks of an attempt and names no roll; ours is a check of the art. */
export function attemptBreak(scene: BamfScene, character: BamfCharacter, tier: Tier): void {
  scene.emit({
    type: 'BREAK_ATTEMPTED',
    actor: character.id,
    thing: breakableAt(tier),
    seconds: breakingTime(character.sheet, tier) ?? 0,
    ...check(scene, character, wield(character.sheet, null).rating),
  });
}

export function breakStuff(scene: BamfScene, character: BamfCharacter, tier: Tier): void {
  requireCan(scene, character, 'USE_BODY');
  const name = scene.nameOf(character);
  if (character.encounter !== null)
    refuse(
      'RULE_VIOLATION',
      'characterId',
      `${name} is in a running encounter, where breaking is an action to declare.`,
    );

  if (breakingTime(character.sheet, tier) === undefined) refuse('RULE_VIOLATION', 'tier', cannotBreak(name, tier));
  attemptBreak(scene, character, tier);
  checkEffort(scene, character, true);
}
