import { campaignAction, type InCampaign } from '../../../kernel/graphql/declare/action';
import { type Ask, askDuration } from '../../../kernel/graphql/declare/questions';
import { DAY } from '../../../kernel/rules/time/units';
import { passBamfTime } from '../commands/time';
import type { Activity } from '../rules/time/recovery';
import type { Bamf } from '../rules/types';
import { charactersInPlay } from './choices';

const PASTIMES: readonly { value: Activity; label: string }[] = [
  { value: 'ACTIVE', label: 'Up and about' },
  { value: 'RESTING', label: 'Resting' },
  { value: 'ASLEEP', label: 'Asleep' },
  { value: 'STRENUOUS', label: 'Working hard' },
  { value: 'UNDER_CARE', label: 'Under care' },
];

const HELPINGS = { min: 0, max: 10_000, default: 0 };

async function askExceptions(situation: InCampaign<Bamf>, ask: Ask, usual: Activity) {
  const everyone = await charactersInPlay(situation);
  if (everyone.length < 2) return null;
  const some = ask.someOf('except', 'Except', everyone, { word: 'except', default: [] });
  if (some.length === 0) return null;
  const others = PASTIMES.filter(({ value }) => value !== usual);
  const activity = ask.oneOf('instead', 'Who are instead', others).value;
  return some.map(({ value }) => ({ characterId: value, activity }));
}

const passing = (key: string, label: string, verbs: [string, ...string[]], activity: Activity) =>
  campaignAction({
    key,
    label,
    group: 'Time',
    verbs,
    command: passBamfTime,
    async input(situation, ask) {
      const { campaignId } = situation;
      const seconds = askDuration(ask);
      const meals = ask.number('meals', 'Meals for each', { ...HELPINGS, word: 'meals' });
      const snacks = ask.number('snacks', 'Snacks for each', { ...HELPINGS, word: 'snacks' });
      const characters = await askExceptions(situation, ask, activity);
      return {
        campaignId,
        characters,
        days: Math.floor(seconds / DAY),
        seconds: seconds % DAY,
        activity,
        meals,
        snacks,
      };
    },
  });

export const wait = passing('pass-time', 'Let time pass', ['wait', 'pass time'], 'ACTIVE');
export const rest = passing('rest', 'Rest', ['rest'], 'RESTING');
export const sleep = passing('sleep', 'Sleep', ['sleep'], 'ASLEEP');
export const toil = passing('toil', 'Spend time at hard work', ['toil', 'march'], 'STRENUOUS');
export const convalesce = passing('convalesce', 'Rest under care', ['convalesce'], 'UNDER_CARE');
