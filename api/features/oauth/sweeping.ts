import { LessThan } from 'typeorm';
import type { Feature } from '../../kernel/modules';
import type { Db } from '../../kernel/store/connection/database';
import { isOutage } from '../../kernel/store/connection/outage';
import { TokenRow } from '../../kernel/store/tables/accounts';
import { OAuthStateRow } from './tables';

const SWEEP_MS = 10 * 60_000;
const MOST_FROM_ONE_NETWORK = 100;
const MOST_FROM_STRANGERS = 10_000;

async function sweep({ manager }: Db): Promise<void> {
  const now = new Date();
  await manager.delete(OAuthStateRow, { expiresAt: LessThan(now) });
  await manager.delete(TokenRow, { renewableUntil: LessThan(now) });
  await manager.query(
    'DELETE FROM app_clients c WHERE expires_at < $1 AND NOT EXISTS (SELECT FROM app_grants WHERE client_id = c.id)',
    [now],
  );
}

export const startSweeping: NonNullable<Feature['start']> = ({ database }, warn) => {
  let sweeping = Promise.resolve();
  const again = () => {
    sweeping = sweeping
      .then(() => sweep(database))
      .catch((error: unknown) => {
        if (!isOutage(error)) warn('expired sign-ins could not be cleared away')(error);
      });
  };
  const timer = setInterval(again, SWEEP_MS).unref();
  again();
  return () => {
    clearInterval(timer);
    return sweeping;
  };
};

/** Drops the oldest of what strangers have stored. A refusal would let one of them shut out the rest. */
export async function boundStrangers({ manager }: Db, table: 'app_clients' | 'oauth_states', network: string) {
  const trim = (whose: string, most: number, values: string[]) =>
    manager.query(
      `DELETE FROM ${table} WHERE ${whose} AND expires_at <= (
        SELECT expires_at FROM ${table} WHERE ${whose} ORDER BY expires_at DESC OFFSET ${most} LIMIT 1)`,
      values,
    );
  await trim('network = $1', MOST_FROM_ONE_NETWORK, [network]);
  await trim('network IS NOT NULL', MOST_FROM_STRANGERS, []);
}
