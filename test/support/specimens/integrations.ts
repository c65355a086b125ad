import { GAME_MASTER, ITS_PLAYER, PEOPLE } from './world';

const USERS = [...PEOPLE, 'outsider'];
const EXTERNAL = { provider: 'chat', externalId: 'olive#1' };
const registered = async ({ owner }) => ({
  integrationId: (await owner.registerIntegration({ name: 'Scribe' })).integration.id,
});
const linkCode = async ({ readingBot, campaignId }) => ({
  code: (await readingBot.createLinkCode({ ...EXTERNAL, campaignId })).code,
});

async function pending({ gm, awardingBot, characterId }) {
  await gm.updateIntegration({ memberId: awardingBot.memberId, needsApproval: true });
  return {
    awardId: (await awardingBot.awardPlusPoints({ characterIds: [characterId], amount: 2, reason: 'Wit' }))
      .pendingAwardId,
  };
}

export const INTEGRATIONS = {
  registerIntegration: { allowed: USERS, input: () => ({ name: 'Scribe' }) },
  createRegisteredIntegrationToken: {
    allowed: ['owner'],
    input: async (world) => ({ ...(await registered(world)), deviceName: 'Spare' }),
  },
  deleteRegisteredIntegration: { allowed: ['owner'], input: registered },
  installIntegration: {
    allowed: GAME_MASTER,
    input: async (world) => ({ ...(await registered(world)), campaignId: world.campaignId, scopes: ['READ'] }),
  },
  updateIntegration: {
    allowed: GAME_MASTER,
    needs: ['readingBot'],
    input: ({ readingBot }) => ({ memberId: readingBot.memberId, scopes: ['READ'], dailyBudget: 5 }),
  },
  createLinkCode: { allowed: ['readingBot', 'awardingBot'], input: ({ campaignId }) => ({ ...EXTERNAL, campaignId }) },
  redeemLinkCode: { allowed: PEOPLE, needs: ['readingBot'], input: linkCode },
  unlinkExternalId: {
    allowed: [...ITS_PLAYER, 'readingBot'],
    needs: ['readingBot'],
    async input(world) {
      await world.owner.redeemLinkCode(await linkCode(world));
      return { ...EXTERNAL, campaignId: world.campaignId };
    },
  },
  setMemberEmailAddresses: {
    allowed: GAME_MASTER,
    input: ({ owner }) => ({ memberId: owner.memberId, addresses: ['olive@example.org'] }),
  },
  setActiveCharacter: { allowed: ITS_PLAYER, input: ({ characterId }) => ({ characterId }) },
};

export const BAMF_INTEGRATIONS = {
  approvePendingAward: { allowed: GAME_MASTER, needs: ['awardingBot'], input: pending },
  declinePendingAward: { allowed: GAME_MASTER, needs: ['awardingBot'], input: pending },
  awardPlusPointsToPeople: {
    allowed: ['gm', 'awardingBot'],
    async input({ campaignId, owner, characterId }) {
      await owner.setActiveCharacter({ characterId });
      return { campaignId, people: [owner.memberId], amount: 2, reason: 'Came' };
    },
  },
  awardPlusPointsFromCsv: {
    allowed: ['gm', 'awardingBot'],
    input: ({ campaignId, characterId }) => ({ campaignId, csv: `Character,Amount\n${characterId},2` }),
  },
};
