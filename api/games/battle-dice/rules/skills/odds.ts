import { type CheckOdds, checkOdds, type Computation } from '../../../../kernel/rules/dice/odds';
import { refuse } from '../../../../kernel/rules/refusal';
import { entryFor } from '../campaign/catalog';
import { requireAble } from '../character/readiness';
import type { Tier } from '../scales';
import type { BattleDice, DiceCharacter, DiceScene, Given } from '../types';
import { checkAttribute, checkSkill } from './checks';

export type CheckQuestion = { tier: Tier } & Given<{ skill: string; attribute: string; mayGrow: boolean }>;

export function* oddsOfCheck(known: DiceScene, asker: DiceCharacter, asked: CheckQuestion): Computation<CheckOdds> {
  const { skill, attribute, tier, mayGrow } = asked;
  if ((skill == null) === (attribute == null))
    refuse('BAD_USER_INPUT', 'skill', 'Name a skill or an attribute, but not both.');
  requireAble(known, asker, 'CHECK');
  const odds = yield* checkOdds<BattleDice>({
    records: known.copier(),
    sight: known.sight,
    // All ones and all maximums each have a total to themselves.
    readings: { CHECK: 'TOTAL' },
    play(scene) {
      const character = scene.get('character', asker.id);
      if (skill != null)
        return checkSkill(scene, character, { skill, tier, reason: null, stakes: mayGrow ? 'GROWTH' : 'NONE' });
      const { key } = entryFor(scene, 'attributes', attribute ?? '', 'attribute');
      return checkAttribute(scene, character, { attribute: key, tier, reason: null, counts: false }).passed;
    },
  });
  return { ...odds, modifiers: odds.modifiers.filter(({ name }) => name !== 'other dice') };
}
