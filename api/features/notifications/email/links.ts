import { createHmac } from 'node:crypto';
import { hashSecret } from '../../../kernel/identity/secrets';
import type { Runtime } from '../../../kernel/pipeline/runtime';
import type { Db } from '../../../kernel/store/connection/database';
import { WebhookRow } from '../../webhooks/tables';

type Purpose = 'confirm' | 'unsubscribe';
type Signer = Pick<WebhookRow, 'id' | 'secret'>;

export const pathOf = (purpose: Purpose): string => `/email/${purpose}`;

/** A notifier by e-mail shows its secret to nobody, so only a reader of its mail has the code. */
const codeOf = ({ id, secret }: Signer, purpose: Purpose): string =>
  `${id}.${createHmac('sha256', secret).update(purpose).digest('base64url')}`;

export function linkTo({ address }: Runtime, purpose: Purpose, notifier: Signer): string {
  if (address.known === null) throw new Error('The server does not listen yet, so it cannot write a link.');
  return `${address.known}${pathOf(purpose)}?code=${codeOf(notifier, purpose)}`;
}

export async function findByLink(
  { manager }: Db,
  purpose: Purpose,
  query: URLSearchParams,
): Promise<WebhookRow | null> {
  const code = query.get('code') ?? '';
  const [id = ''] = code.split('.');
  const notifier = await manager.findOneBy(WebhookRow, { id, kind: 'EMAIL' });
  return notifier && hashSecret(codeOf(notifier, purpose)) === hashSecret(code) ? notifier : null;
}
