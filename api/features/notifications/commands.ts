import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, line, listOf, nested, plain } from '../../kernel/graphql/declare/kinds';
import { Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload, secretOf } from '../../kernel/graphql/types/payloads';
import { type Caller, requireUser } from '../../kernel/identity/caller';
import type { Runtime } from '../../kernel/pipeline/runtime';
import { refuse } from '../../kernel/rules/refusal';
import { tooLate } from '../accounts/credentials';
import { faultOfUrl } from '../webhooks/checks';
import { issueSecret, unissuedSecret } from '../webhooks/signing-secrets';
import { hurryLanes, lookForTurns } from '../webhooks/store';
import { type Topic, WebhookRow } from '../webhooks/tables';
import { isEmailAddress } from './email/address';
import { admitConfirmation } from './email/confirmation';
import { checkedKeys } from './push';
import { checkedTopics, notifiersOf, putNotifier, requireListener, requireNotifier } from './store';
import { NotificationTopic, Notifier } from './types';

const topics = listOf(plain(NotificationTopic), { least: 1 });

const authorize = (caller: Caller): string => requireListener(caller).id;

function requireUrl(url: string, runtime: Runtime, field: string): void {
  const fault = faultOfUrl(url, runtime, field);
  if (fault) refuse('BAD_USER_INPUT', field, fault);
}

@Output('With the notifier.')
class NotifierPayload<Result extends { webhookId: string }> extends AccountPayload<Result> {
  @Maybe(Notifier, 'The notifier as it now is; null if it has since been deleted.')
  async notifier(): Promise<Notifier | null> {
    const { reader, result } = this.outcome;
    const [row] = await notifiersOf(reader.db, reader.caller, { id: result.webhookId });
    return row ? new Notifier(reader.db, row) : null;
  }
}

@Output('With the notifier and its secret.')
class NotifierSecretPayload extends NotifierPayload<{ webhookId: string; secretId: string }> {
  @Field(String, 'What the receiver checks signatures with. Shown once.') readonly secret = secretOf(this.outcome);
}

@Input('What a new notifier tells of.')
class NewNotifierInput extends KeyedInput {
  @Optional(topics, 'TURN unless given; by e-mail, TURN and POST.') topics?: Topic[] | null;
  @Optional(id, 'The one campaign to cover. Without it, all that the token reaches, present and future.') campaignId?:
    string | null;
}

@Input('A notifier that posts to a URL.')
class WebhookNotifierInput extends NewNotifierInput {
  @Required(line, 'Where to post: an http or https URL.') url!: string;
}

export const createWebhookNotifier = accountCommand({
  name: 'createWebhookNotifier',
  description:
    'Has the server post the caller’s turns to a URL; for an integration, those of its linked members. Sent again for the same URL and campaign, it changes that notifier and replaces its secret.',
  input: WebhookNotifierInput,
  payload: NotifierSecretPayload,
  authorize,
  async run({ db, caller, runtime }, { url, topics, campaignId }) {
    requireUrl(url, runtime, 'url');
    const { id } = await putNotifier(db, caller, { kind: 'WEBHOOK', url, topics, campaignId });
    const secret = unissuedSecret();
    await db.manager.update(WebhookRow, { id }, secret);
    await hurryLanes(db, id, null);
    return { webhookId: id, secretId: secret.secretId };
  },
  async issue(db, made, caller) {
    const [own] = await notifiersOf(db, caller, { id: made.webhookId });
    return own ? issueSecret(db, made) : tooLate('secret');
  },
});

@Input('The `keys` of a browser’s `PushSubscription.toJSON()`.')
class PushKeysInput {
  @Required(line, 'Its public key.') p256dh!: string;
  @Required(line, 'Its authentication secret.') auth!: string;
}

@Input('A notifier for one browser.')
class PushNotifierInput extends NewNotifierInput {
  @Required(line, 'The subscription’s `endpoint`.') endpoint!: string;
  @Required(nested(PushKeysInput), 'The subscription’s `keys`.') keys!: PushKeysInput;
}

export const createPushNotifier = accountCommand({
  name: 'createPushNotifier',
  description:
    'Has the server tell a browser of the caller’s turns by Web Push, until this token or app is signed out. It is safe to send at each launch.',
  input: PushNotifierInput,
  payload: NotifierPayload,
  authorize(caller) {
    const { id, kind } = requireListener(caller);
    return kind === 'USER' ? id : refuse('FORBIDDEN', null, 'Only a user may do this, not an integration.');
  },
  async run({ db, caller, runtime }, { endpoint: url, keys, topics, campaignId }) {
    requireUrl(url, runtime, 'endpoint');
    const { id } = await putNotifier(db, caller, {
      kind: 'PUSH',
      url,
      pushKeys: checkedKeys(keys),
      topics,
      campaignId,
    });
    return { webhookId: id };
  },
});

@Input('A notifier by e-mail.')
class EmailNotifierInput extends NewNotifierInput {
  @Required(line, 'One bare address, such as pat@example.com.') address!: string;
}

export const createEmailNotifier = accountCommand({
  name: 'createEmailNotifier',
  description:
    'Mails a link to an address. Once that is followed, the server mails the caller’s turns and posts there. For a user with a full token.',
  input: EmailNotifierInput,
  payload: NotifierPayload,
  authorize: (caller) => authorize(requireUser(caller)),
  async run({ db, caller, runtime }, { address, topics, campaignId }) {
    if (!isEmailAddress(address))
      refuse(
        'BAD_USER_INPUT',
        'address',
        'address must be one e-mail address, such as pat@example.com, without a name.',
      );
    const { id, isNew } = await putNotifier(db, caller, { kind: 'EMAIL', url: address, topics, campaignId });
    if (!runtime.settings.mail)
      refuse('FORBIDDEN', null, 'This server sends no e-mail: its operator has not set BAMF_SMTP_URL.');
    if (isNew) await admitConfirmation(db, authorize(caller), address);
    return { webhookId: id };
  },
});

@Input('A notifier.')
class NotifierInput extends KeyedInput {
  @Required(id, 'One of the caller’s notifiers.') notifierId!: string;
}

@Input('A notifier’s new topics.')
class NotifierChangesInput extends NotifierInput {
  @Required(topics, 'What it is to tell of.') topics!: Topic[];
}

export const updateNotifier = accountCommand({
  name: 'updateNotifier',
  description: 'Changes what a notifier tells of. What was waiting to be retried is tried at once. For its owner.',
  input: NotifierChangesInput,
  payload: NotifierPayload,
  authorize,
  async run({ db, caller }, { notifierId, topics }) {
    const { id, kind, principalId, campaignId } = await requireNotifier(db, caller, notifierId);
    await db.manager.update(WebhookRow, { id }, { topics: checkedTopics(kind, topics) });
    await lookForTurns(db, principalId, campaignId);
    await hurryLanes(db, id, null);
    return { webhookId: id };
  },
});

export const deleteNotifier = accountCommand({
  name: 'deleteNotifier',
  description: 'Deletes a notifier, with whatever it had yet to send. For its owner.',
  input: NotifierInput,
  payload: AccountPayload,
  authorize,
  async run({ db, caller }, { notifierId }) {
    await db.manager.delete(WebhookRow, { id: (await requireNotifier(db, caller, notifierId)).id });
  },
});
