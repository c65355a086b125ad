import { sum } from '../../../../kernel/rules/dice/explained-roll';
import type { CampaignRecord } from '../../../../kernel/rules/records';
import type { Violation } from '../../../../kernel/rules/refusal';
import type { Guidance } from '../../../../kernel/rules/system';
import type { Named } from '../../../../kernel/rules/text/names';
import { counted, listed } from '../../../../kernel/rules/text/wording';
import { BATTLE_DICE, shelfOf } from '../campaign/catalog';
import type { BattleDice, DiceCharacter } from '../types';
import type { Sheet } from './sheet';

type Draft = Pick<DiceCharacter, 'sheet' | 'draft'>;
type Campaign = CampaignRecord<BattleDice>;

export const missingAttributes = ({ settings }: Campaign, sheet: Sheet): Named[] =>
  shelfOf(settings, 'attributes').filter(({ key }) => !sheet.attributes.some((each) => each.key === key));

const boughtSkills = ({ skills }: Sheet) => skills.filter(({ key }) => key !== BATTLE_DICE);

const costOfSkills = (sheet: Sheet): number =>
  sum(boughtSkills(sheet).map(({ rank, difficulty }) => (difficulty * rank * (rank + 1)) / 2));

/** Attributes that were rolled are held to no budget. */
export function faultsOf({ sheet, draft }: Draft, { settings }: Campaign): Violation[] {
  const { attributePoints, leastAttribute, mostAttribute, creationLearningPoints } = settings.figures;
  const faults: Violation[] = [];
  const object = (field: string, message: string) => faults.push({ field, message });
  const scores = draft?.rolled ? [] : sheet.attributes.map(({ score }) => score);
  if (scores.some((score) => score < leastAttribute || score > mostAttribute))
    object('attributes', `Each attribute is from ${leastAttribute} to ${mostAttribute}.`);
  if (sum(scores) > attributePoints)
    object('attributes', `The attributes come to ${sum(scores)} points; there are ${attributePoints} to share.`);
  const cost = costOfSkills(sheet);
  if (cost > creationLearningPoints)
    object('skills', `The skills cost ${cost} learning points; there are ${creationLearningPoints} to spend.`);
  return faults;
}

export function guidanceFor(draft: Draft, campaign: Campaign): Guidance {
  const { sheet } = draft;
  const missing: Violation[] = [];
  const lacking = missingAttributes(campaign, sheet).map(({ name }) => name);
  if (lacking.length > 0)
    missing.push({ field: 'attributes', message: `There is no score yet for ${listed(lacking)}.` });
  const left = campaign.settings.figures.creationLearningPoints - costOfSkills(sheet);
  if (left > 0 && boughtSkills(sheet).length === 0)
    missing.push({ field: 'skills', message: 'No skill has been chosen.' });
  return {
    missing,
    faults: faultsOf(draft, campaign),
    advice: left > 0 ? [`There ${left === 1 ? 'is' : 'are'} ${counted(left, 'learning point')} left for skills.`] : [],
  };
}
