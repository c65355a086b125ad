import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, id, line, listOf, name, plain, whole } from '../../kernel/graphql/declare/kinds';
import { Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload, secretOf } from '../../kernel/graphql/types/payloads';
import { requirePrivateReply } from '../../kernel/identity/acting';
import { type Caller, requireBearer } from '../../kernel/identity/caller';
import { newGlobalId, notFound, requireId } from '../../kernel/identity/ids';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { makerOf } from '../accounts/revocation';
import { checkChoices } from './checks';
import { requireWebhook } from './reading';
import { issueSecret, unissuedSecret } from './signing-secrets';
import { hurryLanes, openLanes } from './store';
import { DeliveryRow, WebhookRow } from './tables';
import * as rows from './tables';
import { Webhook, WebhookAudience, WebhookDelivery } from './types';

const MOST_WEBHOOKS = 20;
const DEFAULT_OVERLAP_HOURS = 24;
const MOST_OLD_SECRETS = 4;

function authorize(caller: Caller): string {
  const { id, kind } = requireBearer(caller);
  if (kind === 'OPERATOR') refuse('FORBIDDEN', null, 'The operator is in no campaign, and so has no webhooks.');
  requirePrivateReply(caller, 'a request about webhooks');
  return id;
}

const audience = plain(WebhookAudience);
const eventTypes = listOf(name, { least: 1 });
const WHERE = 'Where to post: an http or https URL.';
const WHICH = 'Only events of these types, which `webhookEventTypes` lists; null for all.';

const isSeated = ({ manager }: Db, principalId: string, campaignId: string) =>
  manager.existsBy(MemberRow, { campaignId, principalId, active: true });

@Output('With the webhook.')
class WebhookPayload<Result extends { webhookId: string }> extends AccountPayload<Result> {
  @Maybe(Webhook, 'The webhook as it now is; null if it has since been deleted.')
  webhook(): Promise<Webhook | null> {
    const { reader, result } = this.outcome;
    return oneOf(Webhook, reader.db.manager.findOneBy(rows.WebhookRow, { id: result.webhookId }));
  }
}

@Output('With the webhook and its secret.')
class SecretPayload extends WebhookPayload<{ webhookId: string; secretId: string }> {
  @Field(String, 'What the receiver checks signatures with. Shown once.') readonly secret = secretOf(this.outcome);
}

@Input('A new webhook.')
class NewWebhookInput extends KeyedInput {
  @Required(line, WHERE) url!: string;
  @Optional(id, 'The one campaign to cover. Without it, all of the caller’s, present and future.') campaignId?:
    string | null;
  @Optional(audience, 'Through whose eyes it reads; TABLE unless given.') audience?: rows.WebhookAudience | null;
  @Optional(eventTypes, WHICH) eventTypes?: string[] | null;
  @Optional(flag, 'False to begin paused, until the receiver has the secret.') active?: boolean | null;
}

export const createWebhook = accountCommand({
  name: 'createWebhook',
  description: 'Has the server post the journal entries that follow to a URL. For users and integrations.',
  input: NewWebhookInput,
  payload: SecretPayload,
  authorize,
  async run({ db, caller, runtime }, input) {
    const principalId = authorize(caller);
    const campaignId = input.campaignId == null ? null : requireId('campaign', input.campaignId, 'campaignId').owner;
    if (campaignId !== null && !(await isSeated(db, principalId, campaignId))) notFound('campaign', 'campaignId');
    checkChoices(input, runtime);
    if ((await db.manager.countBy(WebhookRow, { principalId, kind: 'JOURNAL' })) >= MOST_WEBHOOKS) {
      const message = `A user or integration has at most ${MOST_WEBHOOKS} webhooks; a single one can cover all its campaigns.`;
      refuse('LIMIT_EXCEEDED', null, message);
    }
    const [webhookId, secret] = [newGlobalId(), unissuedSecret()];
    await db.manager.insert(WebhookRow, {
      id: webhookId,
      principalId,
      campaignId,
      url: input.url,
      audience: input.audience ?? 'TABLE',
      eventTypes: input.eventTypes ?? null,
      state: input.active === false ? 'PAUSED' : 'ACTIVE',
      ...secret,
      oldSecrets: [],
      lastDeliveredAt: null,
      createdAt: new Date(),
      madeBy: await makerOf(db, caller),
    });
    await openLanes(db, { webhookId });
    return { webhookId, secretId: secret.secretId };
  },
  issue: issueSecret,
});

@Input('A webhook.')
class WebhookInput extends KeyedInput {
  @Required(id, 'One of the caller’s webhooks.') webhookId!: string;
}

