import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils';
import type { GameEvent } from './generated/types.ts';

/** A campaign, a member or a character, under the name by which the webhook's audience knows it. */
export interface WebhookSubject {
  id: string;
  name: string;
}

type OwnFields<Event> = Event extends { __typename: 'PlainEvent' }
  ? never
  : Omit<Event, Exclude<keyof GameEvent, '__typename'>>;

/** The fields of an event's own type in the schema, told apart by `__typename`. Expect new types. */
export type WebhookEventDetail = OwnFields<GameEvent>;

export interface WebhookEvent {
  /** Such as `PLUS_POINTS_AWARDED`. Expect new values. */
  type: string;
  /** One line of plain text, with whatever users typed. */
  text: string;
  /** The `text`, escaped for each service: it mentions nobody, links nothing and has no style. */
  chatText: { discord: string; slack: string };
  actor: WebhookSubject | null;
  target: WebhookSubject | null;
  /** Such as the `amount` of an award. Null for an event that has no more to it. */
  detail: WebhookEventDetail | null;
}

/** The body of a webhook's request: one journal entry. Expect new fields. */
export interface WebhookMessage {
  type: 'journal.entry';
  version: 1;
  /** When the entry was written, in RFC 3339 form. */
  timestamp: string;
  data: {
    campaign: WebhookSubject;
    /** For `journalEntry`, which has the rolls. */
    entryId: string;
    sequence: number;
    /** Null, like `author`, when it would give a secret away. */
    command: string | null;
    author: WebhookSubject | null;
    /** The integration that acted on the author's behalf. */
    via: WebhookSubject | null;
    /** The sequence of the entry that this one reversed. */
    undoes: number | null;
    /** At least one, and only of the types that the webhook asks for. */
    events: WebhookEvent[];
  };
}

/** The body of a notifier's request: news for one member. Expect new fields and types. */
export interface NotificationMessage {
  type: 'member.turn' | 'member.whisper' | 'member.award';
  version: 1;
  /** When it was sent, in RFC 3339 form. */
  timestamp: string;
  data: {
    campaign: WebhookSubject;
    /** `externalIds` are what the integration knows them as, and empty for a user's own notifier. */
    member: WebhookSubject & { externalIds: { provider: string; id: string }[] };
    /** One line of plain text, with whatever users typed. */
    text: string;
    /** The `text`, escaped for each service. */
    chatText: { discord: string; slack: string };
    /** It is for the member alone, and not for a shared channel. */
    private: boolean;
    /** Of a turn. Without a combatant, it is a game master's step, or that of a combatant who is hidden from the table. */
    decisions: { encounter: WebhookSubject; combatantId: string | null; character: WebhookSubject | null }[];
    /** Of a whisper or an award. */
    entryId: string | null;
  };
}

export interface WebhookRequest {
  /** As it arrived: JSON that has been parsed and written again does not match its signature. */
  body: string | Uint8Array;
  headers: Pick<Headers, 'get'> | Record<string, string | string[] | undefined>;
  secret: string;
  /** How far the time of signing may be from this machine's clock; 300 unless given. */
  toleranceSeconds?: number;
}

/** The request cannot be shown to come from the server. */
export class WebhookVerificationError extends Error {
  override readonly name = 'WebhookVerificationError';
}

/** Checks a request as Standard Webhooks specifies, and returns its message. `id` is the same each time that it is sent. */
export function verifyWebhook(request: WebhookRequest): WebhookMessage & { id: string } {
  const { id, text } = verified(request);
  return { ...(JSON.parse(text) as WebhookMessage), id };
}

/** The same for a request of `createWebhookNotifier`. */
export function verifyNotification(request: WebhookRequest): NotificationMessage & { id: string } {
  const { id, text } = verified(request);
  return { ...(JSON.parse(text) as NotificationMessage), id };
}

function verified(request: WebhookRequest): { id: string; text: string } {
  const { body, headers, secret, toleranceSeconds = 300 } = request;
  const key = keyOf(secret);
  const id = header(headers, 'webhook-id');
  const timestamp = header(headers, 'webhook-timestamp');
  if (typeof body !== 'string' && !ArrayBuffer.isView(body))
    throw new TypeError('The body must be the text or the bytes that arrived, not parsed JSON.');
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= toleranceSeconds))
    throw new WebhookVerificationError(`The request was not signed within ${toleranceSeconds} seconds of now.`);

  const signed = concatBytes(utf8ToBytes(`${id}.${timestamp}.`), typeof body === 'string' ? utf8ToBytes(body) : body);
  const expected = `v1,${btoa(String.fromCharCode(...hmac(sha256, key, signed)))}`;
  const signatures = header(headers, 'webhook-signature').split(' ');
  if (!signatures.some((signature) => equalInConstantTime(signature, expected)))
    throw new WebhookVerificationError('No signature matches the body and the secret.');
  return { id, text: typeof body === 'string' ? body : new TextDecoder().decode(body) };
}

function keyOf(secret: string): Uint8Array {
  const encoded = /^whsec_([A-Za-z0-9+/]{32,}={0,2})$/.exec(secret.trim())?.[1];
  if (!encoded) throw new TypeError('The secret must be one that createWebhook or rotateWebhookSecret gave: whsec_…');
  return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
}

function header(headers: WebhookRequest['headers'], name: string): string {
  const value: unknown =
    typeof headers.get === 'function'
      ? headers.get(name)
      : Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  const text: unknown = Array.isArray(value) ? value.join(' ') : value;
  if (typeof text !== 'string' || !text) throw new WebhookVerificationError(`The request has no ${name} header.`);
  return text;
}

/** Node's `timingSafeEqual` is missing from browsers and React Native. */
function equalInConstantTime(given: string, expected: string): boolean {
  let difference = given.length ^ expected.length;
  for (let index = 0; index < expected.length; index++)
    difference |= given.charCodeAt(index) ^ expected.charCodeAt(index);
  return difference === 0;
}
