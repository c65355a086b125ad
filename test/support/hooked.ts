import { newReceiver, until } from './receiver';

export const ALLOW_LOOPBACK = { BAMF_WEBHOOK_ALLOW: 'loopback' };

/** A webhook of `owner` with a receiver of its own. */
export async function newHook(owner, { answer = undefined, ...choices } = {}) {
  const receiver = await newReceiver(answer);
  const { webhook, secret } = await owner.createWebhook({ url: receiver.url, ...choices });
  const log = async () => (await owner.webhookDeliveries({ webhookId: webhook.id })).nodes;
  return Object.assign(receiver, {
    webhookId: webhook.id,
    secret,
    log,
    /** The log, once it has these statuses, newest first. */
    logged: (...statuses) =>
      until(async () => {
        const nodes = await log();
        return nodes.map(({ status }) => status).join() === statuses.join() && nodes;
      }),
    /** The reason of each free roll that it has been sent. */
    reasons: () => receiver.requests.flatMap(({ body }) => /rolls \w*d6 \((\w+)\)/.exec(body)?.[1] ?? []),
  });
}

/** Writes an entry that a hook's `reasons` tell from others. */
export const mark = ({ gm, campaignId }, reason) => gm.rollDice({ campaignId, notation: 'd6', reason });
