import { refuse } from '../../../../kernel/rules/refusal';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import { requireCan } from '../character/readiness';
import { baseSkill, scoreOf } from '../character/scores';
import { check } from '../skills/check';
import type { Difficulty } from '../skills/difficulty';
import { findSkill, type FoundSkill } from '../skills/find';
import type { BamfCharacter, BamfScene } from '../types';
import { contest, type TieRule, usualTies } from './contest';
import { checkEffort } from './effort';
import { checkScore, ownScore } from './score-check';

// The checks and contests that a character sets out to make, as against those that a rule forces. Each is refused to one
// who is in no state for it, and costs what any effort does.

const BODILY_SCORES = ['strength', 'agility'];

/** Appendix D counts these as athletics too. */
const RESTFUL = ['athletics.fishing', 'athletics.meditation'];

const isStrenuous = ({ key, ability }: FoundSkill): boolean =>
  (/^(athletics|combat)\./.test(key) && !RESTFUL.includes(key)) || ability === 'strength' || ability === 'endurance';

/** The key of a score that the character can put to use now. */
export function usableScore(
  scene: BamfScene,
  character: BamfCharacter,
  wanted: string,
  field: string,
  scoreField: string,
): string {
  requireCan(scene, character, 'RESIST', field);
  const ability = ownScore(scene, character, wanted, scoreField);
  // To others, helplessness is as secret as the sheet.
  if (BODILY_SCORES.includes(ability) && readsSheet(scene.sight, character.id))
    requireCan(scene, character, 'USE_BODY', field);
  return ability;
}

export function attemptScore(
  scene: BamfScene,
  character: BamfCharacter,
  wanted: string,
  difficulty: Difficulty,
): boolean {
  const ability = usableScore(scene, character, wanted, 'characterId', 'ability');
  const success = checkScore(scene, character, ability, { difficulty });
  if (BODILY_SCORES.includes(ability)) checkEffort(scene, character, true);
  return success;
}

/** Without the skill, the character tries at the base skill of its governing ability. */
export function checkSkill(
  scene: BamfScene,
  character: BamfCharacter,
  wanted: { skill: string; ability?: string | null | undefined },
  difficulty: Difficulty,
): boolean {
  requireCan(scene, character, 'ACT');
  const skill = findSkill(scene, character.sheet, wanted, '');
  if (isStrenuous(skill)) requireCan(scene, character, 'USE_BODY');
  const score = scoreOf(character.sheet, skill.ability);
  const rating = skill.rating ?? (score === null ? null : baseSkill(score));
  if (rating === null) {
    refuse(
      'RULE_VIOLATION',
      'skill',
      `${scene.nameOf(character)} has neither ${skill.name} nor the ${skill.ability} score behind it.`,
    );
  }
  const outcome = check(scene, character, rating, difficulty);
  scene.emit({
    type: 'SKILL_CHECKED',
    actor: character.id,
    name: skill.name,
    untrained: skill.rating === null,
    difficulty,
    ...outcome,
  });
  checkEffort(scene, character, isStrenuous(skill));
  return outcome.success;
}

export interface Challenge {
  ability: string;
  opponentAbility?: string | null | undefined;
  ties?: TieRule | null | undefined;
}

/** It costs the opponent no effort, or a player could wear anyone down by challenging them. */
export function challenge(
  scene: BamfScene,
  character: BamfCharacter,
  opponent: BamfCharacter,
  wanted: Challenge,
): void {
  const ability = usableScore(scene, character, wanted.ability, 'characterId', 'ability');
  requireCan(scene, character, 'ACT');
  const opposed = usableScore(scene, opponent, wanted.opponentAbility ?? ability, 'opponentId', 'opponentAbility');
  contest(
    scene,
    { character, ability },
    { character: opponent, ability: opposed },
    wanted.ties ?? usualTies(ability, opposed),
  );
  checkEffort(scene, character, BODILY_SCORES.includes(ability));
}