@Input('Changes to a webhook.')
class WebhookChangesInput extends WebhookInput {
  @Omissible(line, WHERE) url?: string;
  @Omissible(audience, 'Through whose eyes it reads.') audience?: rows.WebhookAudience;
  @Optional(eventTypes, WHICH) eventTypes?: string[] | null;
  @Omissible(flag, 'False to pause it; true to go on from where it stopped.') active?: boolean;
}

export const updateWebhook = accountCommand({
  name: 'updateWebhook',
  description: 'Changes, pauses or resumes a webhook. What was waiting to be retried is tried at once. For its owner.',
  input: WebhookChangesInput,
  payload: WebhookPayload,
  authorize,
  async run({ db, caller, runtime }, input) {
    const webhook = await requireWebhook(db, caller, input.webhookId);
    checkChoices(input, runtime);
    await db.manager.update(
      WebhookRow,
      { id: webhook.id },
      {
        url: input.url ?? webhook.url,
        audience: input.audience ?? webhook.audience,
        eventTypes: input.eventTypes === undefined ? webhook.eventTypes : input.eventTypes,
        ...((input.url ?? webhook.url) !== webhook.url && { madeBy: await makerOf(db, caller) }),
        ...(input.active != null && { state: input.active ? 'ACTIVE' : 'PAUSED' }),
      },
    );
    await hurryLanes(db, webhook.id, null);
    return { webhookId: webhook.id };
  },
});

@Input('A webhook that needs a new secret.')
class RotationInput extends WebhookInput {
  @Optional(whole(0, 168), `How long earlier secrets sign beside the new one; ${DEFAULT_OVERLAP_HOURS} unless given.`)
  overlapHours?: number | null;
}

export const rotateWebhookSecret = accountCommand({
  name: 'rotateWebhookSecret',
  description: 'Gives a webhook a new secret. For its owner.',
  input: RotationInput,
  payload: SecretPayload,
  authorize,
  async run({ db, caller }, { webhookId, overlapHours }) {
    const webhook = await requireWebhook(db, caller, webhookId);
    const now = Date.now();
    const end = now + (overlapHours ?? DEFAULT_OVERLAP_HOURS) * 3_600_000;
    const oldSecrets = [...webhook.oldSecrets, { secret: webhook.secret, until: end }]
      .map(({ secret, until }) => ({ secret, until: Math.min(until, end) }))
      .filter(({ until }) => until > now)
      .slice(-MOST_OLD_SECRETS);
    const secret = unissuedSecret();
    await db.manager.update(
      WebhookRow,
      { id: webhook.id },
      { ...secret, oldSecrets, madeBy: await makerOf(db, caller) },
    );
    return { webhookId: webhook.id, secretId: secret.secretId };
  },
  issue: issueSecret,
});

export const deleteWebhook = accountCommand({
  name: 'deleteWebhook',
  description: 'Deletes a webhook, with its log and whatever it had yet to send. For its owner.',
  input: WebhookInput,
  payload: AccountPayload,
  authorize,
  async run({ db, caller }, { webhookId }) {
    const { id } = await requireWebhook(db, caller, webhookId);
    await db.manager.delete(WebhookRow, { id });
  },
});

@Output('With the delivery.')
class DeliveryPayload extends AccountPayload<{ campaignId: string; id: string }> {
  @Maybe(WebhookDelivery, 'The delivery as it now is; null if it has since left the log.')
  delivery(): Promise<WebhookDelivery | null> {
    const { reader, result } = this.outcome;
    return oneOf(WebhookDelivery, reader.db.manager.findOneBy(rows.DeliveryRow, result));
  }
}

@Input('A delivery.')
class DeliveryInput extends KeyedInput {
  @Required(id, 'A delivery of one of the caller’s webhooks.') deliveryId!: string;
}

export const resendWebhookDelivery = accountCommand({
  name: 'resendWebhookDelivery',
  description: 'Sends a message again, under the same id and filtered anew. For the webhook’s owner.',
  input: DeliveryInput,
  payload: DeliveryPayload,
  authorize,
  async run({ db, caller }, { deliveryId }) {
    const { manager } = db;
    const principalId = authorize(caller);
    const { owner: campaignId, local: id } = requireId('delivery', deliveryId, 'deliveryId');
    const delivery = await manager.findOneBy(DeliveryRow, { campaignId, id });
    const isOwn =
      delivery && (await manager.existsBy(WebhookRow, { id: delivery.webhookId, principalId, kind: 'JOURNAL' }));
    if (!isOwn || !(await isSeated(db, principalId, campaignId))) notFound('delivery', 'deliveryId');
    await hurryLanes(db, delivery.webhookId, campaignId);
    await manager.update(DeliveryRow, { campaignId, id }, { status: 'PENDING', failures: 0 });
    return { campaignId, id };
  },
});
