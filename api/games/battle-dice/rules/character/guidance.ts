import { sum } from '../../../../kernel/rules/dice/explained-roll';
import type { CampaignRecord } from '../../../../kernel/rules/records';
import type { Violation } from '../../../../kernel/rules/refusal';
import type { Budget, Guidance } from '../../../../kernel/rules/system';
import type { Named } from '../../../../kernel/rules/text/names';
import { counted, listed } from '../../../../kernel/rules/text/wording';
import { BATTLE_DICE, shelfOf } from '../campaign/catalog';
import { costOfNextRank } from '../skills/training';
import type { BattleDice, DiceCharacter } from '../types';
import { loadOf, paceOf } from './items';
import { scoreOf, type Sheet, skillOf } from './sheet';

type Draft = Pick<DiceCharacter, 'sheet' | 'draft'>;
type Campaign = CampaignRecord<BattleDice>;

export const missingAttributes = ({ settings }: Campaign, sheet: Sheet): Named[] =>
  shelfOf(settings, 'attributes').filter(({ key }) => !sheet.attributes.some((each) => each.key === key));

const boughtSkills = ({ skills }: Sheet) => skills.filter(({ key }) => key !== BATTLE_DICE);

/** Rank by rank, as training would cost it. */
function costOfSkills(sheet: Sheet, { settings }: Campaign): number {
  const definitions = shelfOf(settings, 'skills');
  return sum(
    boughtSkills(sheet).flatMap((skill) => {
      const related = definitions.find(({ key }) => key === skill.key)?.related ?? [];
      return Array.from({ length: skill.rank }, (_, rank) => costOfNextRank(sheet, { ...skill, rank }, related));
    }),
  );
}

export const costOfGear = ({ items }: Sheet): number => sum(items.map(({ gear }) => gear.price));

/** Attributes that were rolled are held to no budget. */
export function faultsOf({ sheet, draft }: Draft, campaign: Campaign): Violation[] {
  const { attributePoints, leastAttribute, mostAttribute, creationLearningPoints, creationFunds, creationSpells } =
    campaign.settings.figures;
  const faults: Violation[] = [];
  const object = (field: string, message: string) => faults.push({ field, message });
  const scores = draft?.rolled ? [] : sheet.attributes.map(({ score }) => score);
  if (scores.some((score) => score < leastAttribute || score > mostAttribute))
    object('attributes', `Each attribute is from ${leastAttribute} to ${mostAttribute}.`);
  if (sum(scores) > attributePoints)
    object('attributes', `The attributes come to ${sum(scores)} points; there are ${attributePoints} to share.`);
  const cost = costOfSkills(sheet, campaign);
  if (cost > creationLearningPoints)
    object('skills', `The skills cost ${cost} learning points; there are ${creationLearningPoints} to spend.`);
  if (costOfGear(sheet) > creationFunds)
    object('gear', `The gear costs ${costOfGear(sheet)}; there is ${creationFunds} to spend.`);
  if (sheet.spells.length > creationSpells)
    object(
      'spells',
      `That is ${counted(sheet.spells.length, 'spell')}; a new character knows at most ${creationSpells}.`,
    );
  return faults;
}

export function guidanceFor(draft: Draft, campaign: Campaign): Guidance {
  const { sheet } = draft;
  const missing: Violation[] = [];
  const lacking = missingAttributes(campaign, sheet).map(({ name }) => name);
  if (lacking.length > 0)
    missing.push({ field: 'attributes', message: `There is no score yet for ${listed(lacking)}.` });
  const left = campaign.settings.figures.creationLearningPoints - costOfSkills(sheet, campaign);
  if (left > 0 && boughtSkills(sheet).length === 0)
    missing.push({ field: 'skills', message: 'No skill has been chosen.' });
  return {
    missing,
    faults: faultsOf(draft, campaign),
    advice: adviceFor(draft, campaign),
    budgets: budgetsOf(draft, campaign),
  };
}

function budgetsOf({ sheet, draft }: Draft, campaign: Campaign): Budget[] {
  const { attributePoints, creationLearningPoints, creationFunds, creationSpells } = campaign.settings.figures;
  const scores = sum(sheet.attributes.map(({ score }) => score));
  return [
    ...(draft?.rolled ? [] : [{ key: 'attributes', label: 'Attribute points', spent: scores, most: attributePoints }]),
    { key: 'skills', label: 'Learning points', spent: costOfSkills(sheet, campaign), most: creationLearningPoints },
    { key: 'spells', label: 'Spells', spent: sheet.spells.length, most: creationSpells },
    { key: 'gear', label: 'Funds', spent: costOfGear(sheet), most: creationFunds },
  ];
}

function adviceFor({ sheet, draft }: Draft, campaign: Campaign): string[] {
  const { figures } = campaign.settings;
  const unspent = (left: number, unit: string, use: string) =>
    left > 0 && `There ${left === 1 ? 'is' : 'are'} ${counted(left, unit)} left for ${use}.`;
  const scores = sum(sheet.attributes.map(({ score }) => score));
  const funds = figures.creationFunds - costOfGear(sheet);
  const untrained = sheet.items.filter(({ gear: { weapon } }) => weapon && !skillOf(sheet, weapon.skill));
  return [
    !draft?.rolled && unspent(figures.attributePoints - scores, 'point', 'attributes'),
    unspent(figures.creationLearningPoints - costOfSkills(sheet, campaign), 'learning point', 'skills'),
    funds > 0 && `There is ${funds} left to spend on gear.`,
    untrained.length > 0 &&
      `No skill has been chosen for the ${listed([...new Set(untrained.map(({ gear }) => gear.name))])}.`,
    paceOf(sheet, figures) < scoreOf(sheet, 'speed') && `A load of ${loadOf(sheet)} pounds slows this character down.`,
  ].filter((line) => line !== false);
}
