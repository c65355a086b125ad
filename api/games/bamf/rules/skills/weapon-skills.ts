import { fold, keyOf } from '../../../../kernel/rules/text/names';
import { type WeaponDefinition, type WeaponKind, WEAPONS } from '../catalog/weapons';
import type { Skill } from '../character/sheet';

// Appendix D lists skills for firearms and knives alone, yet Appendix G has "Long sword" and "Pistol". So a skill is for
// the weapons that its name speaks of: one of them, or a family.

type Arm = Pick<WeaponDefinition, 'key' | 'name' | 'kind'>;

const FILLERS = new Set(['combat', 'fighting', 'marksmanship', 'skill', 'throwing', 'use']);

const SYNONYMS = new Map([
  ['archery', 'bow'],
  ['fencing', 'rapier'],
  ['knive', 'knife'],
  ['pistol', 'handgun'],
  ['riflesniper', 'rifle'],
  ['sniper', 'rifle'],
  ['swordplay', 'sword'],
  ['swordsmanship', 'sword'],
]);

const FAMILIES_BY_KIND: Partial<Record<WeaponKind, string[]>> = {
  BOW: ['bow'],
  GRENADE: ['grenade'],
  HANDGUN: ['handgun'],
  RIFLE: ['rifle'],
  SHOTGUN: ['shotgun', 'rifle'],
};

/** Appendix A's "Swords and Knives" whose names do not say which they are. */
const FAMILY_BY_KEY = new Map([
  ...['cutlass', 'falchion', 'katana', 'rapier', 'scimitar', 'wakizashi'].map((key) => [key, 'sword'] as const),
  ['dagger', 'knife'],
]);

const wordsOf = (name: string): string[] => keyOf(name).split('-');

/** The same for "Long Swords" and "longsword". */
function nounOf(words: readonly string[]): string {
  const noun = fold(words.filter((word) => !FILLERS.has(word)).join(' ')).replace(/s$/, '');
  return SYNONYMS.get(noun) ?? noun;
}

/** "Battle Axe (Fantasy)" is that, a battle axe, and an axe. */
function nounsIn(name: string): string[] {
  const words = wordsOf(name.split(/[(,]/)[0] ?? name);
  return [nounOf(wordsOf(name)), ...words.map((_, from) => nounOf(words.slice(from)))];
}

const BOOK_NOUNS = new Map(
  WEAPONS.map(({ key, name }) => [
    key,
    { name, nouns: [...nounsIn(name), ...(FAMILY_BY_KEY.has(key) ? [FAMILY_BY_KEY.get(key)] : [])] },
  ]),
);

/** By its key too, so that a rapier which has been given a name is still a rapier. */
function nounsOf({ key, name, kind }: Arm): (string | undefined)[] {
  const book = BOOK_NOUNS.get(key);
  return [
    ...(book?.nouns ?? nounsIn(key)),
    ...(book?.name === name ? [] : nounsIn(name)),
    ...(FAMILIES_BY_KIND[kind] ?? []),
  ];
}

function speaksOf({ key, name }: Pick<Skill, 'key' | 'name'>, weapon: Arm): boolean {
  const nouns = nounsOf(weapon);
  // A catalog's skill keeps its key when a campaign renames it.
  const names = key.startsWith('custom.') ? [name] : [name, key.slice(key.indexOf('.') + 1)];
  return names.map((each) => nounOf(wordsOf(each))).some((noun) => noun !== '' && nouns.includes(noun));
}

/** A fight asks about the same few pairs at every blow, and comparing names is slow. */
const ANSWERS = new Map<string, boolean>();
const MOST_ANSWERS = 5_000;

export function isSkillFor(skill: Pick<Skill, 'key' | 'name'>, weapon: Arm): boolean {
  if (skill.name === weapon.name) return true;
  const question = `${skill.key}\n${skill.name}\n${weapon.key}\n${weapon.name}\n${weapon.kind}`;
  const known = ANSWERS.get(question);
  if (known !== undefined) return known;
  if (ANSWERS.size >= MOST_ANSWERS) ANSWERS.clear();
  const answer = speaksOf(skill, weapon);
  ANSWERS.set(question, answer);
  return answer;
}

/** True of Sword and a rifle, but not of Fencing and a cutlass, which is a sword as the rapier is. */
export function isForAnotherFamily(skill: Pick<Skill, 'key' | 'name'>, weapon: Arm): boolean {
  const nouns = nounsOf(weapon);
  const named = WEAPONS.filter((each) => isSkillFor(skill, each));
  return named.length > 0 && !named.flatMap(nounsOf).some((noun) => nouns.includes(noun));
}

/** "Knack and Aptitude" puts a pistol under Agility. A weapon that is swung may go by Strength as well. */
export const scoresBehind = ({ kind }: Arm): string[] =>
  kind === 'MELEE' || kind === 'KNUCKLES' ? ['agility', 'strength'] : ['agility'];
