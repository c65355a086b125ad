import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, id, listOf, name } from '../../../../kernel/graphql/declare/kinds';
import { CharacterInput, InCampaignInput, KeyedInput } from '../../../../kernel/graphql/types/inputs';
import { CampaignPayload } from '../../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../../kernel/identity/permission';
import { asItsPlayer } from '../../../../kernel/pipeline/characters';
import { theCampaign, theCharacters } from '../../../../kernel/pipeline/load-plan';
import { bid, cancelAuction, closeLot, openAuction } from '../../rules/creation/auction';
import { bamf } from '../../rules/system';
import { rating } from '../../types/creation/inputs';

@Input('A new auction.')
class AuctionInput extends KeyedInput {
  @Required(listOf(id, { least: 1 }), 'The bidders, all of one campaign.') characterIds!: string[];
  @Required(listOf(name, { least: 1 }), 'The lots, by key or name. One that is named twice is sold twice.')
  specialAbilities!: string[];
  @Optional(rating, 'What the winners’ ratings start at; 1 unless given.') rating?: number | null;
}

export const openBamfAuction = command({
  name: 'openBamfAuction',
  description:
    'Starts an auction of special abilities, which are sold from the most minor up. Each character bids with as many points as it has TAL.',
  input: AuctionInput,
  payload: CampaignPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCharacters,
  run(context, { characterIds, specialAbilities, rating }) {
    openAuction(context.scene, context.characters(characterIds, 'characterIds'), specialAbilities, rating ?? undefined);
  },
});

const ExpectedLot = () => Optional(name, 'Refuse unless this is the special ability on the block.');

@Input('A bid.')
class BidInput extends CharacterInput {
  @Required(amount(1), 'More than the highest bid, and no more than the character has left.') amount!: number;
  @ExpectedLot() specialAbility?: string | null;
}

export const bidInBamfAuction = command({
  name: 'bidInBamfAuction',
  description: 'Bids, in the open, for the lot on the block.',
  input: BidInput,
  payload: CampaignPayload,
  system: bamf,
  ...asItsPlayer,
  evenIfDraft: true,
  run(context, input) {
    bid(context.scene, context.character(input), input.amount, input.specialAbility);
  },
});

@Input('A lot to close.')
class LotInput extends InCampaignInput {
  @ExpectedLot() specialAbility?: string | null;
}

export const closeBamfLot = command({
  name: 'closeBamfLot',
  description: 'Sells the lot on the block to its highest bidder, if it has one. The auction ends with its last lot.',
  input: LotInput,
  payload: CampaignPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCampaign,
  async run(context, { specialAbility }) {
    await context.load(context.scene.world.auction?.bids.map(({ character }) => character) ?? []);
    closeLot(context.scene, specialAbility);
  },
});

export const cancelBamfAuction = command({
  name: 'cancelBamfAuction',
  description: 'Ends the auction early. What has been sold stays sold.',
  input: InCampaignInput,
  payload: CampaignPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCampaign,
  run({ scene }) {
    cancelAuction(scene);
  },
});
