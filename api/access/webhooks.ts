import type { Session } from '../store/database';
import { type DeliveryRow, type DeliveryStatus, WebhookRow } from '../store/entities/webhooks';
import { listDeliveries } from '../store/webhooks';
import { requirePrivateReply } from './acting';
import { type Caller, requireBearer } from './caller';
import { encodeId, notFound, requireId } from './ids';
import { type Page, type PageRequest, paginate } from './paging';
import type { Reader } from './reader';

export const webhookIdOf = ({ principalId, id }: Pick<WebhookRow, 'principalId' | 'id'>): string =>
  encodeId('webhook', principalId, id);

/** It is also the message's `webhook-id`. */
export const deliveryIdOf = (campaignId: string, id: string): string => encodeId('delivery', campaignId, id);

/** A URL may hold a secret, and a log tells of hidden entries. */
function ownerOf(caller: Caller): string {
  requirePrivateReply(caller, 'a request about webhooks');
  return requireBearer(caller).id;
}

export const ownWebhooks = ({ session, caller }: Reader): Promise<WebhookRow[]> =>
  session.manager.find(WebhookRow, {
    where: { principalId: ownerOf(caller) },
    order: { createdAt: 'ASC', id: 'ASC' },
  });

/** Nobody but its owner knows of a webhook. */
export async function requireWebhook({ manager }: Session, caller: Caller, webhookId: string): Promise<WebhookRow> {
  const principalId = ownerOf(caller);
  const { owner, local: id } = requireId('webhook', webhookId, 'webhookId');
  const webhook = owner === principalId ? await manager.findOneBy(WebhookRow, { id, principalId }) : null;
  return webhook ?? notFound('webhook', 'webhookId');
}

export async function pageOfDeliveries(
  { session, caller }: Reader,
  request: PageRequest & { webhookId: string; status?: DeliveryStatus | null },
): Promise<Page<DeliveryRow>> {
  const webhook = await requireWebhook(session, caller, request.webhookId);
  return paginate<DeliveryRow, DeliveryRow>(
    {
      name: `deliveries/${webhook.id}`,
      fetch: (slice) => listDeliveries(session, webhook, request.status ?? null, slice),
      placeOf: ({ createdAt, id }) => ({ rank: createdAt.getTime(), tie: id }),
      see: (rows) => rows,
    },
    request,
  );
}
