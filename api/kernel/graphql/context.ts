import type { Logger } from 'pino';
import type { SubscriptionHub } from '../delivery/subscription-hub';
import type { Caller } from '../identity/caller';
import type { Runtime } from '../pipeline/runtime';
import type { Reader } from '../reading/reader';
import type { Account } from './limits/account';

/** What every resolver of one request shares. */
export interface RequestContext {
  runtime: Runtime;
  hub: SubscriptionHub;
  caller: Caller;
  reader: Reader;
  account: Account;
  /** Of a query whose reply may be kept. */
  reading?: { repeatable: boolean };
  /** Counts an integration's operation against its allowance for one campaign, or for none. */
  meter?: ((campaignId: string | undefined) => Promise<void>) | undefined;
  /** A signal that aborts when the caller hangs up. */
  abandonment?: () => AbortSignal;
  /** Its lines carry the request's id. */
  log: Pick<Logger, 'error' | 'warn'>;
}
