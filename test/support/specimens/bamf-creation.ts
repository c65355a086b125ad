import { GAME_MASTER, ITS_PLAYER, PLAYERS } from './world';

const draftOf = async (player, { campaignId }, more = {}) =>
  (await player.createBamfCharacter({ campaignId, name: 'Draft', ...more })).character.id;

async function onOffer({ gm, character }) {
  const characterId = (await character('Ready-made')).id;
  await gm.offerBamfCharacter({ characterId });
  return { characterId };
}

async function auction({ gm, characterId, campaignId }) {
  await gm.openBamfAuction({ characterIds: [characterId], specialAbilities: ['Flight', 'Armor'] });
  return { campaignId };
}

export const BAMF_CREATION = {
  configureBamfCampaign: {
    allowed: GAME_MASTER,
    input: ({ campaignId }) => ({ campaignId, style: 'SLIDERS', houseRules: { reach: 6 } }),
  },
  createBamfCharacter: { allowed: PLAYERS, input: ({ campaignId }) => ({ campaignId, name: 'Newcomer' }) },
  updateBamfDraft: {
    allowed: ITS_PLAYER,
    input: async (world) => ({ characterId: await draftOf(world.owner, world), profession: 'Law Enforcement Officer' }),
  },
  rollBamfScores: {
    allowed: ITS_PLAYER,
    input: async (world) => ({ characterId: await draftOf(world.owner, world) }),
  },
  rateBamfCharacter: {
    allowed: ['gm', 'otherPlayer'],
    refusedByRule: ['owner'],
    input: async (world) => ({
      characterId: await draftOf(world.owner, world, { scoreMethod: 'PEER_RATING' }),
      ratings: [{ ability: 'Strength', rating: 'POOR' }],
    }),
  },
  approveBamfCharacter: {
    allowed: GAME_MASTER,
    input: async (world) => ({ characterId: await draftOf(world.owner, world), allowFaults: true }),
  },
  updateBamfProfile: {
    allowed: ITS_PLAYER,
    input: ({ characterId }) => ({ characterId, profile: { biography: 'Born at sea.' } }),
  },
  offerBamfCharacter: {
    allowed: GAME_MASTER,
    input: async ({ character }) => ({ characterId: (await character('Ready-made')).id }),
  },
  withdrawBamfOffer: { allowed: GAME_MASTER, input: onOffer },
  claimBamfCharacter: { allowed: PLAYERS, input: onOffer },
  overrideBamfSheet: { allowed: GAME_MASTER, input: ({ characterId }) => ({ characterId, tal: 1 }) },

  openBamfAuction: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterIds: [characterId], specialAbilities: ['Flight'] }),
  },
  bidInBamfAuction: {
    allowed: ITS_PLAYER,
    async input(world) {
      await auction(world);
      return { characterId: world.characterId, amount: 3 };
    },
  },
  closeBamfLot: {
    allowed: GAME_MASTER,
    async input(world) {
      const input = await auction(world);
      await world.gm.bidInBamfAuction({ characterId: world.characterId, amount: 3 });
      return input;
    },
  },
  cancelBamfAuction: { allowed: GAME_MASTER, input: auction },

  travelToBamfWorld: {
    allowed: GAME_MASTER,
    input: ({ characterId }) => ({ characterIds: [characterId], world: 'The Labyrinth' }),
  },
  changeBamfBody: { allowed: GAME_MASTER, input: ({ characterId }) => ({ characterId, kind: 'OTHER' }) },
  callBamfSphere: {
    allowed: ITS_PLAYER,
    async input({ gm, characterId }) {
      await gm.overrideBamfSheet({ characterId, travels: { trips: 20, resetSphere: true } });
      return { characterId, destination: 'Home' };
    },
  },
};
