import { refuse } from '../../../../kernel/rules/refusal';
import { entryFor } from '../campaign/catalog';
import { requireAble } from '../character/readiness';
import { checkDie, type Tier } from '../scales';
import type { DiceCharacter, DiceScene, Given } from '../types';
import { checkAttribute } from './checks';
import { SkillRoll } from './pool';

export type Terms = Given<{
  skill: string;
  opponentSkill: string;
  attribute: string;
  opponentAttribute: string;
  tier: Tier;
}>;

/** After so many ties in a row, a match is drawn. */
export const MOST_TIES = 10;

/** One side's roll. Of two, the higher `number` wins. `against` is given the other's, once both are known. */
type Effort = () => { number: number; against?: (other: number) => void };

function bout(ours: Effort, theirs: Effort): number {
  const [first, second] = [ours(), theirs()];
  first.against?.(second.number);
  second.against?.(first.number);
  return first.number - second.number;
}

/** "Matches". */
export function holdMatch(scene: DiceScene, first: DiceCharacter, second: DiceCharacter, terms: Terms): void {
  if (first === second) refuse('BAD_USER_INPUT', 'opponentId', 'A match takes two.');
  requireAble(scene, first, 'CHECK');
  requireAble(scene, second, 'CHECK', 'opponentId');
  const [ours, theirs] = effortsOf(scene, first, second, terms);
  let lead = 0;
  for (let ties = 0; lead === 0 && ties < MOST_TIES; ties++) lead = bout(ours, theirs);
  const [winner, loser] = lead < 0 ? [second, first] : [first, second];
  scene.emit({ type: 'MATCH_DECIDED', actor: winner.id, target: loser.id, drawn: lead === 0 });
}

function effortsOf(scene: DiceScene, first: DiceCharacter, second: DiceCharacter, terms: Terms): [Effort, Effort] {
  const { skill, opponentSkill, attribute, opponentAttribute, tier } = terms;
  if (skill != null && attribute == null && opponentAttribute == null)
    return [bySkill(scene, first, skill, 'skill'), bySkill(scene, second, opponentSkill ?? skill, 'opponentSkill')];
  if (attribute == null || skill != null || opponentSkill != null)
    refuse('BAD_USER_INPUT', 'skill', 'A match is of skills or of attributes.');
  return [
    byAttribute(scene, first, attribute, tier ?? 'EASY', 'attribute'),
    byAttribute(scene, second, opponentAttribute ?? attribute, tier ?? 'EASY', 'opponentAttribute'),
  ];
}

function bySkill(scene: DiceScene, character: DiceCharacter, wanted: string, field: string): Effort {
  const { key, name } = entryFor(scene, 'skills', wanted, field);
  return () => {
    const roll = new SkillRoll(scene, character, key, 'CONTEST');
    scene.emit({ type: 'SKILL_MATCHED', actor: character.id, subject: name, rolls: roll.explained('in a match') });
    return {
      number: roll.disaster ? -1 : roll.total,
      against(other) {
        roll.recallIfShort((total) => total > other);
        roll.tellChanges();
      },
    };
  };
}

/** An exact roll wins. Otherwise the higher roll does, even one that is over its attribute. */
function byAttribute(scene: DiceScene, character: DiceCharacter, wanted: string, tier: Tier, field: string): Effort {
  const { key } = entryFor(scene, 'attributes', wanted, field);
  return () => {
    const check = checkAttribute(scene, character, { attribute: key, tier, reason: 'a match', purpose: 'CONTEST' });
    return { number: check.total + (check.exact ? 3 * checkDie(tier) : 0) };
  };
}
