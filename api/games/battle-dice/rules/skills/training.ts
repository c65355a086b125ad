import { refuse } from '../../../../kernel/rules/refusal';
import { counted } from '../../../../kernel/rules/text/wording';
import { entryFor, figuresOf } from '../campaign/catalog';
import type { SkillDefinition } from '../campaign/entries';
import { requireAble } from '../character/readiness';
import { scoreOf, type Sheet, type Skill, skillOf } from '../character/sheet';
import { DIE_SIZES, rung, TIERS } from '../scales';
import type { DiceCharacter, DiceScene } from '../types';
import { checkAttribute } from './checks';
import type { Method } from './events';
import { addDie, MOST_DICE, tellOfPool } from './pool';

const TEACHING = 'teaching';
const MULTIPLIERS: Record<Method, number> = { ALONE: 1, TEACHER: 2, CLASS: 3 };

const startingDie = (difficulty: number): number => rung(DIE_SIZES, DIE_SIZES.length - difficulty);

export const newSkill = ({ key, name, difficulty }: SkillDefinition, rank: number): Skill => ({
  key,
  name,
  difficulty,
  rank,
  dice: Array.from({ length: Math.min(rank, MOST_DICE) }, () => startingDie(difficulty)),
  progress: 0,
  aptitudeFailed: false,
  keepWindow: 0,
  shrunk: false,
  proven: false,
  clumpCost: 2,
  idleSeconds: 0,
  forgotten: 0,
  recalled: false,
});

export const weeklyLearningPoints = (sheet: Sheet): number =>
  Math.max(1, Math.floor(scoreOf(sheet, 'intelligence') / 2));

/** "High Levels", with the best of the "Related Skills". */
export function costOfNextRank(sheet: Sheet, skill: Skill, related: readonly string[]): number {
  const helps = sheet.skills
    .filter(({ key, rank, difficulty }) => related.includes(key) && rank > skill.rank && difficulty < skill.difficulty)
    .map(({ difficulty }) => difficulty);
  return (skill.rank + 1) * (skill.difficulty - Math.max(0, ...helps));
}

export interface Lesson {
  skill: string;
  learningPoints: number;
  method: Method;
  /** A character, or the rank of a teacher who has no sheet. */
  teacher: DiceCharacter | number | null;
}

/** The learning points that are `left` this week, and those that the next rank is still `wanting` by this method. */
export function termsOfLesson(sheet: Sheet, definition: SkillDefinition, method: Method) {
  const skill = skillOf(sheet, definition.key) ?? newSkill(definition, 0);
  const left = Math.max(0, weeklyLearningPoints(sheet) - sheet.learningSpent);
  const cost = costOfNextRank(sheet, skill, definition.related);
  return { skill, left, cost, wanting: Math.max(0, Math.ceil((cost - skill.progress) / MULTIPLIERS[method])) };
}

export function train(scene: DiceScene, character: DiceCharacter, lesson: Lesson): void {
  requireAble(scene, character, 'SPEND_LEISURE');
  const { sheet, id } = character;
  const { learningPoints, method } = lesson;
  const definition = entryFor(scene, 'skills', lesson.skill, 'skill');
  const { skill, left, cost, wanting } = termsOfLesson(sheet, definition, method);
  requireTeaching(scene, character, skill, lesson);
  const object = (message: string) => refuse('RULE_VIOLATION', 'learningPoints', message);
  if (learningPoints > left) object(`That is ${counted(learningPoints, 'learning point')}; ${left} left this week.`);
  if (skill.aptitudeFailed) object(`The aptitude check for ${skill.name} can be tried again next week.`);
  if (learningPoints > wanting || (learningPoints === 0 && wanting > 0))
    object(`Rank ${skill.rank + 1} of ${skill.name} takes ${counted(wanting, 'more learning point')} this way.`);

  if (!sheet.skills.includes(skill)) sheet.skills.push(skill);
  sheet.learningSpent += learningPoints;
  skill.progress += learningPoints * MULTIPLIERS[method];
  skill.idleSeconds = 0;
  const { name, progress } = skill;
  const secrets = [{ kind: 'sheet', id } as const];
  scene.emit({ type: 'SKILL_TRAINED', actor: id, skill: name, learningPoints, method, progress, cost, secrets });
  if (progress < cost) return;

  const tier = rung(TIERS, skill.rank);
  skill.aptitudeFailed = !checkAttribute(scene, character, { attribute: 'intelligence', tier, reason: 'aptitude' })
    .passed;
  if (skill.aptitudeFailed) return;
  skill.rank++;
  skill.progress = 0;
  addDie(skill, startingDie(skill.difficulty));
  tellOfPool(scene, character, skill, 'LEARNED');
}

/** A player's word is not enough to make one of their characters the teacher of another, or a friend a lecturer. */
function requireTeacher(scene: DiceScene, pupil: DiceCharacter, teacher: DiceCharacter, method: Method): void {
  requireAble(scene, teacher, 'SPEND_LEISURE', 'teacherId');
  if (scene.sight.gameMaster) return;
  if (teacher.player === pupil.player)
    refuse('FORBIDDEN', 'teacherId', 'Only a game master may arrange lessons between characters of one player.');
  if (method === 'CLASS' && !skillOf(teacher.sheet, TEACHING)?.rank)
    refuse('RULE_VIOLATION', 'method', `To hold a class, ${scene.nameOf(teacher)} must have learned Teaching.`);
}

function requireTeaching(scene: DiceScene, pupil: DiceCharacter, skill: Skill, { method, teacher }: Lesson): void {
  if ((method === 'ALONE') !== (teacher === null))
    refuse('BAD_USER_INPUT', 'teacherId', 'Lessons and classes need a teacher, and training alone has none.');
  if (teacher === null) return;
  if (typeof teacher !== 'number') requireTeacher(scene, pupil, teacher, method);
  const rank = typeof teacher === 'number' ? teacher : (skillOf(teacher.sheet, skill.key)?.rank ?? 0);
  const ceiling = method === 'CLASS' ? Math.min(rank, figuresOf(scene).classCeiling) : rank;
  if (skill.rank >= ceiling)
    refuse('RULE_VIOLATION', 'method', `This teaching leads no further than rank ${ceiling} of ${skill.name}.`);
}
