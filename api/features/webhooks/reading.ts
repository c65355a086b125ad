import { requirePrivateReply } from '../../kernel/identity/acting';
import { type Caller, requireBearer } from '../../kernel/identity/caller';
import { decodeId, encodeId, notFound } from '../../kernel/identity/ids';
import { type Page, type PageRequest, paginate } from '../../kernel/reading/paging/pages';
import type { Reader } from '../../kernel/reading/reader';
import type { Db } from '../../kernel/store/connection/database';
import { listDeliveries } from './store';
import { type DeliveryRow, type DeliveryStatus, WebhookRow } from './tables';

export const webhookIdOf = ({ principalId, id }: Pick<WebhookRow, 'principalId' | 'id'>): string =>
  encodeId('webhook', principalId, id);

/** It is also the message's `webhook-id`. */
export const deliveryIdOf = (campaignId: string, id: string): string => encodeId('delivery', campaignId, id);

/** A URL may hold a secret, and a log tells of hidden entries. */
function ownerOf(caller: Caller): string {
  requirePrivateReply(caller, 'a request about webhooks');
  return requireBearer(caller).id;
}

export const ownWebhooks = ({ db, caller }: Reader): Promise<WebhookRow[]> =>
  db.manager.find(WebhookRow, {
    where: { principalId: ownerOf(caller), kind: 'JOURNAL' },
    order: { createdAt: 'ASC', id: 'ASC' },
  });

/** Nobody but its owner knows of a webhook. */
export async function findWebhook({ manager }: Db, caller: Caller, webhookId: string): Promise<WebhookRow | null> {
  const principalId = ownerOf(caller);
  const address = decodeId('webhook', webhookId);
  return address?.owner === principalId
    ? manager.findOneBy(WebhookRow, { id: address.local, principalId, kind: 'JOURNAL' })
    : null;
}

export const requireWebhook = async (db: Db, caller: Caller, webhookId: string): Promise<WebhookRow> =>
  (await findWebhook(db, caller, webhookId)) ?? notFound('webhook', 'webhookId');

export function pageOfDeliveries(
  db: Db,
  webhook: WebhookRow,
  request: PageRequest & { status?: DeliveryStatus | null },
): Promise<Page<DeliveryRow>> {
  return paginate<DeliveryRow, DeliveryRow>(
    {
      name: `deliveries/${webhook.id}`,
      fetch: (slice) => listDeliveries(db, webhook, request.status ?? null, slice),
      placeOf: ({ createdAt, id }) => ({ rank: createdAt.getTime(), tie: id }),
      see: (rows) => rows,
    },
    request,
  );
}
