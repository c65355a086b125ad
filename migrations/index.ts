import { Foundation1798156800000 } from './1798156800000-foundation';
import { ServerIdentity1798156900000 } from './1798156900000-server-identity';
import { DeviceCodes1798157000000 } from './1798157000000-device-codes';
import { Deadlines1798157100000 } from './1798157100000-deadlines';
import { Integrations1798157200000 } from './1798157200000-integrations';
import { Webhooks1798157300000 } from './1798157300000-webhooks';
import { Applications1798157400000 } from './1798157400000-applications';

/** Oldest first. A released migration is never edited. */
// prettier-ignore
export const MIGRATIONS = [
  Foundation1798156800000,
  ServerIdentity1798156900000,
  DeviceCodes1798157000000,
  Deadlines1798157100000,
  Integrations1798157200000,
  Webhooks1798157300000,
  Applications1798157400000,
];
