import { newSecret } from '../../kernel/identity/secrets';
import type { Db } from '../../kernel/store/connection/database';
import { ServerKeyRow } from './tables';

/** The key that every replica uses for one purpose. It is made when it is first needed. */
export async function serverKey({ manager }: Db, purpose: string): Promise<string> {
  const kept = await manager.findOneBy(ServerKeyRow, { purpose });
  if (kept) return kept.secret;
  await manager.query('INSERT INTO server_keys VALUES ($1, $2) ON CONFLICT DO NOTHING', [purpose, newSecret('')]);
  return (await manager.findOneByOrFail(ServerKeyRow, { purpose })).secret;
}
