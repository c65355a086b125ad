import type { Sheet } from '../character/sheet';
import type { ScoreMethod, Settings } from '../settings';
import type { Fault } from './fault';
import { professionFaults } from './profession';
import { missingScores, reviewScores, type ScoreReview } from './score-methods';
import { reviewSkills, type SkillReview, skillsBelowBase } from './skill-methods';
import { type AbilityReview, reviewAbilities } from './starting-abilities';
import { type GearReview, reviewGear } from './starting-gear';

/** All that is wrong with a draft, or left to spend. */
export interface Review extends ScoreReview, SkillReview, AbilityReview, GearReview {
  scoreMethod: ScoreMethod | null;
  missingScores: string[];
  raters: number;
  skillsRanked: boolean;
  advice: string[];
}

/** A draft is held to the campaign's settings as they are now, so nothing of this is stored. */
export function reviewDraft(settings: Settings, sheet: Sheet): Review {
  const scores = reviewScores(settings, sheet);
  const skills = reviewSkills(settings, sheet);
  const abilities = reviewAbilities(settings, sheet);
  const gear = reviewGear(settings, sheet);
  return {
    ...scores,
    ...skills,
    ...abilities,
    ...gear,
    scoreMethod: sheet.creation.scoreMethod,
    missingScores: missingScores(settings, sheet),
    raters: sheet.creation.ratings.length,
    skillsRanked: sheet.creation.ranked,
    advice: skillsBelowBase(sheet).map(
      ({ name, rating, base }) => `${name} is ${rating}, but would be ${base} with no training at all.`,
    ),
    faults: [
      ...scores.faults,
      ...skills.faults,
      ...professionFaults(settings, sheet),
      ...abilities.faults,
      ...gear.faults,
    ],
  };
}

export const faultsOf = (settings: Settings, sheet: Sheet): Fault[] => reviewDraft(settings, sheet).faults;
