import { GAME_MASTER, PEOPLE } from './world';

export const PORTABLE = {
  importCampaign: {
    allowed: [...PEOPLE, 'outsider'],
    input: async ({ gm, campaignId }) => ({ document: await gm.exportCampaign({ id: campaignId }) }),
  },
  importCharacter: {
    allowed: GAME_MASTER,
    input: async ({ gm, campaignId, characterId }) => ({
      campaignId,
      document: await gm.exportCharacter({ id: characterId }),
    }),
  },
  copyCharacter: { allowed: GAME_MASTER, input: ({ campaignId, characterId }) => ({ campaignId, characterId }) },
};
