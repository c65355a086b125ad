import { errorCode, errorMessage, StartFailure } from '../../kernel/host/start-failure';
import { counted } from '../../kernel/rules/text/wording';
import { isOutage } from '../../kernel/store/connection/outage';
import type { Task } from '../../kernel/task';
import type { Census } from './census';
import { backUp } from './dump';
import { BadBackup } from './format';
import { restore } from './restore';

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

const contents = ({ users, campaigns }: Census) => `${counted(users, 'user')} and ${counted(campaigns, 'campaign')}`;

/** Turns what is wrong with the file into one line. */
const failing =
  (verb: string, file: string) =>
  (error: unknown): never => {
    if (error instanceof BadBackup) throw new StartFailure(`${file} ${error.message}. Nothing was changed.`);
    if (isOutage(error) || !(error instanceof Error && 'syscall' in error)) throw error;
    throw new StartFailure(`Cannot ${verb} ${file}: ${FILE_FAULTS[errorCode(error) ?? ''] ?? errorMessage(error)}.`);
  };

const backup: Task<{ file: string }> = {
  name: 'backup',
  description: 'write the whole server to a file, tokens and dice seeds included',
  arguments: { file: 'where to write it; a name that ends in .gz is compressed' },
  withoutMigrating: true,
  async run({ runtime, readSnapshot, report, path }, { file }) {
    const census = await backUp(runtime.database, readSnapshot, path(file), report.progress).catch(
      failing('write', file),
    );
    report.result(`Backed up ${contents(census)} to ${file}.`);
  },
};

const restoreBackup: Task<{ file: string }> = {
  name: 'restore',
  description: 'fill a server that has no users or campaigns from a backup',
  arguments: { file: 'what `bamf backup` wrote' },
  async run({ runtime, report, path }, { file }) {
    const census = await restore(runtime.database, path(file), report.progress).catch(failing('restore', file));
    report.result(`Restored ${contents(census)}. Every token is now that of the backup, the operator’s too.`);
  },
};

export const BACKUP_TASKS = [backup, restoreBackup];
