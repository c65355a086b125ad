import { sum } from '../../../../kernel/rules/dice/explained-roll';
import type { CampaignRecord } from '../../../../kernel/rules/records';
import type { Violation } from '../../../../kernel/rules/refusal';
import type { Budget, Guidance } from '../../../../kernel/rules/system';
import { current } from '../catalog';
import type { Settings } from '../settings';
import { sharpshooterBonus } from '../shots/table';
import type { ChaosCharacter, ChaosEarth } from '../types';
import { ATTRIBUTES, type Grade, modelOf, type Sheet } from './sheet';

interface Allowance extends Budget {
  field: string | null;
}

const MOST_ON_3D6 = 18;

const priceOfGear = ({ weapons, armor }: Sheet, settings: Settings): number =>
  sum(weapons.map((weapon) => modelOf(weapon, settings).price)) + (armor ? current(settings.armor, armor).price : 0);

function allowancesOf(sheet: Sheet, settings: Settings): Allowance[] {
  const { figures } = settings;
  const specialties = [sheet.sniper, sheet.pairedWeapons, ...sheet.sharpshooter].filter(Boolean).length;
  const graded = (wanted: Grade) => sheet.affinities.filter(({ grade }) => grade === wanted).length;
  return [
    { field: 'skills', key: 'skills', label: 'Skills', spent: sheet.skills.length, most: figures.startingSkills },
    {
      field: 'proficiencies',
      key: 'proficiencies',
      label: 'Weapon proficiencies',
      spent: sheet.proficiencies.length,
      most: figures.startingProficiencies,
    },
    {
      field: 'affinities',
      key: 'major-affinities',
      label: 'Major affinities',
      spent: graded('MAJOR'),
      most: figures.majorAffinities,
    },
    {
      field: 'affinities',
      key: 'minor-affinities',
      label: 'Minor affinities',
      spent: graded('MINOR'),
      most: figures.minorAffinities,
    },
    {
      field: null,
      key: 'specialties',
      label: 'Specialties (sniper, paired weapons, sharpshooter)',
      spent: specialties,
      most: figures.startingSpecialties,
    },
    {
      field: 'weapons',
      key: 'gear',
      label: 'Credits of weapons and armor',
      spent: priceOfGear(sheet, settings),
      most: figures.startingCredits,
    },
  ];
}

const tally = ({ label, spent, most }: Allowance): string => `${label}: ${spent} chosen, and ${most} allowed.`;

export const faultsOf = (sheet: Sheet, settings: Settings): Violation[] => [
  ...ATTRIBUTES.filter((attribute) => sheet.attributes[attribute] > MOST_ON_3D6).map((attribute) => ({
    field: `attributes.${attribute}`,
    message: `${attribute.toUpperCase()} is ${sheet.attributes[attribute]}, and 3d6 give at most ${MOST_ON_3D6}.`,
  })),
  ...allowancesOf(sheet, settings)
    .filter(({ spent, most }) => spent > most)
    .map((allowance) => ({ field: allowance.field, message: tally(allowance) })),
];

export function guidanceFor({ sheet }: ChaosCharacter, { settings }: CampaignRecord<ChaosEarth>): Guidance {
  const unskilled = sheet.skills.length === 0 && settings.figures.startingSkills > 0;
  return {
    missing: unskilled ? [{ field: 'skills', message: 'No skill has been chosen.' }] : [],
    faults: faultsOf(sheet, settings),
    advice: [
      ...allowancesOf(sheet, settings)
        .filter(({ spent, most }) => spent < most)
        .map(({ label, spent, most }) => `${label}: ${most - spent} of ${most} left.`),
      ...(sheet.sharpshooter.length > 0 && sharpshooterBonus(sheet, settings) === 0
        ? [`A sharpshooter gains nothing with a PP of ${sheet.attributes.pp}.`]
        : []),
    ],
    budgets: allowancesOf(sheet, settings).map(({ field: _, ...budget }) => budget),
  };
}
