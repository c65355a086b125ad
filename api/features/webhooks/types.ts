import { ID, Int } from 'type-graphql';
import { connectionOf, enumOf, Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { encodeId } from '../../kernel/identity/ids';
import { MOST_ATTEMPTS } from './delivery/lane-job';
import { deliveryIdOf, webhookIdOf } from './reading';
import type * as rows from './tables';

export const WebhookAudience = enumOf<rows.WebhookAudience>('WebhookAudience', 'Through whose eyes a webhook reads.', {
  TABLE: 'Only what the whole table knows, and so safe to post in a shared channel.',
  OWNER: 'All that the webhook’s owner knows: for a game master, every secret.',
});

export const WebhookState = enumOf<rows.WebhookState>(
  'WebhookState',
  'Whether a webhook sends. One that has stopped keeps its place, and catches up after `updateWebhook` with `active: true`.',
  {
    ACTIVE: 'It sends.',
    PAUSED: 'Its owner stopped it, or revoked the token that set its URL or its secret.',
    GONE: 'It stopped because its receiver answered 410.',
    UNREACHABLE: 'It stopped because its receiver took nothing during all the attempts at one message.',
    UNCONFIRMED: 'Of a notifier by e-mail alone: the link in its first mail has not been followed.',
  },
);

export const WebhookDeliveryStatus = enumOf<rows.DeliveryStatus>('WebhookDeliveryStatus', 'What became of a message.', {
  PENDING: 'It is in line, or will be tried again.',
  DELIVERED: 'The receiver answered with a status from 200 to 299.',
  FAILED: 'The server has given up on it.',
  WITHHELD: 'When its turn came, the audience could no longer see it, or the webhook no longer asked for it.',
});

@Output('A URL to which the server posts journal entries, signed as Standard Webhooks specifies.')
export class Webhook {
  constructor(private readonly row: rows.WebhookRow) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = webhookIdOf(this.row);
  @Field(String, 'Where it posts.') readonly url = this.row.url;
  @Maybe(ID, 'The one campaign that it covers; null for all of its owner’s.') readonly campaignId =
    this.row.campaignId && encodeId('campaign', this.row.campaignId);
  @Field(WebhookAudience, 'Through whose eyes it reads.') readonly audience = this.row.audience;
  @Maybe([String], 'The types of event that it sends; null for all.') readonly eventTypes = this.row.eventTypes;
  @Field(WebhookState, 'Whether it sends.') readonly state = this.row.state;
  @Maybe(Date, 'When its receiver last took a message.') readonly lastDeliveredAt = this.row.lastDeliveredAt;
  @Field(Date, 'When it was made.') readonly createdAt = this.row.createdAt;
}

@Output('One request to a receiver.')
class WebhookAttempt {
  @Field(Date, 'When it began.') at!: Date;
  @Field(Int, 'How long it took.') milliseconds!: number;
  @Maybe(Int, 'What the receiver answered, if it did.') httpStatus!: number | null;
  @Maybe(String, 'What went wrong; null if the receiver took the message.') error!: string | null;
}

@Output('One journal entry, sent to one webhook.')
export class WebhookDelivery {
  constructor(private readonly row: rows.DeliveryRow) {}

  @Field(ID, 'Also the `webhook-id` header of each attempt.') readonly id = deliveryIdOf(
    this.row.campaignId,
    this.row.id,
  );
  @Field(ID, 'The entry’s campaign.') readonly campaignId = encodeId('campaign', this.row.campaignId);
  @Field(Int, 'The entry’s `sequence`.') readonly sequence = this.row.sequence;
  @Field(WebhookDeliveryStatus, 'What became of it.') readonly status = this.row.status;
  @Field(Date, 'When it was put in line.') readonly createdAt = this.row.createdAt;
  @Field([WebhookAttempt], `The latest ${MOST_ATTEMPTS} at most, oldest first.`) readonly attempts =
    this.row.attempts.map((attempt) => ({ ...attempt, at: new Date(attempt.at) }));
}

export const WebhookDeliveryConnection = connectionOf('WebhookDelivery', WebhookDelivery);
