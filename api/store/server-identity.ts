import type { Session } from './database';

const IDENTITY = { name: 'server-identity', text: 'SELECT id FROM server_identity' };

/** The same for every process on one database. */
export async function serverIdentity(session: Session): Promise<string> {
  const [row] = await session.prepared<{ id: string }>(IDENTITY, []);
  if (!row) throw new Error('The table server_identity is empty.');
  return row.id;
}
