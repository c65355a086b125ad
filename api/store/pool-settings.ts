import type { ClientBase, PoolConfig } from 'pg';
import type { EntityManager } from 'typeorm';
import { StartFailure } from './start-failure';

/** For how long a connection is ours alone: `transaction` behind a pooler that lends one for each transaction. */
export const POOL_MODES = ['session', 'transaction'] as const;

export interface PostgresLocation {
  url: string;
  poolSize?: number;
  poolMode?: (typeof POOL_MODES)[number];
}

export const DEFAULT_POOL_SIZE = 10;
/** How long a command waits for a campaign that is locked elsewhere. */
export const LOCK_TIMEOUT_MS = 5_000;

const TIMEOUTS = {
  lock_timeout: LOCK_TIMEOUT_MS,
  // A server that froze while holding a campaign's lock must not hold it for good.
  idle_in_transaction_session_timeout: 60_000,
};

const settingsOf = (timeouts: [string, number][], prefix = '') =>
  timeouts.map(([name, ms]) => `${prefix}SET ${name} = ${ms};`).join(' ');

/** As statements, since a pooler refuses a connection that asks for them as it starts. */
const setTimeouts = (client: ClientBase): unknown => client.query(settingsOf(Object.entries(TIMEOUTS)));

export const poolSettings = ({ poolSize = DEFAULT_POOL_SIZE, poolMode }: PostgresLocation): PoolConfig => ({
  max: poolSize,
  connectionTimeoutMillis: 5_000,
  keepAlive: true,
  // Left to the system, a request would wait two hours on a host that has vanished.
  keepAliveInitialDelayMillis: 10_000,
  ...(poolMode !== 'transaction' && { onConnect: setTimeouts }),
});

/** A connection that is lent for one transaction keeps no setting of ours, so its role must have them. */
export async function requireRoleTimeouts(manager: EntityManager): Promise<void> {
  const unset = await manager.query<{ name: string; role: string }[]>(
    `SELECT name, quote_ident(session_user) AS role FROM pg_settings WHERE name = ANY($1) AND reset_val = '0'`,
    [Object.keys(TIMEOUTS)],
  );
  if (!unset[0]) return;
  const missing = Object.entries(TIMEOUTS).filter(([name]) => unset.some((row) => row.name === name));
  throw new StartFailure(
    `BAMF_POOL_MODE=transaction needs timeouts on the role. Run this, and have the pooler reconnect: ${settingsOf(missing, `ALTER ROLE ${unset[0].role} `)}`,
  );
}
