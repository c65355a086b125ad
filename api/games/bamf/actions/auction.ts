import { campaignAction, characterAction, type InCampaign } from '../../../kernel/graphql/declare/action';
import { keyed } from '../../../kernel/graphql/declare/questions';
import { bidInBamfAuction, cancelBamfAuction, closeBamfLot, openBamfAuction } from '../commands/creation/auction';
import type { Bamf } from '../rules/types';
import { askGroup, catalogChoices, valuesOf } from './choices';

const group = 'Auction';

const lotOf = ({ scene }: InCampaign<Bamf>) => scene.world.auction?.lots[0];

export const startAuction = campaignAction({
  key: 'open-auction',
  label: 'Auction special abilities',
  group,
  verbs: ['auction'],
  command: openBamfAuction,
  offered: (situation) => situation.scene.campaign.settings.specialAbilities && !lotOf(situation),
  input: async (situation, ask) => ({
    specialAbilities: valuesOf(ask.someOf('lots', 'Lots', catalogChoices(situation, 'specialAbilities'))),
    characterIds: askGroup(
      ask,
      (await situation.characters()).filter(({ character }) => !character.extra),
      'to',
      'bidders',
    ),
  }),
});

export const placeBid = characterAction({
  key: 'bid',
  label: 'Bid',
  group,
  verbs: ['bid'],
  command: bidInBamfAuction,
  offered: ({ scene, character }) =>
    scene.world.auction?.bidders.some((each) => each.character === character.id) ?? false,
  input(situation, ask) {
    const least = (situation.scene.world.auction?.bids[0]?.amount ?? 0) + 1;
    const amount = ask.number('amount', 'Bid', { min: 1, max: 10_000, default: least, stated: true });
    // It is a parameter so that a bid which names its lot cannot fall on the next one.
    const lots = keyed(situation.scene.world.auction?.lots.slice(0, 1) ?? []);
    return {
      characterId: situation.characterId,
      amount,
      specialAbility: ask.oneOf('lot', 'Lot', lots, { word: 'for' }).value,
    };
  },
});

const running = {
  group,
  offered: (situation: InCampaign<Bamf>) => lotOf(situation) !== undefined,
  input: ({ campaignId }: InCampaign<Bamf>) => ({ campaignId }),
};

export const sellLot = campaignAction({
  key: 'close-lot',
  label: 'Close the lot',
  verbs: ['close lot', 'sold'],
  command: closeBamfLot,
  ...running,
  quote: (situation) => lotOf(situation)?.name ?? null,
});

export const stopAuction = campaignAction({
  key: 'cancel-auction',
  label: 'End the auction',
  warning: 'The lots that are left go unsold.',
  verbs: ['cancel auction', 'end auction'],
  command: cancelBamfAuction,
  ...running,
});
