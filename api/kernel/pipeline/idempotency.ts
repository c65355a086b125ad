import { hash as digest } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import { errorCode } from '../host/start-failure';
import { refuse } from '../rules/refusal';
import type { Receipt } from '../store/commands/load';

export interface Keyed {
  idempotencyKey?: string | null;
}

/** A limited token's scopes are part of its request, so it is never given what a greater token was. */
export const fingerprint = (command: string, input: Keyed, scopes: readonly string[] = []): string =>
  digest('sha256', `${[command, ...scopes].join(' ')}\n${stringify(input)}`);

function reused(): never {
  refuse(
    'IDEMPOTENCY_KEY_REUSED',
    'idempotencyKey',
    'This idempotency key has been used for another request; send a new one.',
  );
}

/** The result that the first request with this key stored. The hash covers the command's name, and so the result's type. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the hash vouches for the type
export function storedResult<Result>(receipt: Receipt, hash: string): Result {
  if (receipt.hash !== hash) reused();
  return receipt.result as Result;
}

/** Two requests with one key that raced in different campaigns meet only at the key's own index. */
export function refuseKeyRace(error: unknown): never {
  if (errorCode(error) === '23505' && error instanceof Error && error.message.includes('receipts_pkey')) reused();
  throw error;
}
