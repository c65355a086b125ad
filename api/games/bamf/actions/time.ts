import { campaignAction } from '../../../kernel/graphql/declare/action';
import { askDuration } from '../../../kernel/graphql/declare/questions';
import { DAY } from '../../../kernel/rules/time/units';
import { passBamfTime } from '../commands/time';
import type { Activity } from '../rules/time/recovery';

const passing = (key: string, label: string, verbs: [string, ...string[]], activity: Activity) =>
  campaignAction({
    key,
    label,
    group: 'Time',
    verbs,
    command: passBamfTime,
    input({ campaignId }, ask) {
      const seconds = askDuration(ask);
      const meals = ask.number('meals', 'Meals for each', { min: 0, max: 10_000, default: 0, word: 'meals' });
      return { campaignId, days: Math.floor(seconds / DAY), seconds: seconds % DAY, activity, meals };
    },
  });

export const wait = passing('pass-time', 'Let time pass', ['wait', 'pass time'], 'ACTIVE');
export const rest = passing('rest', 'Rest', ['rest'], 'RESTING');
export const sleep = passing('sleep', 'Sleep', ['sleep'], 'ASLEEP');
export const toil = passing('toil', 'Spend time at hard work', ['toil', 'march'], 'STRENUOUS');
export const convalesce = passing('convalesce', 'Rest under care', ['convalesce'], 'UNDER_CARE');
