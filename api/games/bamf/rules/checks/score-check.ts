import type { Modifier } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import { requireCan } from '../character/readiness';
import { scoreOf } from '../character/scores';
import { abilitiesOf, findScore } from '../settings';
import { check } from '../skills/check';
import { DIFFICULTIES, type Difficulty } from '../skills/difficulty';
import type { BamfCharacter, BamfScene } from '../types';

/** Stands in where a rule calls for a score that a sheet was made without. */
const AVERAGE = 50;
/** "Perception" makes it easier for a large group without saying how large, or by how much. */
const LARGE_GROUP = 5;

export const scoreOrAverage = ({ sheet }: BamfCharacter, ability: string): number => scoreOf(sheet, ability) ?? AVERAGE;

export const scoreName = (scene: BamfScene, ability: string): string =>
  abilitiesOf(scene.campaign.settings).find(({ key }) => key === ability)?.name ??
  ability.charAt(0).toUpperCase() + ability.slice(1);

/** The key of a score, from its key or name. That the character lacks it is refused only to one who reads the sheet. */
export function ownScore(scene: BamfScene, character: BamfCharacter, wanted: string, field: string): string {
  const { key, name } = findScore(scene.campaign.settings, wanted, field);
  if (scoreOf(character.sheet, key) === null && readsSheet(scene.sight, character.id))
    refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} has no ${name} score.`);
  return key;
}

interface Occasion {
  /** Completes "checks Control …", as in "to hit". */
  why?: string;
  difficulty?: Difficulty;
  extra?: Modifier[];
}

/** "Ability Scores": a percentile roll against the full score. */
export function checkScore(
  scene: BamfScene,
  character: BamfCharacter,
  ability: string,
  { why, difficulty = 'AVERAGE', extra = [] }: Occasion = {},
): boolean {
  const outcome = check(scene, character, scoreOrAverage(character, ability), difficulty, extra);
  scene.emit({
    type: 'SCORE_CHECKED',
    actor: character.id,
    name: scoreName(scene, ability),
    why: why ?? null,
    difficulty,
    ...outcome,
  });
  return outcome.success;
}

/** "Perception": one Wisdom check for the whole group, by its wisest member. */
export function checkPerception(scene: BamfScene, group: readonly BamfCharacter[], difficulty: Difficulty): void {
  group.forEach((character, index) => {
    requireCan(scene, character, 'RESIST', `characterIds.${index}`);
  });
  const wisdom = ({ sheet }: BamfCharacter) => scoreOf(sheet, 'wisdom') ?? 0;
  const [wisest] = group.toSorted((a, b) => wisdom(b) - wisdom(a));
  if (!wisest || wisdom(wisest) === 0)
    refuse('RULE_VIOLATION', 'characterIds', 'Nobody in the group has a Wisdom score.');
  const steps = Object.keys(DIFFICULTIES).filter((step): step is Difficulty => step !== 'EXTREMELY_EASY');
  const eased = group.length >= LARGE_GROUP ? (steps[steps.indexOf(difficulty) - 1] ?? difficulty) : difficulty;
  const why =
    group.length > 1
      ? `to notice something, for the group${eased === difficulty ? '' : ', which is large enough to make it a step easier'}`
      : 'to notice something';
  checkScore(scene, wisest, 'wisdom', { why, difficulty: eased });
}
