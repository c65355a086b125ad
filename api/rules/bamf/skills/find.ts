import { fold, keyOf, lookUp, matching, suggestion } from '../../core/names';
import { type ErrorCode, refuse } from '../../core/refusal';
import { catalogOf } from '../catalog/catalog';
import type { SkillDefinition } from '../catalog/skills';
import type { Sheet, Skill } from '../character/sheet';
import { findScore } from '../settings';
import type { BamfScene } from '../types';

/** A skill that the character may not have; then it has no rating. */
export type FoundSkill = Omit<Skill, 'rating'> & { rating: number | null };

/** A skill on the sheet. Naming one that exists but is not there is refused with `lacking`. */
export function ownSkill(scene: BamfScene, sheet: Sheet, wanted: string, field: string, lacking: ErrorCode): Skill {
  const catalog = catalogOf(scene.campaign.settings, 'skills');
  if (matching(sheet.skills, wanted).length > 0) return lookUp(sheet.skills, wanted, 'skill', field);
  const code = matching(catalog, wanted).length > 0 || specialty(catalog, wanted) ? lacking : 'BAD_USER_INPUT';
  refuse(code, field, `The character has no skill "${wanted}".${suggestion(sheet.skills, wanted)}`);
}

/** A skill by key or name: the sheet's, else the catalog's, else one of the character's own, given its governing ability. */
export function findSkill(
  scene: BamfScene,
  sheet: Sheet,
  wanted: { skill: string; ability?: string | null | undefined },
  path: string,
): FoundSkill {
  const field = (name: string) => (path ? `${path}.${name}` : name);
  const ability = wanted.ability ? findScore(scene.campaign.settings, wanted.ability, field('ability')).key : undefined;
  const catalog = catalogOf(scene.campaign.settings, 'skills');
  const skill = knownSkill(catalog, sheet, wanted.skill, field('skill'));
  if (skill) {
    if (ability === undefined || ability === skill.ability) return skill;
    // The governing ability sets the base skill, so a player who could choose it would always take their best score.
    if (!scene.sight.gameMaster) {
      refuse(
        'RULE_VIOLATION',
        field('ability'),
        `${skill.name} is governed by ${skill.ability}, unless a game master says otherwise.`,
      );
    }
    return { ...skill, ability };
  }
  if (ability === undefined) {
    const nearest = suggestion([...sheet.skills, ...catalog], wanted.skill);
    refuse(
      'BAD_USER_INPUT',
      field('skill'),
      `There is no skill "${wanted.skill}".${nearest} For one that no catalog has, name its governing ability.`,
    );
  }
  return { key: `custom.${keyOf(wanted.skill)}`, name: wanted.skill, category: null, ability, rating: null };
}

function knownSkill(
  catalog: readonly SkillDefinition[],
  sheet: Sheet,
  wanted: string,
  field: string,
): FoundSkill | undefined {
  if (matching(sheet.skills, wanted).length > 0) return lookUp(sheet.skills, wanted, 'skill', field);
  const listed =
    matching(catalog, wanted).length > 0 ? lookUp(catalog, wanted, 'skill', field) : specialty(catalog, wanted);
  if (!listed) return undefined;
  const { key, name, category, ability } = listed;
  return sheet.skills.find((held) => held.key === key) ?? { key, name, category, ability, rating: null };
}

/** "Driving (motorcycle)" or "Driving: motorcycle". */
function specialty(catalog: readonly SkillDefinition[], wanted: string): SkillDefinition | undefined {
  const [, general, special] = /^([^(:]+)[(:]([^)]+)\)?\s*$/.exec(wanted) ?? [];
  if (!general || !special?.trim()) return undefined;
  const skill = catalog.find(({ name, specialties }) => specialties && fold(name) === fold(general));
  return skill && { ...skill, key: `${skill.key}.${keyOf(special)}`, name: `${skill.name} (${special.trim()})` };
}
