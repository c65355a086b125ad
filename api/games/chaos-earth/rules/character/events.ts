import { type ExplainedRoll, rollText } from '../../../../kernel/rules/dice/explained-roll';
import { told } from '../../../../kernel/rules/events';
import { changedAt, changedFields, named } from '../../../../kernel/rules/facts/parts';
import type { Difference } from '../../../../kernel/rules/stored/differences';
import type { Tellers } from '../../../../kernel/rules/tell';
import { type SheetWords, sheetChangesText } from '../../../../kernel/rules/text/sheet-changes';
import { listed } from '../../../../kernel/rules/text/wording';
import { durationText } from '../../../../kernel/rules/time/units';
import { ATTRIBUTES } from './sheet';

export type SheetEvent =
  | { type: 'CAMPAIGN_CONFIGURED'; parts: string[] }
  | { type: 'ATTRIBUTES_ROLLED'; actor: string; rolls: ExplainedRoll[] }
  | { type: 'LEVEL_REACHED'; actor: string; level: number; rolls: ExplainedRoll[] }
  | { type: 'SHEET_OVERRIDDEN'; actor: string; changes: Difference[] }
  | { type: 'TIME_PASSED'; seconds: number }
  | { type: 'CAME_ROUND'; target: string }
  | { type: 'WEAPON_RELOADED'; actor: string; weapon: string };

export const SHEET_WORDS: SheetWords = {
  lists: { skills: '', weapons: '', affinities: 'an affinity for' },
  fields: {
    ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, attribute.toUpperCase()])),
    ...{ current: '', max: 'at most', attributes: '', bonuses: 'bonus to', grade: '', sdc: 'SDC', loaded: 'shots' },
    ...{ attacksPerMelee: 'actions a melee', proficiencies: 'WPs', proficiencyBonus: 'WP bonus', tier: 'handling' },
    ...{
      luck: null,
      strange: null,
      usesFeatures: null,
      gemSession: null,
      percent: '',
      giftOnlyGems: 'gems to give away',
    },
  },
};

const inWords = (field: string): string => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const SHEET_TELLERS: Tellers<SheetEvent> = {
  CAMPAIGN_CONFIGURED: ({ parts }, { author }) =>
    told(`${author} changes the campaign's ${listed(parts.map(inWords))}.`, {
      kind: 'Change',
      changes: changedFields(parts),
    }),
  ATTRIBUTES_ROLLED: ({ actor, rolls }, to) => ({
    text: `${to.nameOf(actor)} rolls attributes: ${rolls.map((roll) => `${roll.result} ${rollText(roll)}`).join(', ')}.`,
    rolls,
    detail: { kind: 'Roll' },
  }),
  LEVEL_REACHED: ({ actor, level, rolls }, to) => ({
    text: `${to.nameOf(actor)} reaches level ${level}, and gains hit points: ${rolls.map(rollText).join(' + ')}.`,
    rolls,
    detail: { kind: 'Advancement', how: 'level', rating: level },
  }),
  SHEET_OVERRIDDEN: ({ actor, changes }, to) =>
    told(`${to.author} updates ${to.nameOf(actor)}: ${sheetChangesText(changes, SHEET_WORDS)}.`, {
      kind: 'Change',
      changes: changes.map(changedAt),
    }),
  TIME_PASSED: ({ seconds }) => told(`Time passes: ${durationText(seconds)}.`, { kind: 'Time', seconds }),
  CAME_ROUND: ({ target }, to) =>
    told(`${to.nameOf(target)} comes round.`, { kind: 'Condition', condition: 'STANDING', state: 'standing' }),
  WEAPON_RELOADED: ({ actor, weapon }, to) =>
    told(`${to.nameOf(actor)} reloads the ${weapon}.`, { kind: 'Item', ...named(weapon), how: 'reload' }),
};
