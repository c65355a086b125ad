import { GAME_MASTER, ITS_PLAYER, newFight, PEOPLE, PLAYERS } from './world';

export const RECORDS = {
  createCampaign: { allowed: [...PEOPLE, 'outsider'], input: () => ({ name: 'Another', system: 'BAMF' }) },
  updateCampaign: { allowed: GAME_MASTER, input: ({ campaignId }) => ({ campaignId, name: 'Renamed' }) },
  archiveCampaign: { allowed: GAME_MASTER, input: ({ campaignId }) => ({ campaignId }) },
  restoreCampaign: {
    allowed: GAME_MASTER,
    async input({ gm, campaignId }) {
      await gm.archiveCampaign({ campaignId });
      return { campaignId };
    },
  },
  renameCharacter: { allowed: ITS_PLAYER, input: ({ characterId }) => ({ characterId, name: 'Renamed' }) },
  reassignCharacter: {
    allowed: GAME_MASTER,
    needs: ['otherPlayer'],
    input: ({ characterId, otherPlayer }) => ({ characterId, playerId: otherPlayer.userId }),
  },
  archiveCharacter: { allowed: ITS_PLAYER, input: ({ characterId }) => ({ characterId }) },
  restoreCharacter: {
    allowed: ITS_PLAYER,
    async input({ gm, characterId }) {
      await gm.archiveCharacter({ characterId });
      return { characterId };
    },
  },
  addGear: { allowed: ITS_PLAYER, input: ({ characterId }) => ({ characterId, name: 'Torch', quantity: 3 }) },
  removeGear: {
    allowed: ITS_PLAYER,
    async input({ gm, characterId }) {
      await gm.addGear({ characterId, name: 'Torch', quantity: 3 });
      return { characterId, name: 'Torch' };
    },
  },
  endEncounter: { allowed: GAME_MASTER, input: async (world) => ({ encounterId: (await newFight(world)).id }) },
  performAction: {
    allowed: ITS_PLAYER,
    async input({ gm, characterId }) {
      const { id } = (await gm.characterActions({ id: characterId })).find(({ key }) => key === 'rename');
      return { actionId: id, arguments: [{ key: 'name', values: ['Renamed'] }] };
    },
  },
  performText: {
    allowed: ITS_PLAYER,
    input: ({ campaignId, characterId }) => ({ campaignId, characterId, text: 'roll 3d6 for luck' }),
  },
  rollDice: { allowed: PLAYERS, input: ({ campaignId }) => ({ campaignId, notation: '3d6' }) },
};
