import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { atMostOne, lookUp, matching } from '../../../../kernel/rules/text/names';
import { requireCan } from '../character/readiness';
import { affinityFor, skillsOf } from '../character/sheet';
import { secondChance } from '../gems/gems';
import type { ChaosCharacter, ChaosScene, Given } from '../types';
import { chanceOf, type Circumstance } from './chance';

export type SkillRoll = { skill: string } & Given<{
  modifiers: Circumstance[];
  timeToCheck: boolean;
  rerollWithGem: boolean;
}>;

/** "Skill Rolls". Checking one's work is free, so it comes before a gem. */
export function checkSkill(scene: ChaosScene, character: ChaosCharacter, request: SkillRoll): boolean {
  requireCan(scene, { character }, 'ACT');
  const { settings } = scene.campaign;
  const { sheet, id } = character;
  const skill =
    atMostOne(matching(skillsOf(sheet, settings), request.skill, settings.skills), request.skill, 'skill', 'skill') ??
    lookUp(settings.skills, request.skill, 'skill', 'skill');
  if (request.timeToCheck) requireCan(scene, { character }, 'TAKE_TIME', 'timeToCheck');
  const payForReroll = secondChance(scene, character, request.rerollWithGem);
  const { percent, parts } = chanceOf(sheet, skill, request.modifiers ?? [], settings);

  function attempt(checking: boolean): boolean {
    const thrown = scene.roll('CHECK', 1, 100, { by: id });
    const face = sum(thrown.faces);
    const success = face <= percent && face < 100;
    const roll = explain(thrown, success ? 'success' : 'failure', { target: percent, targetModifiers: parts });
    scene.emit({ type: 'SKILL_CHECKED', actor: id, skill: skill.name, checking, success, roll });
    return success;
  }
  return attempt(false) || (request.timeToCheck === true && attempt(true)) || (payForReroll() && attempt(false));
}

/** The longest odds that an affinity to Luck makes even. */
const LUCK_REACH = { MAJOR: 100, MINOR: 10 };

/** Whether something with a chance of one in `oneIn` befalls the character, for good or ill. */
export function rollLuck(scene: ChaosScene, character: ChaosCharacter, oneIn: number, reason: string | null): boolean {
  requireCan(scene, { character }, 'BE_REACHED');
  const luck = affinityFor(character.sheet, ['luck']);
  const sides = luck && oneIn <= LUCK_REACH[luck] ? 2 : oneIn;
  const thrown = scene.roll('LUCK', 1, sides, { by: character.id });
  const success = sum(thrown.faces) === 1;
  const roll = explain(thrown, success ? 'it happens' : 'it does not happen', { target: 1 });
  scene.emit({ type: 'LUCK_CHECKED', actor: character.id, oneIn, reason, success, roll });
  return success;
}
