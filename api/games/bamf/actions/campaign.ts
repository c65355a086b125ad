import { campaignAction } from '../../../kernel/graphql/declare/action';
import { askDuration } from '../../../kernel/graphql/declare/questions';
import { DAY } from '../../../kernel/rules/time/units';
import { awardPlusPoints } from '../commands/advancement/awards';
import { passBamfTime } from '../commands/time';
import type { Activity } from '../rules/time/recovery';

export const award = campaignAction({
  key: 'award',
  label: 'Award plus points',
  group: 'Rewards',
  verbs: ['award', 'reward'],
  command: awardPlusPoints,
  async input({ characters }, ask) {
    const inPlay = (await characters()).filter(({ character }) => !character.extra && !character.draft);
    const party = inPlay.filter(({ character }) => character.player !== null).map(({ value }) => value);
    const amount = ask.number('amount', 'Plus points', { min: 1, max: 1_000, default: 1, stated: true });
    const chosen = ask.someOf('characters', 'Characters', inPlay, {
      word: 'to',
      all: { words: ['everyone', 'everybody', 'all', 'party'], values: party },
      ifNone: 'There is nobody to award them to.',
    });
    const reason = ask.text('reason', 'Reason', { word: 'for', default: 'Good play' });
    return { characterIds: chosen.map(({ value }) => value), amount, reason };
  },
});

const passing = (key: string, label: string, verbs: [string, ...string[]], activity: Activity) =>
  campaignAction({
    key,
    label,
    group: 'Time',
    verbs,
    command: passBamfTime,
    input({ campaignId }, ask) {
      const seconds = askDuration(ask);
      return { campaignId, days: Math.floor(seconds / DAY), seconds: seconds % DAY, activity };
    },
  });

export const wait = passing('pass-time', 'Let time pass', ['wait', 'pass time'], 'ACTIVE');
export const rest = passing('rest', 'Rest', ['rest'], 'RESTING');
export const sleep = passing('sleep', 'Sleep', ['sleep'], 'ASLEEP');
