import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { errorCode } from '../../host/start-failure';

/** What a standby answers to a write, and so does a primary that its host has frozen for being full. */
export const READ_ONLY = '25006';

/**
 * SQLSTATE classes 08 (connection), 40 (deadlock, conflict with recovery), 53 (resources) and 57 (shutdown, timeout); a
 * failing disk, a read-only database, a transaction that took too long, and a lock timeout.
 */
const SQL_STATES = new RegExp(`^(08...|40...|53...|57...|58030|${READ_ONLY}|25P0[34]|55P03)$`);
const NETWORK_CODES = /^(ECONN[A-Z]+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/;
/** The `pg` driver gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout)|is not queryable$/;

/** Whether the database was away or busy, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  // TypeORM releases a connection that fails between two statements, and says only that.
  if (error instanceof QueryRunnerAlreadyReleasedError || error instanceof QueryRunnerProviderAlreadyReleasedError)
    return true;
  // A Postgres that has stopped takes its Unix socket with it, and ENOENT alone could be about any file.
  if (error instanceof Error && 'syscall' in error && error.syscall === 'connect') return true;
  const code = errorCode(error) ?? '';
  return (
    SQL_STATES.test(code) || NETWORK_CODES.test(code) || (error instanceof Error && DRIVER_MESSAGES.test(error.message))
  );
}
