import { randomUUID } from 'node:crypto';
import { newPushKeys } from '../push-service';
import { MEMBERS, receiverUrl } from './webhooks';
import { PEOPLE } from './world';

const posting = async ({ campaignId }) => ({ campaignId, url: await receiverUrl(), topics: ['WHISPER'] });
const ofNotifier = async (world) => ({
  notifierId: (await world.gm.createWebhookNotifier(await posting(world))).notifier.id,
});

export const NOTIFIERS = {
  createWebhookNotifier: { allowed: MEMBERS, input: posting },
  createPushNotifier: {
    allowed: PEOPLE,
    input: async ({ campaignId }) => ({ campaignId, endpoint: await receiverUrl(), keys: newPushKeys().keys }),
  },
  createEmailNotifier: {
    allowed: PEOPLE,
    input: ({ campaignId }) => ({ campaignId, address: `${randomUUID()}@players.example` }),
  },
  updateNotifier: { allowed: ['gm'], input: async (world) => ({ ...(await ofNotifier(world)), topics: ['AWARD'] }) },
  deleteNotifier: { allowed: ['gm'], input: ofNotifier },
};
