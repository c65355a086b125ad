import type { ClientBase, PoolConfig } from 'pg';
import type { EntityManager } from 'typeorm';
import { StartFailure } from '../../host/start-failure';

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

interface SessionSetting {
  name: string;
  value: string;
  /** The values with which the server would go wrong. */
  unfit: string[];
  /** Any other value is the operator's choice, and is left alone. */
  onlyIfUnfit?: true;
}

const SESSION_SETTINGS: SessionSetting[] = [
  { name: 'lock_timeout', value: `${LOCK_TIMEOUT_MS}`, unfit: ['0'] },
  // A server that froze while holding a campaign's lock must not hold it for good.
  { name: 'idle_in_transaction_session_timeout', value: '60000', unfit: ['0'] },
  // A command that has waited for a lock must see what the holder wrote.
  { name: 'default_transaction_isolation', value: 'read committed', unfit: ['repeatable read', 'serializable'] },
  // A command that was answered must survive a crash of Postgres.
  { name: 'synchronous_commit', value: 'on', unfit: ['off'], onlyIfUnfit: true },
  // Compiling a search of a long journal takes many times as long as running it.
  { name: 'jit', value: 'off', unfit: [] },
];

const isUnfit = ({ name, unfit }: SessionSetting) => `current_setting('${name}') IN ('${unfit.join("', '")}')`;

/** As statements, since a pooler refuses a connection that asks for them as it starts. */
const SET_UP = SESSION_SETTINGS.map(
  (setting) =>
    `SELECT set_config('${setting.name}', '${setting.value}', false) WHERE ${setting.onlyIfUnfit ? isUnfit(setting) : 'true'};`,
).join('');

/** `watch` is given each new connection, before anything is sent on it. */
export const poolSettings = (
  { poolSize = DEFAULT_POOL_SIZE, poolMode }: PostgresLocation,
  watch: (client: ClientBase) => void,
): PoolConfig => ({
  max: poolSize,
  connectionTimeoutMillis: 5_000,
  keepAlive: true,
  // Left to the system, a slow statement would wait two hours on a host that has vanished.
  keepAliveInitialDelayMillis: 10_000,
  onConnect(client): unknown {
    watch(client);
    return poolMode === 'transaction' ? undefined : client.query(SET_UP);
  },
});

/** A connection that is lent for one transaction keeps no setting of ours, so its role must have them. */
export async function requireRoleSettings(manager: EntityManager): Promise<void> {
  const [found = { role: '', unfit: [] }] = await manager.query<{ role: string; unfit: boolean[] }[]>(
    `SELECT quote_ident(session_user) AS role, ARRAY[${SESSION_SETTINGS.map(isUnfit).join()}] AS unfit`,
  );
  const statements = SESSION_SETTINGS.filter((_, index) => found.unfit[index]).map(
    ({ name, value }) => `ALTER ROLE ${found.role} SET ${name} = ${/^\w+$/.test(value) ? value : `'${value}'`};`,
  );
  if (statements.length === 0) return;
  throw new StartFailure(
    `BAMF_POOL_MODE=transaction needs settings on the role. Run this, and have the pooler reconnect: ${statements.join(' ')}`,
  );
}
