import { newReceiver, until } from '../receiver';
import { PEOPLE } from './world';

export const MEMBERS = [...PEOPLE, 'readingBot', 'awardingBot'];

// These servers allow no loopback address, so nothing arrives. A name is judged only on connecting.
let receiver;
export const receiverUrl = async () => `http://localhost:${(await (receiver ??= newReceiver())).port}/hook`;

const paused = async ({ campaignId }) => ({ campaignId, url: await receiverUrl(), active: false });
const ofWebhook = async (world) => ({ webhookId: (await world.gm.createWebhook(await paused(world))).webhook.id });

export const WEBHOOKS = {
  createWebhook: { allowed: MEMBERS, input: paused },
  updateWebhook: { allowed: ['gm'], input: async (world) => ({ ...(await ofWebhook(world)), audience: 'OWNER' }) },
  rotateWebhookSecret: { allowed: ['gm'], input: ofWebhook },
  deleteWebhook: { allowed: ['gm'], input: ofWebhook },
  resendWebhookDelivery: {
    allowed: ['gm'],
    async input(world) {
      const { gm, campaignId } = world;
      const { webhookId } = await ofWebhook(world);
      await gm.rollDice({ campaignId, notation: 'd6' });
      await gm.updateWebhook({ webhookId, active: true });
      const { id } = await until(async () => (await gm.webhookDeliveries({ webhookId })).nodes[0]);
      await gm.updateWebhook({ webhookId, active: false });
      return { deliveryId: id };
    },
  },
};
