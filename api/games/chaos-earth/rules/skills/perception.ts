import { explain, inEffect, type Modifier, sum, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { lookUp } from '../../../../kernel/rules/text/names';
import { requireCan } from '../character/readiness';
import { affinityFor, skillsOf } from '../character/sheet';
import { tagFinder } from '../tags';
import type { ChaosCharacter, ChaosScene, Given } from '../types';

const TARGETS = {
  EASY: 'easyPerception',
  MODERATE: 'moderatePerception',
  HARD: 'hardPerception',
  VERY_HARD: 'veryHardPerception',
} as const;
export type Difficulty = keyof typeof TARGETS;

const PERCENT_PER_POINT = 30;
const AFFINITY_BONUS = { MINOR: 1, MAJOR: 2 };

export type WatchChoice = Given<{ paranoia: number; skill: string; remove: boolean }>;

/** Puts the token down, or takes it up. */
export function setWatch(scene: ChaosScene, character: ChaosCharacter, choice: WatchChoice): void {
  requireCan(scene, { character }, choice.remove ? 'KEEP_TOKENS' : 'ACT');
  const { sheet, id } = character;
  if (choice.remove && (choice.paranoia != null || choice.skill != null))
    refuse('BAD_USER_INPUT', 'remove', 'A token that is taken up has no paranoia or skill.');
  const skills = skillsOf(sheet, scene.campaign.settings);
  const skill =
    choice.skill == null ? null : lookUp(skills, choice.skill, 'known skill', 'skill', scene.campaign.settings.skills);
  sheet.watch = choice.remove ? null : { paranoia: choice.paranoia ?? 0, skill: skill?.key ?? null };
  scene.emit({
    type: 'WATCH_SET',
    actor: id,
    watch: sheet.watch && { ...sheet.watch, skill: skill?.name ?? null },
    secrets: [{ kind: 'sheet', id }],
  });
}

export type PerceptionRoll = { difficulty: Difficulty } & Given<{
  tags: string[];
  skillIrrelevant: boolean;
  modifiers: Modifier[];
}>;

/** "Perception". An affinity counts if it bears on the skill in use, or on one of the game master's `tags`. */
export function rollPerception(scene: ChaosScene, character: ChaosCharacter, request: PerceptionRoll): boolean {
  requireCan(scene, { character }, 'ACT');
  const { settings } = scene.campaign;
  const { sheet, id } = character;
  const skill = request.skillIrrelevant
    ? undefined
    : skillsOf(sheet, settings).find(({ key }) => key === sheet.watch?.skill);
  const findTag = tagFinder(
    settings,
    sheet.affinities.map(({ key }) => key),
  );
  const affinity = affinityFor(sheet, [
    ...(request.tags ?? []).map((tag, index) => findTag(tag, `tags.${index}`).key),
    ...(skill ? [skill.key, ...skill.tags] : []),
  ]);
  const modifiers = inEffect(
    { name: 'perception', amount: sheet.bonuses.perception },
    { name: 'paranoia', amount: sheet.watch?.paranoia ?? 0 },
    { name: skill?.name ?? '', amount: Math.max(0, Math.floor((skill?.percent ?? 0) / PERCENT_PER_POINT)) },
    { name: 'affinity', amount: affinity ? AFFINITY_BONUS[affinity] : 0 },
    ...(request.modifiers ?? []).map(({ name, amount }) => ({ name, amount })),
  );
  const target = settings.figures[TARGETS[request.difficulty]];
  const thrown = scene.roll('PERCEPTION', 1, 20, { by: id });
  const success = sum(thrown.faces) + sumOf(modifiers) >= target;
  const roll = explain(thrown, success ? 'notices' : 'notices nothing', { modifiers, target });
  scene.emit({ type: 'PERCEPTION_CHECKED', actor: id, skill: skill?.name ?? null, success, roll });
  return success;
}
