import { BamfClient, BamfError, ConnectionError, type RequestOptions, type TypedDocument } from 'bamf-sdk';
import { notice } from './notices';

const REPLAYED = 'That had gone through the first time, so it was not done again.';

const leavesDoubt = (error: unknown): error is BamfError | ConnectionError =>
  error instanceof ConnectionError || (error instanceof BamfError && error.code === 'UNAVAILABLE');

const wasReplayed = (data: unknown): boolean =>
  Object.values(data as Record<string, { replayed?: boolean } | null>).some((payload) => payload?.replayed);

/** A mutation that got no answer keeps its idempotency key for when it is sent again, even after a reload. */
export class TableClient extends BamfClient {
  override async request<Data = unknown, Variables extends object = object>(
    document: TypedDocument<Data, Variables>,
    variables?: NoInfer<Variables>,
    options?: RequestOptions,
  ): Promise<Data> {
    if (!variables || !('input' in variables)) return super.request(document, variables, options);
    const slot = `unanswered ${/\w+(?=\s*\(input)/.exec(document.toString())?.[0] ?? ''} ${fingerprint(variables)}`;
    const idempotencyKey = sessionStorage.getItem(slot) ?? undefined;
    try {
      const input = { idempotencyKey, ...(variables.input as object) };
      const data = await super.request(document, { ...variables, input }, options);
      sessionStorage.removeItem(slot);
      if (idempotencyKey && wasReplayed(data)) notice.set(REPLAYED);
      return data;
    } catch (error) {
      if (leavesDoubt(error) && error.idempotencyKey) sessionStorage.setItem(slot, error.idempotencyKey);
      throw error;
    }
  }
}

/** Short, since an input may hold a whole file. If two inputs shared one, the server would refuse the second's key. */
function fingerprint(value: object): number {
  let hash = 0;
  for (const character of JSON.stringify(value)) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  return hash;
}
