import type { CampaignRecord } from '../../../../kernel/rules/records';
import type { Violation } from '../../../../kernel/rules/refusal';
import type { Guidance } from '../../../../kernel/rules/system';
import type { Settings } from '../settings';
import type { ChaosCharacter, ChaosEarth } from '../types';
import type { Grade, Sheet } from './sheet';

interface Allowance {
  field: string;
  what: string;
  chosen: number;
  most: number;
}

function allowancesOf(sheet: Sheet, { figures }: Settings): Allowance[] {
  const graded = (wanted: Grade) => sheet.affinities.filter(({ grade }) => grade === wanted).length;
  return [
    { field: 'skills', what: 'Skills', chosen: sheet.skills.length, most: figures.startingSkills },
    {
      field: 'proficiencies',
      what: 'Weapon proficiencies',
      chosen: sheet.proficiencies.length,
      most: figures.startingProficiencies,
    },
    { field: 'affinities', what: 'Major affinities', chosen: graded('MAJOR'), most: figures.majorAffinities },
    { field: 'affinities', what: 'Minor affinities', chosen: graded('MINOR'), most: figures.minorAffinities },
  ];
}

const tally = ({ what, chosen, most }: Allowance): string => `${what}: ${chosen} chosen, and ${most} allowed.`;

export const faultsOf = (sheet: Sheet, settings: Settings): Violation[] =>
  allowancesOf(sheet, settings)
    .filter(({ chosen, most }) => chosen > most)
    .map((allowance) => ({ field: allowance.field, message: tally(allowance) }));

export function guidanceFor({ sheet }: ChaosCharacter, { settings }: CampaignRecord<ChaosEarth>): Guidance {
  const unskilled = sheet.skills.length === 0 && settings.figures.startingSkills > 0;
  return {
    missing: unskilled ? [{ field: 'skills', message: 'No skill has been chosen.' }] : [],
    faults: faultsOf(sheet, settings),
    advice: allowancesOf(sheet, settings)
      .filter(({ chosen, most }) => chosen < most)
      .map(tally),
  };
}
