import { BATTLE_DICE } from '../campaign/catalog';
import type { Figures } from '../campaign/settings';
import type { Sheet, Skill } from '../character/sheet';
import { WEEK } from '../scales';
import type { DiceCharacter, DiceScene } from '../types';
import { tellOfPool } from './pool';

export const fadingSkills = ({ skills }: Sheet, { battleDiceFade }: Figures): Skill[] =>
  skills.filter(({ key, rank }) => rank > 0 && (key !== BATTLE_DICE || battleDiceFade));

const onsetOf = ({ difficulty }: Skill): number => (10 * WEEK) / difficulty;

export const secondsToFade = (skill: Skill): number => Math.max(1, onsetOf(skill) - skill.idleSeconds);

/** "Forgetting": a point at the onset, and one for each idle week after it. */
export function forget(scene: DiceScene, character: DiceCharacter, skill: Skill, seconds: number): void {
  const overdue = skill.idleSeconds + seconds - onsetOf(skill);
  const points = overdue < 0 ? 0 : 1 + Math.floor(overdue / WEEK);
  // Each point puts the count back a week, so that the next is due at the onset again.
  skill.idleSeconds += seconds - points * WEEK;
  skill.forgotten += points;
  if (points > 0) tellOfPool(scene, character, skill, 'FADED');
}
