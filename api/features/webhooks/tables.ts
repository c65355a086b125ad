import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { TokenLimits } from '../../kernel/store/queries/tokens';
import { PrincipalRow, TokenRow } from '../../kernel/store/tables/accounts';
import { OwnedByCampaign } from '../../kernel/store/tables/campaigns';
import { MadeByToken } from '../../kernel/store/tables/made-by';
import { AppGrantRow } from '../oauth/tables';

export type WebhookAudience = 'OWNER' | 'TABLE';
export type WebhookState = 'ACTIVE' | 'PAUSED' | 'GONE' | 'UNREACHABLE' | 'UNCONFIRMED';
export type DeliveryStatus = 'PENDING' | 'DELIVERED' | 'FAILED' | 'WITHHELD';

/** A `JOURNAL` is what the API calls a webhook. The others are notifiers, which travel by the same lanes and queue. */
export type OutletKind = 'JOURNAL' | 'WEBHOOK' | 'PUSH' | 'EMAIL';
export type Topic = 'TURN' | 'WHISPER' | 'AWARD' | 'POST';

/** What a notifier's delivery is about. */
export interface Subject {
  topic: Topic;
  member: string;
  /** The keys of a turn's decisions. */
  decisions?: string[];
}

/** What a notifier has sent in one campaign. */
export interface LaneMemory {
  /** By member, the keys of decisions that may still be open. */
  told: Record<string, string[]>;
  /** The cursor of the digest, while it follows posts. */
  digest?: string | null;
  /** Set by `lookForTurns`, until the lane has looked. */
  changedAt?: number;
}

@Entity('webhooks')
@ForeignKey(() => AppGrantRow, ['grantId'], ['id'], { name: 'webhooks_grant', onDelete: 'CASCADE' })
@ForeignKey(() => TokenRow, ['tokenId'], ['id'], { name: 'webhooks_token', onDelete: 'CASCADE' })
@OwnedByCampaign('webhooks_campaign')
@ForeignKey(() => PrincipalRow, ['principalId'], ['id'], { name: 'webhooks_principal', onDelete: 'CASCADE' })
export class WebhookRow {
  @PrimaryColumn('text') id!: string;
  @Index('webhooks_by_principal') @Column('text', { name: 'principal_id' }) principalId!: string;
  /** Null for all of the principal's campaigns. */
  @Column('text', { name: 'campaign_id', nullable: true }) campaignId!: string | null;
  @Column('text', { default: 'JOURNAL' }) kind!: OutletKind;
  /** Or an e-mail address. */
  @Column('text') url!: string;
  @Column('text') audience!: WebhookAudience;
  /** Null for all. */
  @Column('text', { name: 'event_types', array: true, nullable: true }) eventTypes!: string[] | null;
  @Column('text') state!: WebhookState;
  /** Signing needs the secret itself, and so no hash will do. */
  @Column('text') secret!: string;
  /** Tells it from the webhook's earlier secrets. */
  @Column('text', { name: 'secret_id' }) secretId!: string;
  @Column('timestamptz', { name: 'secret_made_at' }) secretMadeAt!: Date;
  /** Each signs beside the new one until its time, in milliseconds of the epoch. */
  @Column('jsonb', { name: 'old_secrets' }) oldSecrets!: { secret: string; until: number }[];
  @Column('timestamptz', { name: 'last_delivered_at', nullable: true }) lastDeliveredAt!: Date | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  /** The last to set its URL or its secret. */
  @MadeByToken('webhooks_by_maker', { noun: 'webhook', stop: { state: 'PAUSED' }, ofPrincipal: true }) madeBy?:
    string | null;
  @Column('text', { array: true, default: '{}' }) topics!: Topic[];
  /** Those of the limited token that made it. */
  @Column('jsonb', { nullable: true }) limits!: TokenLimits | null;
  /** The token that it does not outlive. */
  @Index('webhooks_by_token', { where: 'token_id IS NOT NULL' })
  @Column('text', { name: 'token_id', nullable: true })
  tokenId!: string | null;
  /** Or the grant, of an app whose token is replaced at each refresh. */
  @Index('webhooks_by_grant', { where: 'grant_id IS NOT NULL' })
  @Column('text', { name: 'grant_id', nullable: true })
  grantId!: string | null;
  @Column('jsonb', { name: 'push_keys', nullable: true }) pushKeys!: { p256dh: string; auth: string } | null;
  /** When to try to send the mail that asks for a confirmation; null once it has gone. */
  @Index('webhooks_to_confirm', { where: 'confirmation_due IS NOT NULL' })
  @Column('timestamptz', { name: 'confirmation_due', nullable: true })
  confirmationDue!: Date | null;
}

/** One webhook's way through one campaign's journal. Its messages go out in order, and lanes never wait for each other. */
@Entity('webhook_lanes')
@OwnedByCampaign('webhook_lanes_campaign')
@ForeignKey(() => WebhookRow, ['webhookId'], ['id'], { name: 'webhook_lanes_webhook', onDelete: 'CASCADE' })
export class LaneRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @Index('webhook_lanes_by_webhook') @PrimaryColumn('text', { name: 'webhook_id' }) webhookId!: string;
  /** The last entry that was looked at; null to begin where the owner joined. */
  @Column('integer', { nullable: true }) position!: number | null;
  /** The id of its job in the queue, so that it has one at most. A new id disowns a job that is waiting to retry. */
  @Index('webhook_lanes_by_job') @Column('uuid', { name: 'job_id' }) jobId!: string;
  /** Null for a webhook, and until a notifier has first looked. */
  @Column('jsonb', { nullable: true }) memory!: LaneMemory | null;
}

export interface Attempt {
  at: string;
  milliseconds: number;
  /** Null if there was no answer. */
  httpStatus: number | null;
  /** Null if the receiver took the message. */
  error: string | null;
}

/** One entry on its way to one webhook. The body is not kept: each attempt filters the entry anew. */
@Entity('webhook_deliveries')
@ForeignKey(() => LaneRow, ['campaignId', 'webhookId'], ['campaignId', 'webhookId'], {
  name: 'webhook_deliveries_lane',
  onDelete: 'CASCADE',
})
@Index('webhook_deliveries_by_webhook', ['webhookId', 'createdAt', 'id'])
@Index('webhook_deliveries_by_age', ['createdAt'])
@Index('webhook_deliveries_pending', ['campaignId', 'webhookId', 'sequence'], { where: "status = 'PENDING'" })
export class DeliveryRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('text', { name: 'webhook_id' }) webhookId!: string;
  @Column('integer') sequence!: number;
  @Column('jsonb', { nullable: true }) subject!: Subject | null;
  @Column('text') status!: DeliveryStatus;
  /** Since its owner last asked for it to be tried. */
  @Column('integer') failures!: number;
  /** The latest, oldest first. */
  @Column('jsonb') attempts!: Attempt[];
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
