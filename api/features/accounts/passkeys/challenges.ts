// A challenge is signed and not stored, so strangers can ask for any number.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Db } from '../../../kernel/store/connection/database';
import { serverKey } from '../server-keys';

export const CHALLENGE_LIFETIME_MS = 5 * 60_000;
const TIME_BYTES = 6;
const BODY_BYTES = TIME_BYTES + 16;

const signed = async (db: Db, purpose: string, body: Buffer): Promise<Buffer> =>
  Buffer.concat([
    body,
    createHmac('sha256', await serverKey(db, 'passkeys'))
      .update(body)
      .update(purpose)
      .digest(),
  ]);

export async function newChallenge(db: Db, purpose: string): Promise<Uint8Array<ArrayBuffer>> {
  const body = randomBytes(BODY_BYTES);
  body.writeUIntBE(Date.now(), 0, TIME_BYTES);
  return new Uint8Array(await signed(db, purpose, body));
}

/** When a challenge was made; null unless that was lately, by this server, for this purpose. */
export async function timeOfChallenge(db: Db, purpose: string, base64url: string): Promise<Date | null> {
  const given = Buffer.from(base64url, 'base64url');
  const expected = await signed(db, purpose, given.subarray(0, BODY_BYTES));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return null;
  const time = given.readUIntBE(0, TIME_BYTES);
  return Date.now() - time < CHALLENGE_LIFETIME_MS ? new Date(time) : null;
}
