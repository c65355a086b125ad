import { type ExplainedRoll, rollText } from '../../../../kernel/rules/dice/explained-roll';
import { type Difference, differenceText } from '../../../../kernel/rules/stored/differences';
import type { Tellers } from '../../../../kernel/rules/tell';
import { listed } from '../../../../kernel/rules/text/wording';
import { durationText } from '../../../../kernel/rules/time/units';

export type SheetEvent =
  | { type: 'CAMPAIGN_CONFIGURED'; parts: string[] }
  | { type: 'ATTRIBUTES_ROLLED'; actor: string; rolls: ExplainedRoll[] }
  | { type: 'LEVEL_REACHED'; actor: string; level: number; rolls: ExplainedRoll[] }
  | { type: 'SHEET_OVERRIDDEN'; actor: string; changes: Difference[] }
  | { type: 'TIME_PASSED'; seconds: number }
  | { type: 'CAME_ROUND'; target: string }
  | { type: 'WEAPON_RELOADED'; actor: string; weapon: string };

const inWords = (field: string): string => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const SHEET_TELLERS: Tellers<SheetEvent> = {
  CAMPAIGN_CONFIGURED: ({ parts }, { author }) => `${author} changes the campaign's ${listed(parts.map(inWords))}.`,
  ATTRIBUTES_ROLLED: ({ actor, rolls }, to) => ({
    text: `${to.nameOf(actor)} rolls attributes: ${rolls.map((roll) => `${roll.result} ${rollText(roll)}`).join(', ')}.`,
    rolls,
  }),
  LEVEL_REACHED: ({ actor, level, rolls }, to) => ({
    text: `${to.nameOf(actor)} reaches level ${level}, and gains hit points: ${rolls.map(rollText).join(' + ')}.`,
    rolls,
  }),
  SHEET_OVERRIDDEN: ({ actor, changes }, to) =>
    `${to.author} updates ${to.nameOf(actor)}: ${changes.map(differenceText).join('; ') || 'no change'}.`,
  TIME_PASSED: ({ seconds }) => `Time passes: ${durationText(seconds)}.`,
  CAME_ROUND: ({ target }, to) => `${to.nameOf(target)} comes round.`,
  WEAPON_RELOADED: ({ actor, weapon }, to) => `${to.nameOf(actor)} reloads the ${weapon}.`,
};
