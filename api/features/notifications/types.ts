import { ID } from 'type-graphql';
import { enumOf, Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { encodeId } from '../../kernel/identity/ids';
import type { Db } from '../../kernel/store/connection/database';
import { listDeliveries } from '../webhooks/store';
import type { Topic } from '../webhooks/tables';
import { WebhookState } from '../webhooks/types';
import type { NotifierKind, NotifierRow } from './store';

/** Among which the last attempt is sought. */
const LATEST = 20;

export const NotificationTopic = enumOf<Topic>('NotificationTopic', 'What a notifier tells a member of.', {
  TURN: 'They have a decision to make in a fight, for a combatant or as game master.',
  WHISPER: 'Someone has whispered to them. The words are left out.',
  AWARD: 'Someone has given a character of theirs an award.',
  POST: 'Someone has posted. For e-mail alone: each mail then has the digest of the posts that have not been sent.',
});

const NotifierOutlet = enumOf<NotifierKind>('NotifierOutlet', 'How a notifier’s messages travel.', {
  WEBHOOK: 'Posted to a URL, and signed as Standard Webhooks specifies.',
  PUSH: 'By Web Push, to one browser.',
  EMAIL: 'By e-mail, to a confirmed address.',
});

@Output(
  'A standing request to be told of turns and other news. An integration’s tells of the members who are linked to it.',
)
export class Notifier {
  constructor(
    private readonly db: Db,
    private readonly row: NotifierRow,
  ) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = encodeId(
    'notifier',
    this.row.principalId,
    this.row.id,
  );
  @Field(NotifierOutlet, 'How it sends.') readonly outlet = this.row.kind;
  @Field(String, 'Its URL, push endpoint or e-mail address.') readonly address = this.row.url;
  @Field([NotificationTopic], 'What it tells of.') readonly topics = this.row.topics;
  @Maybe(ID, 'The one campaign that it covers; null for all that the token which made it reaches.')
  readonly campaignId = this.row.campaignId && encodeId('campaign', this.row.campaignId);
  @Field(WebhookState, 'Whether it sends. To resume one that has stopped, create it again.') readonly state =
    this.row.state;
  @Maybe(Date, 'When a message was last taken.') readonly lastDeliveredAt = this.row.lastDeliveredAt;
  @Field(Date, 'When it was made.') readonly createdAt = this.row.createdAt;

  @Maybe(String, 'What went wrong with its latest message; null if nothing did.')
  async lastError(): Promise<string | null> {
    const deliveries = await listDeliveries(this.db, this.row, null, { beyond: null, backward: false, limit: LATEST });
    return deliveries.find(({ attempts }) => attempts.length > 0)?.attempts.at(-1)?.error ?? null;
  }
}
