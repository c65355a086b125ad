import { explain, inEffect, type Modifier, sum, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { spoken } from '../../../../kernel/rules/text/wording';
import { rollPenalties } from '../character/vitals';
import type { BamfCharacter, BamfScene } from '../types';
import { DIFFICULTIES, type Difficulty } from './difficulty';
import type { Check } from './events';

/** A percentile roll that must not exceed the rating. A natural 01 always succeeds and a natural 00 always fails. */
export function check(
  scene: BamfScene,
  character: BamfCharacter,
  rating: number,
  difficulty: Difficulty = 'AVERAGE',
  extra: Modifier[] = [],
): Check {
  const step = DIFFICULTIES[difficulty];
  if (!step) return { success: true, roll: null };
  const name = spoken(difficulty);
  const modifiers = inEffect({ name, amount: step.toRoll }, ...extra, ...rollPenalties(character.sheet));
  const target = rating + step.toSkill;
  const thrown = scene.roll('CHECK', 1, 100, { by: character.id });
  const natural = sum(thrown.faces);
  const byNumbers = natural + sumOf(modifiers) <= target;
  const success = natural === 1 || (natural !== 100 && byNumbers);
  const result = `${success ? 'success' : 'failure'}${success === byNumbers ? '' : `, as a natural ${natural} always is`}`;
  return {
    success,
    roll: explain(thrown, result, { modifiers, target, targetModifiers: inEffect({ name, amount: step.toSkill }) }),
  };
}
