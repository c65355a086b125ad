import { QueryRunnerAlreadyReleasedError } from 'typeorm';
import { errorCode } from './start-failure';

/** SQLSTATE classes 08 (connection), 53 (resources) and 57 (shutdown, timeout), an idle transaction, a deadlock and a lock timeout. */
const SQL_STATES = /^(08...|53...|57...|25P03|40P01|55P03)$/;
const NETWORK_CODES = /^(ECONN[A-Z]+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/;
/** The `pg` driver gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout)|is not queryable$/;

/** Whether the database was away or busy, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof QueryRunnerAlreadyReleasedError) return true;
  // A Postgres that has stopped takes its Unix socket with it, and ENOENT alone could be about any file.
  if (error instanceof Error && 'syscall' in error && error.syscall === 'connect') return true;
  const code = errorCode(error) ?? '';
  return (
    SQL_STATES.test(code) || NETWORK_CODES.test(code) || (error instanceof Error && DRIVER_MESSAGES.test(error.message))
  );
}
