import { hash } from 'node:crypto';
import type { Runtime } from '../../../kernel/pipeline/runtime';
import type { CampaignView } from '../../../kernel/reading/campaign-view';
import type { Membership } from '../../../kernel/store/queries/look-ups';
import type { EntryRow } from '../../../kernel/store/tables/journal';
import { deliveryIdOf } from '../reading';
import type { Lane, Listing } from '../store';
import type { LaneMemory, OutletKind } from '../tables';
import { signedHeaders } from './message';
import type { Outcome, Sender } from './sender';

export type Pending = NonNullable<Lane['pending']>;

/** A lane, and its campaign as its owner now sees that. */
export interface LaneStep {
  lane: Lane;
  membership: Membership;
  view: CampaignView;
}

export interface Sent extends Outcome {
  /** Why a failure is not tried again: the receiver refuses this message, or any, or is to be forgotten. */
  verdict?: 'UNACCEPTABLE' | 'GONE' | 'DROP' | undefined;
  /** The lane's, once this message is done with. */
  memory?: LaneMemory;
}

/** What the lanes of one kind carry, and how. Order, retries and the log are the same for all. */
export interface Outlet {
  /** The messages that are due for the entries that follow `position`. */
  list(step: LaneStep, entries: readonly EntryRow[], position: number): Promise<Listing>;
  /** Writes a message from what is true and visible now, and returns what sends it. Null if nothing is left to tell. */
  prepare(step: LaneStep, pending: Pending): Promise<(() => Promise<Sent>) | null>;
}

export interface OutletContext {
  runtime: Runtime;
  sender: Sender;
  onError: (error: unknown) => void;
}

const OUTLETS = new Map<OutletKind, (context: OutletContext) => Outlet>();

export function declareOutlet(kind: OutletKind, open: (context: OutletContext) => Outlet): void {
  OUTLETS.set(kind, open);
}

export const openOutlets =
  (context: OutletContext) =>
  (kind: OutletKind): Outlet => {
    const open = OUTLETS.get(kind);
    if (!open) throw new Error(`No feature has declared the outlet ${kind}.`);
    return open(context);
  };

/**
 * A restored server gives a message the id that it was sent with before, and gives another to that of an entry that took
 * the place of a lost one. Messages that are listed together sort by it in the log.
 */
export const messageId = ({ webhookId }: Lane, sequence: number, distinction: string): string =>
  sequence.toString(36).padStart(6, '0') + hash('sha256', `${webhookId} ${distinction}`).slice(0, 12);

/** As Standard Webhooks specifies. */
export async function postSigned(sender: Sender, lane: Lane, { id }: Pending, message: object): Promise<Sent> {
  const { campaignId, webhookId, url } = lane;
  const body = JSON.stringify(message);
  const headers = signedHeaders(deliveryIdOf(campaignId, id), body, lane);
  const outcome = await sender.post({ webhookId, url, headers, body });
  if (outcome.httpStatus === 410) return { ...outcome, verdict: 'GONE' };
  // These find fault with one message, which must not hold up those behind it. RFC 9110, 15.5.14: with Retry-After, a 413
  // is for the time being.
  const unacceptable = [413, 422].includes(outcome.httpStatus ?? 0) && outcome.retryAfter === 0;
  return unacceptable ? { ...outcome, verdict: 'UNACCEPTABLE' } : outcome;
}
