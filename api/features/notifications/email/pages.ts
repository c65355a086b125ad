import { refuse } from '../../../kernel/rules/refusal';
import { PrincipalRow } from '../../../kernel/store/tables/accounts';
import { html } from '../../../kernel/web/html';
import { openPage, type Visit } from '../../../kernel/web/page';
import { openLanes } from '../../webhooks/store';
import { WebhookRow } from '../../webhooks/tables';
import { CONFIRM_WITHIN_MS } from './confirmation';
import { findByLink, pathOf } from './links';

const CONFIRMED = { title: 'Confirmed', body: html`<p>Each mail will have a link by which you can stop them.</p>` };
const UNSUBSCRIBED = { title: 'Unsubscribed', body: html`<p>No more of these mails will be sent.</p>` };

const button = (label: string) =>
  html`<form method="post" class="buttons"><button class="primary">${label}</button></form>`;

async function toConfirm({ runtime, query }: Visit): Promise<WebhookRow> {
  const notifier = await findByLink(runtime.database, 'confirm', query);
  const waits = notifier?.state === 'UNCONFIRMED' && Date.now() - notifier.createdAt.getTime() < CONFIRM_WITHIN_MS;
  return waits || notifier?.state === 'ACTIVE'
    ? notifier
    : refuse('NOT_FOUND', null, 'This link is incomplete or no longer works. Ask for another in your app.');
}

export const confirmPage = openPage({
  path: pathOf('confirm'),
  async show(visit) {
    const { state, url, principalId } = await toConfirm(visit);
    if (state === 'ACTIVE') return CONFIRMED;
    const { name } = await visit.runtime.database.manager.findOneByOrFail(PrincipalRow, { id: principalId });
    return {
      title: 'Confirm your address',
      body: html`<p>Send news of the games of ${name} to ${url}?</p>
        ${button('Confirm')}`,
    };
  },
  async submit(visit) {
    const { id, principalId } = await toConfirm(visit);
    await visit.runtime.database.transaction(async (db) => {
      const { affected } = await db.manager.update(WebhookRow, { id, state: 'UNCONFIRMED' }, { state: 'ACTIVE' });
      if (affected) await openLanes(db, { webhookId: id });
    });
    visit.runtime.committed(principalId);
    return CONFIRMED;
  },
});

/** A link that is cut short must not pass for one that has worked; one whose notifier is gone has. */
async function toEnd({ runtime: { database }, query }: Visit): Promise<WebhookRow | null> {
  const notifier = await findByLink(database, 'unsubscribe', query);
  const [, id] = /^(\w{16})\./.exec(query.get('code') ?? '') ?? [];
  if (!notifier && (id === undefined || (await database.manager.existsBy(WebhookRow, { id }))))
    refuse('NOT_FOUND', null, 'This link is incomplete. Copy all of it from the mail.');
  return notifier;
}

/** RFC 8058: a mail provider posts to it for its user, and is asked nothing more. */
export const unsubscribePage = openPage({
  path: pathOf('unsubscribe'),
  async show(visit) {
    const notifier = await toEnd(visit);
    if (!notifier) return UNSUBSCRIBED;
    return {
      title: 'Unsubscribe',
      body: html`<p>Stop these mails to ${notifier.url}?</p>
        ${button('Unsubscribe')}`,
    };
  },
  async submit(visit) {
    const notifier = await toEnd(visit);
    if (notifier) await visit.runtime.database.manager.delete(WebhookRow, { id: notifier.id });
    return UNSUBSCRIBED;
  },
});
