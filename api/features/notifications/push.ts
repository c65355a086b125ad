import { ECDH } from 'node:crypto';
import type { Runtime } from '../../kernel/pipeline/runtime';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { declareOutlet, type Sent } from '../webhooks/delivery/outlet';
import { deliveryIdOf } from '../webhooks/reading';
import { titleOf } from './notice';
import { type Letter, notifierOutlet } from './notifier-outlet';
import { PushKeyRow } from './tables';

/** How long a push service keeps a message for a device that is off. */
const TTL_SECONDS = 24 * 60 * 60;
/** With the title and the ids, within the 3,993 bytes that every push service takes (RFC 8291, 4). */
const BODY = /^.{0,400}/su;
const AUTH_BYTES = 16;
const POINT_BYTES = 65;
/** RFC 8030, 7.3: an expired subscription is a 404. The services answer 410 for one that the browser has ended. */
const VERDICTS: Partial<Record<number, Sent['verdict']>> = {
  400: 'UNACCEPTABLE',
  404: 'DROP',
  410: 'DROP',
  413: 'UNACCEPTABLE',
};

/** It is made when it is first asked for. */
export async function pushKeyOf({ manager }: Db): Promise<PushKeyRow> {
  const stored = await manager.findOneBy(PushKeyRow, { id: 1 });
  if (stored) return stored;
  const made = (await import('web-push')).generateVAPIDKeys();
  await manager
    .createQueryBuilder()
    .insert()
    .into(PushKeyRow)
    .values({ id: 1, ...made })
    .orIgnore()
    .execute();
  return manager.findOneByOrFail(PushKeyRow, { id: 1 });
}

function isOnCurve(point: Buffer): boolean {
  try {
    ECDH.convertKey(point, 'prime256v1');
    return true;
  } catch {
    return false;
  }
}

/** As base64url, whichever base64 they came in. */
export function checkedKeys(keys: { p256dh: string; auth: string }): { p256dh: string; auth: string } {
  const [point, auth] = [Buffer.from(keys.p256dh, 'base64'), Buffer.from(keys.auth, 'base64')];
  if (point.length !== POINT_BYTES || !isOnCurve(point))
    refuse(
      'BAD_USER_INPUT',
      'keys.p256dh',
      'p256dh must be the subscription’s public key: a point of P-256, in base64url.',
    );
  if (auth.length !== AUTH_BYTES)
    refuse('BAD_USER_INPUT', 'keys.auth', `auth must be the subscription’s secret: ${AUTH_BYTES} bytes, in base64url.`);
  return { p256dh: point.toString('base64url'), auth: auth.toString('base64url') };
}

/** RFC 8292, 2.1: whom a push service can turn to. */
function contactOf({ settings: { publicUrl, mail } }: Runtime): string {
  return publicUrl?.startsWith('https:') ? publicUrl : `mailto:${mail?.from ?? 'operator@bamf.invalid'}`;
}

function payloadOf({ lane, pending, notice }: Letter): string {
  const { topic, recipient, text, decisions, sequence } = notice;
  return JSON.stringify({
    id: deliveryIdOf(lane.campaignId, pending.id),
    topic,
    title: titleOf(notice),
    body: BODY.exec(text)?.[0],
    campaignId: recipient.audience.globalId('campaign'),
    encounterId: decisions[0]?.encounter.id ?? null,
    entryId: sequence === null ? null : recipient.audience.globalId('entry', sequence),
  });
}

// The library encrypts and signs. The request is the sender's, which keeps to the allowed addresses.
declareOutlet('PUSH', ({ runtime, sender }) =>
  notifierOutlet(async (letter) => {
    const { webhookId, url, pushKeys } = letter.lane;
    if (!pushKeys) return null;
    const { encrypt, getVapidHeaders } = await import('web-push');
    const { publicKey, privateKey } = await pushKeyOf(runtime.database);
    const body = encrypt(pushKeys.p256dh, pushKeys.auth, payloadOf(letter), 'aes128gcm').cipherText;
    const vapid = getVapidHeaders(new URL(url).origin, contactOf(runtime), publicKey, privateKey, 'aes128gcm');
    const headers = {
      authorization: vapid.Authorization,
      'content-type': 'application/octet-stream',
      'content-encoding': 'aes128gcm',
      ttl: String(TTL_SECONDS),
      urgency: letter.notice.topic === 'TURN' ? 'high' : 'normal',
    };
    return async () => {
      const outcome = await sender.post({ webhookId, url, headers, body });
      return { ...outcome, verdict: VERDICTS[outcome.httpStatus ?? 0] };
    };
  }),
);
