import { GAME_MASTERS } from '../../access/permission';
import { bid, cancelAuction, closeLot, openAuction } from '../../rules/bamf/creation/auction';
import { bamf } from '../../rules/bamf/system';
import { asItsPlayer, type OfCharacter } from '../characters';
import { atCampaign, atCharacters } from '../pipeline/aim';
import { command } from '../pipeline/command';

interface OfLot {
  specialAbility?: string | null;
}

export const openBamfAuction = command<{
  characterIds: string[];
  specialAbilities: string[];
  rating?: number | null;
}>()({
  name: 'openBamfAuction',
  system: bamf,
  allow: GAME_MASTERS,
  aim: atCharacters,
  run(table, { characterIds, specialAbilities, rating }) {
    openAuction(table.scene, table.characters(characterIds, 'characterIds'), specialAbilities, rating ?? undefined);
  },
});

export const bidInBamfAuction = command<OfCharacter & OfLot & { amount: number }>()({
  name: 'bidInBamfAuction',
  system: bamf,
  ...asItsPlayer,
  run(table, input) {
    bid(table.scene, table.character(input), input.amount, input.specialAbility);
  },
});

export const closeBamfLot = command<{ campaignId: string } & OfLot>()({
  name: 'closeBamfLot',
  system: bamf,
  allow: GAME_MASTERS,
  aim: atCampaign,
  async run(table, { specialAbility }) {
    await table.load(table.scene.world.auction?.bids.map(({ character }) => character) ?? []);
    closeLot(table.scene, specialAbility);
  },
});

export const cancelBamfAuction = command<{ campaignId: string }>()({
  name: 'cancelBamfAuction',
  system: bamf,
  allow: GAME_MASTERS,
  aim: atCampaign,
  run({ scene }) {
    cancelAuction(scene);
  },
});
