import { BACKUP_TASKS } from './backups';
import { CAMPAIGN_TASKS } from './campaigns';
import { DATABASE_TASKS } from './database';
import { SPREADSHEET_TASKS } from './spreadsheets';
import type { Task } from './task';
import { TRANSFER_TASKS } from './transfer';
import { USER_TASKS } from './users';

/** In the order of `bamf --help`. */
export const TASKS: readonly Task[] = [
  ...DATABASE_TASKS,
  ...BACKUP_TASKS,
  ...USER_TASKS,
  ...TRANSFER_TASKS,
  ...SPREADSHEET_TASKS,
  ...CAMPAIGN_TASKS,
];
