import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import type { RollPurpose } from '../../../../kernel/rules/dice/rolls';
import { entryAt, entryFor, figuresOf } from '../campaign/catalog';
import { ATTRIBUTE_GROUPS } from '../campaign/entries';
import { scoreOf, setScore } from '../character/sheet';
import { checkDie, rung, type Tier, TIERS } from '../scales';
import type { DiceCharacter, DiceScene } from '../types';
import { SkillRoll, type Stakes } from './pool';

export interface Trial {
  attribute: string;
  tier: Tier;
  reason: string | null;
  purpose?: RollPurpose;
  /** False where an exact roll earns no self growth. */
  counts?: boolean;
}

export interface Check {
  total: number;
  passed: boolean;
  exact: boolean;
  /** By how much the roll is above the attribute. */
  overshoot: number;
}

/** "Stat Checks". */
export function checkAttribute(scene: DiceScene, character: DiceCharacter, trial: Trial): Check {
  const { attribute, tier, reason, purpose = 'CHECK', counts = true } = trial;
  const score = scoreOf(character.sheet, attribute);
  const thrown = scene.roll(purpose, 3, checkDie(tier), { by: character.id });
  const total = sum(thrown.faces);
  const [passed, exact] = [total <= score, total === score];
  const rolls = [explain(thrown, exact ? 'exact success' : passed ? 'success' : 'failure', { target: score })];
  const subject = entryAt(scene, 'attributes', attribute)?.name ?? attribute;
  scene.emit({ type: 'ATTRIBUTE_CHECKED', actor: character.id, subject, tier, reason, passed, rolls });
  if (exact && counts) growSelf(scene, character, attribute);
  return { total, passed, exact, overshoot: total - score };
}

function growSelf(scene: DiceScene, character: DiceCharacter, key: string): void {
  const { sheet, id } = character;
  const { growthTiers, attributeCap } = figuresOf(scene);
  const attribute = entryAt(scene, 'attributes', key);
  const score = scoreOf(sheet, key) + 1;
  if (!attribute || score > attributeCap) return;
  const tier = rung(growthTiers, ATTRIBUTE_GROUPS.indexOf(attribute.group));
  const trial: Trial = { attribute: key, tier, reason: 'self growth', purpose: 'IMPROVEMENT', counts: false };
  if (!checkAttribute(scene, character, trial).passed) return;
  setScore(sheet, key, score);
  scene.emit({ type: 'ATTRIBUTE_GREW', actor: id, attribute: attribute.name, score, secrets: [{ kind: 'sheet', id }] });
}

export interface SkillTrial {
  skill: string;
  tier: Tier;
  reason: string | null;
  stakes: Stakes;
}

export function checkSkill(
  scene: DiceScene,
  character: DiceCharacter,
  { skill, tier, reason, stakes }: SkillTrial,
): boolean {
  const { key, name } = entryFor(scene, 'skills', skill, 'skill');
  const target = rung(figuresOf(scene).skillTargets, TIERS.indexOf(tier));
  const roll = new SkillRoll(scene, character, key, 'CHECK', stakes);
  const passed = roll.passes((total) => total > target);
  const rolls = roll.explained(passed ? 'success' : 'failure', { target });
  scene.emit({ type: 'SKILL_CHECKED', actor: character.id, subject: name, tier, reason, passed, rolls });
  roll.tellChanges();
  return passed;
}
