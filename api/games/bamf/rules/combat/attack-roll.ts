import {
  explain,
  type ExplainedRoll,
  inEffect,
  type Modifier,
  sum,
  sumOf,
} from '../../../../kernel/rules/dice/explained-roll';
import { rollPenalties } from '../character/vitals';
import { endEffect, endOn } from '../effects/course';
import { amountOf, endingOn, totalOf } from '../effects/workings';
import type { BamfScene } from '../types';
import { categoryName, categoryOf, CRITICAL, MISS } from './attack-chart';
import type { Participant } from './participant';
import { isMelee, type Wielded } from './wielding';

/** What the chart, or whatever stands in for it, gave an attack. */
export interface Aimed {
  /** The one that counts comes first. */
  rolls: [ExplainedRoll, ...ExplainedRoll[]];
  category: number;
  ignoresArmor?: boolean;
  /** It can be neither evaded nor met with a defense. */
  sure?: boolean;
}

/** Reads a percentile roll off the chart. A natural 01 always scores, and a natural 00 never does. */
export function readChart(rating: number, natural: number, modifiers: readonly Modifier[], highest = CRITICAL) {
  const byNumbers = Math.min(highest, categoryOf(rating, natural + sumOf(modifiers)));
  const category = natural === 100 ? MISS : Math.max(byNumbers, natural === 1 ? 1 : MISS);
  const why = category === byNumbers ? '' : `, as a natural ${natural} always ${natural === 1 ? 'hits' : 'misses'}`;
  return { category, result: categoryName(category) + why };
}

function spendAid(scene: BamfScene, { character }: Participant, wielded: Wielded): Modifier[] {
  const { sheet } = character;
  if (sheet.effects.length === 0) return [];
  const figure = isMelee(wielded) ? 'MELEE_SKILL' : 'MISSILE_SKILL';
  const amount = totalOf(sheet, figure);
  for (const aid of endingOn(sheet, 'USE')) if (amountOf(aid.does, figure) !== 0) endEffect(scene, character, aid);
  endOn(scene, character, 'ATTACK');
  return inEffect({ name: 'aid', amount });
}

/** "Attacking". Caution doubles the roll before anything is added, and an ability that aids it is used up. */
export function rollAttack(
  scene: BamfScene,
  attacker: Participant,
  wielded: Wielded,
  extra: Modifier[] = [],
  targetModifiers = spendAid(scene, attacker, wielded),
): Aimed {
  const { character, fighter } = attacker;
  const target = Math.max(1, Math.min(100, wielded.rating + sumOf(targetModifiers)));

  const thrown = scene.roll('ATTACK', 1, 100, { by: character.id });
  const natural = sum(thrown.faces);
  const modifiers = inEffect(
    { name: 'caution', amount: fighter.stance?.kind === 'CAUTIOUS' ? natural : 0 },
    ...extra,
    ...rollPenalties(character.sheet),
  );
  const { category, result } = readChart(target, natural, modifiers, wielded.row?.length);
  return { rolls: [explain(thrown, result, { modifiers, target, targetModifiers })], category };
}
