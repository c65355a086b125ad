import { campaignAction, type InCampaign } from '../../../kernel/graphql/declare/action';
import { type Ask, constants } from '../../../kernel/graphql/declare/questions';
import { oneLine } from '../../../kernel/rules/text/wording';
import { awardPlusPoints } from '../commands/advancement/awards';
import { approvePendingAward, declinePendingAward } from '../commands/advancement/pending-awards';
import { deductPlusPoints, takeBackPlusPoints } from '../commands/advancement/taking-back';
import { PLUS_POINTS } from '../rules/advancement/plus-points';
import type { Bamf } from '../rules/types';
import { askAmount, askGroup, askText, charactersInPlay, valuesOf } from './choices';

const group = 'Rewards';

const earners = async (situation: InCampaign<Bamf>) =>
  (await charactersInPlay(situation)).filter(({ character }) => !character.extra);

export const award = campaignAction({
  key: 'award',
  label: 'Award plus points',
  group,
  verbs: ['award', 'reward'],
  command: awardPlusPoints,
  input: async (situation, ask) => ({
    amount: askAmount(ask, 'Plus points'),
    characterIds: askGroup(ask, await earners(situation), 'to'),
    reason: ask.text('reason', 'Reason', { word: 'for', default: 'Good play' }),
  }),
});

const SESSION_RATINGS = constants(['EXCELLENT', 'GOOD', 'FAIR', 'POOR']);

export const rateSession = campaignAction({
  key: 'rate-session',
  label: 'Award a session by its ratings',
  group,
  verbs: ['rate session'],
  command: awardPlusPoints,
  async input(situation, ask) {
    const rating = (word: string, label: string) =>
      ask.oneOf(word, label, SESSION_RATINGS, { word, needsWord: true, default: 'FAIR' }).value;
    return {
      characterIds: askGroup(ask, await earners(situation), 'for'),
      ratings: {
        storyProgress: rating('story', 'Story progress'),
        useOfAbilities: rating('abilities', 'Use of abilities'),
        roleplaying: rating('roleplaying', 'Roleplaying'),
        discretionary: rating('other', 'Anything else'),
      },
      reason: 'The session',
    };
  },
});

const askWhatIsLeft = (ask: Ask): boolean => ask.flag('what-is-left', 'What is left');

export const deduct = campaignAction({
  key: 'deduct',
  label: 'Take plus points away',
  group,
  verbs: ['deduct'],
  command: deductPlusPoints,
  input: async (situation, ask) => ({
    amount: askAmount(ask, 'Plus points'),
    characterIds: askGroup(ask, await earners(situation), 'from'),
    whatIsLeft: askWhatIsLeft(ask),
    reason: askText(ask, 'reason', 'Reason', 'for'),
  }),
});

export const takeBack = campaignAction({
  key: 'take-back-award',
  label: 'Take an award back',
  group,
  verbs: ['take back', 'take back award'],
  command: takeBackPlusPoints,
  async input(situation, ask) {
    const awards = (await situation.credits(PLUS_POINTS)).map(({ sequence, reason }) => ({
      value: situation.idOf('entry', String(sequence)),
      label: oneLine(reason),
    }));
    const { value: entryId } = ask.oneOf('award', 'Award', awards, {
      word: 'for',
      ifNone: 'Nothing has been awarded.',
    });
    const from = ask.someOf('characters', 'Only from', await earners(situation), { word: 'from', default: [] });
    return { entryId, characterIds: from.length > 0 ? valuesOf(from) : null, whatIsLeft: askWhatIsLeft(ask) };
  },
});

const onPending = {
  group,
  offered: ({ scene }: InCampaign<Bamf>) => scene.world.proposals.length > 0,
  input({ scene, idOf }: InCampaign<Bamf>, ask: Ask) {
    const awards = scene.world.proposals.map(({ id, reason }) => ({
      value: idOf('award', id),
      label: oneLine(reason),
    }));
    return { awardId: ask.oneOf('award', 'Award', awards, { word: 'for' }).value };
  },
};

export const approveAward = campaignAction({
  key: 'approve-award',
  label: 'Approve a pending award',
  verbs: ['approve award'],
  command: approvePendingAward,
  ...onPending,
});

export const declineAward = campaignAction({
  key: 'decline-award',
  label: 'Decline a pending award',
  verbs: ['decline award'],
  command: declinePendingAward,
  ...onPending,
});
