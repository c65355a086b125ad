import type { Logger } from 'pino';
import type { Caller } from '../access/caller';
import type { Reader } from '../access/reader';
import type { Referee } from '../commands/pipeline/referee';
import type { Hub } from '../delivery/hub';

/** What every resolver of one request shares. */
export interface Context {
  referee: Referee;
  hub: Hub;
  caller: Caller;
  reader: Reader;
  /** Counts an integration's operation against its allowance for one campaign, or for none. */
  meter?: ((campaignId: string | undefined) => Promise<void>) | undefined;
  /** A signal that aborts when the caller hangs up. */
  abandonment?: () => AbortSignal;
  /** Its lines carry the request's id. */
  log: Pick<Logger, 'error' | 'warn'>;
}
