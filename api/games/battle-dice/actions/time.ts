import { campaignAction } from '../../../kernel/graphql/declare/action';
import { askDuration } from '../../../kernel/graphql/declare/questions';
import { passBattleDiceTime } from '../commands/campaign';
import { DAY, MINUTE } from '../rules/scales';
import type { Verbs } from './questions';

const passing = (key: string, label: string, verbs: Verbs) =>
  campaignAction({
    key,
    label,
    group: 'Time',
    verbs,
    command: passBattleDiceTime,
    input({ campaignId }, ask) {
      const seconds = askDuration(ask, MINUTE);
      return { campaignId, days: Math.floor(seconds / DAY), minutes: (seconds % DAY) / MINUTE };
    },
  });

// Battle Dice heals alike however the time is spent.
export const wait = passing('pass-time', 'Let time pass', ['wait', 'pass time']);
export const rest = passing('rest', 'Rest', ['rest', 'sleep']);
