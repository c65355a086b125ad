import { type ErrorCode, refuse } from '../../../../kernel/rules/refusal';
import {
  atMostOne,
  called,
  freeKey,
  keyOf,
  lookUp,
  matching,
  type Named,
  sameName,
  suggestion,
} from '../../../../kernel/rules/text/names';
import { compareMarks, fold } from '../../../../kernel/rules/text/spelling';
import { listed } from '../../../../kernel/rules/text/wording';
import { catalogOf } from '../catalog/catalog';
import type { SkillDefinition } from '../catalog/skills';
import type { Sheet, Skill } from '../character/sheet';
import { weaponsOf } from '../items/item';
import { TAUGHT_SKILLS } from '../martial-arts/moves';
import { abilitiesOf, findScore } from '../settings';
import type { BamfScene } from '../types';
import { isSkillFor, scoresBehind } from './weapon-skills';

/** A skill that the character may not have; then it has no rating. */
export type FoundSkill = Omit<Skill, 'rating'> & { rating: number | null };

/** What the book calls some of Appendix D's skills in its examples and its profession. */
const OTHER_NAMES = new Map(
  Object.entries({
    'Computer Hacking': 'computers-and-electronics.hacking',
    'Computer Programming': 'computers-and-electronics.programming',
    'Hand to Hand Combat': 'combat.hand-to-hand-fighting',
    'Marksmanship (Pistol)': 'firearms-munitions.pistol-marksmanship',
    'Marksmanship: Pistols': 'firearms-munitions.pistol-marksmanship',
  }).map(([name, key]) => [fold(name), key]),
);

/** A skill on the sheet. Naming one that exists but is not there is refused with `lacking`. */
export function ownSkill(scene: BamfScene, sheet: Sheet, wanted: string, field: string, lacking: ErrorCode): Skill {
  const catalog = catalogOf(scene.campaign.settings, 'skills');
  if (matching(sheet.skills, wanted, catalog).length > 0) return lookUp(sheet.skills, wanted, 'skill', field);
  const meant = sheet.skills.find(({ key }) => key === OTHER_NAMES.get(fold(wanted)));
  if (meant) return meant;
  const code =
    OTHER_NAMES.has(fold(wanted)) || matching(catalog, wanted).length > 0 || specialty(catalog, wanted)
      ? lacking
      : 'BAD_USER_INPUT';
  refuse(code, field, `The character has no skill "${wanted}".${suggestion(sheet.skills, wanted)}`);
}

interface WantedSkill {
  skill: string;
  ability?: string | null | undefined;
}

type Candidate = Pick<Skill, 'key' | 'name' | 'category'>;

/** As `findSkill`, to write on a sheet. A name that can make a new skill does, unless it is that of an old one. */
export function skillToRate(scene: BamfScene, sheet: Sheet, wanted: WantedSkill, path: string): FoundSkill {
  const typed = wanted.skill;
  const isSpecialty = specialty(catalogOf(scene.campaign.settings, 'skills'), typed) !== undefined;
  function isMeant({ key, name, category }: Candidate): boolean {
    if (key === typed) return true;
    if (isSpecialty) return sameName(specialOf(name), specialOf(typed));
    return category === null ? sameName(name, typed) : compareMarks(name, typed) === 'SAME';
  }
  return findSkill(scene, sheet, wanted, path, isSpecialty || wanted.ability ? isMeant : undefined);
}

/** A skill by key or name: the sheet's, else the catalog's, else one of the character's own, given its governing ability. */
export function findSkill(
  scene: BamfScene,
  sheet: Sheet,
  wanted: WantedSkill,
  path: string,
  mayBeMeant: (skill: Candidate) => boolean = () => true,
): FoundSkill {
  const field = (name: string) => (path ? `${path}.${name}` : name);
  const ability = wanted.ability ? findScore(scene.campaign.settings, wanted.ability, field('ability')).key : undefined;
  const catalog = catalogOf(scene.campaign.settings, 'skills');
  const skill = knownSkill(catalog, sheet, wanted.skill, field('skill'), mayBeMeant);
  const found = skill ?? {
    key: freeKey(`custom.${keyOf(wanted.skill)}`, [...sheet.skills, ...catalog]),
    name: wanted.skill,
    category: null,
    rating: null,
  };
  const fitting = skill ? [skill.ability] : scoresFor(scene, sheet, found);
  const governing = ability ?? fitting[0];
  if (governing === undefined) {
    const nearest = suggestion([...sheet.skills, ...catalog], wanted.skill);
    refuse(
      'BAD_USER_INPUT',
      field('skill'),
      `There is no skill "${wanted.skill}".${nearest} For one that no catalog has, name its governing ability.`,
    );
  }
  // The governing ability sets the base skill, so a player who could choose it would always take their best score.
  if (fitting.length > 0 && !fitting.includes(governing) && !scene.sight.gameMaster) {
    refuse(
      'RULE_VIOLATION',
      field('ability'),
      `${found.name} is governed by ${listed(fitting, 'or')}, unless a game master says otherwise.`,
    );
  }
  return { ...found, ability: governing };
}

/** For a skill that no catalog has but the rules read: a weapon's, or one that a move teaches. Empty for any other. */
function scoresFor({ campaign: { settings } }: BamfScene, sheet: Sheet, skill: Named): string[] {
  const weapon = [...weaponsOf(sheet), ...catalogOf(settings, 'weapons')].find((each) => isSkillFor(skill, each));
  const taught = Object.values(TAUGHT_SKILLS).some((name) => keyOf(name) === keyOf(skill.name));
  const scores = weapon ? scoresBehind(weapon) : taught ? ['agility'] : [];
  return scores.filter((score) => abilitiesOf(settings).some(({ key }) => key === score));
}

function knownSkill(
  catalog: readonly SkillDefinition[],
  sheet: Sheet,
  wanted: string,
  field: string,
  mayBeMeant: (skill: Candidate) => boolean,
): FoundSkill | undefined {
  const among = <Entry extends Candidate>(skills: readonly Entry[], rivals?: readonly Candidate[]) =>
    atMostOne(matching(skills, wanted, rivals).filter(mayBeMeant), wanted, 'skill', field);
  const own = among(sheet.skills, catalog);
  if (own) return own;
  const entry =
    among(catalog) ??
    specialty(catalog, wanted, sheet.skills) ??
    catalog.find(({ key }) => key === OTHER_NAMES.get(fold(wanted)));
  if (!entry) return undefined;
  const { key, name, category, ability } = entry;
  return sheet.skills.find((held) => held.key === key) ?? { key, name, category, ability, rating: null };
}

/** "Driving (motorcycle)" or "Driving: motorcycle". */
const SPECIALTY = /^([^(:（：]+)[(:（：]([^)）]+)[)）]?\s*$/;
const specialOf = (name: string): string => SPECIALTY.exec(name)?.[2] ?? name;

function specialty(
  catalog: readonly SkillDefinition[],
  wanted: string,
  held: readonly Skill[] = [],
): SkillDefinition | undefined {
  const [, general, special] = SPECIALTY.exec(wanted) ?? [];
  if (!general || !special?.trim()) return undefined;
  const [skill] = called(
    catalog.filter(({ specialties }) => specialties),
    ({ name }) => name,
    general,
  );
  if (!skill) return undefined;
  const others = held.filter(({ name }) => !sameName(specialOf(name), special));
  return {
    ...skill,
    key: freeKey(`${skill.key}.${keyOf(special)}`, others),
    name: `${skill.name} (${special.trim()})`,
  };
}
