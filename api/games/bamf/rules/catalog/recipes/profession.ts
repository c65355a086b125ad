import { refuse } from '../../../../../kernel/rules/refusal';
import { atMostOne, matching, type Named } from '../../../../../kernel/rules/text/names';
import { blankSheet } from '../../character/sheet';
import { findScore } from '../../settings';
import { skillToRate } from '../../skills/find';
import { catalogOf } from '../catalog';
import { builtFrom, type Recipe } from '../recipe';

/** "Professions". */
const HIGHEST_RATING = 80;

export interface ProfessionChanges {
  cost?: number;
  years?: number;
  skills?: { skill: string; rating: number; ability?: string | null }[];
  scoreRises?: { ability: string; amount: number }[];
  equipment?: { item: string; quantity?: number | null; money?: boolean | null }[];
}

/** A weapon and a shield may have one name, which is all that a profession keeps. */
function armNamed(arms: readonly Named[], wanted: string, field: string): string | undefined {
  const byName = new Map(matching(arms, wanted).map((arm) => [arm.name, arm]));
  return atMostOne([...byName.values()], wanted, 'item', field)?.name;
}

export const PROFESSION_RECIPE: Recipe<'professions', ProfessionChanges> = {
  kind: 'professions',
  blank: { key: '', name: '', cost: 0, years: 0, skills: [], scoreRises: [], equipment: [] },
  needs: ({ cost, skills }) => ({ cost, skills }),
  revise(base, { cost = base.cost, years = base.years, ...lists }, { scene, objections }) {
    const { settings } = scene.campaign;
    const skills =
      lists.skills &&
      builtFrom(
        lists.skills,
        'skills',
        objections,
        (wanted, field) => {
          const { key, name, category, ability } = skillToRate(scene, blankSheet(), wanted, field);
          if (wanted.rating > HIGHEST_RATING)
            refuse('RULE_VIOLATION', `${field}.rating`, `A profession rates ${name} at ${HIGHEST_RATING} at most.`);
          return { key, name, category, ability, rating: wanted.rating };
        },
        ({ key }) => key,
      );
    const scoreRises =
      lists.scoreRises &&
      builtFrom(
        lists.scoreRises,
        'scoreRises',
        objections,
        ({ ability, amount }, field) => ({
          ability: findScore(settings, ability, `${field}.ability`).key,
          amount,
        }),
        ({ ability }) => ability,
      );
    const arms = (['weapons', 'armor', 'shields'] as const).flatMap((kind) => [...catalogOf(settings, kind)]);
    const equipment =
      lists.equipment &&
      builtFrom(
        lists.equipment,
        'equipment',
        objections,
        ({ item, quantity, money }, field) => ({
          name: money ? item : (armNamed(arms, item, `${field}.item`) ?? item),
          quantity: quantity ?? 1,
          money: money ?? false,
        }),
        ({ name }) => name,
      );
    return {
      ...base,
      cost,
      years,
      skills: skills ?? base.skills,
      scoreRises: scoreRises ?? base.scoreRises,
      equipment: equipment ?? base.equipment,
    };
  },
};
