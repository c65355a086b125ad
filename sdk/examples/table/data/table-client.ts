import { BamfClient, BamfError, type RequestOptions, type TypedDocument } from 'bamf-sdk';
import { notice } from './notices';

const REPLAYED = 'That had gone through the first time, so it was not done again.';
const SLOW = 'The server is slow to answer. Still waiting…';
const SLOW_MS = 5000;

/** What this page is still waiting to hear about. The same again meanwhile is meant as a second act. */
const underWay = new Set<string>();

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

function withdraw(text: string): void {
  if (notice.value === text) notice.set(null);
}

const wasReplayed = (data: unknown): boolean =>
  Object.values(data as Record<string, { replayed?: boolean } | null>).some((payload) => payload?.replayed);

/** Notes a mutation's idempotency key until it is answered, and uses that when it is sent again, even after a reload. */
export class TableClient extends BamfClient {
  override async request<Data = unknown, Variables extends object = object>(
    document: TypedDocument<Data, Variables>,
    variables?: NoInfer<Variables>,
    options?: RequestOptions,
  ): Promise<Data> {
    if (!variables || !('input' in variables)) return super.request(document, variables, options);
    const slot = `unanswered ${/\w+(?=\s*\(input)/.exec(document.toString())?.[0] ?? ''} ${fingerprint(variables)}`;
    if (underWay.has(slot)) return super.request(document, variables, options);
    const earlier = sessionStorage.getItem(slot);
    const idempotencyKey = earlier ?? newKey();
    sessionStorage.setItem(slot, idempotencyKey);
    underWay.add(slot);
    // No button works meanwhile, which must not go unexplained.
    const impatience = setTimeout(() => notice.set(SLOW), SLOW_MS);
    try {
      const input = { idempotencyKey, ...(variables.input as object) };
      const data = await super.request(document, { ...variables, input }, options);
      sessionStorage.removeItem(slot);
      if (earlier && wasReplayed(data)) notice.set(REPLAYED);
      else withdraw(REPLAYED);
      return data;
    } catch (error) {
      // Any other failure keeps the key: a refusal leaves it unused, and says nothing of an earlier try.
      if (error instanceof BamfError && error.code === 'IDEMPOTENCY_KEY_REUSED') sessionStorage.removeItem(slot);
      throw error;
    } finally {
      underWay.delete(slot);
      clearTimeout(impatience);
      withdraw(SLOW);
    }
  }
}

/** Short, since an input may hold a whole file. If two inputs shared one, the server would refuse the second's key. */
function fingerprint(value: object): number {
  let hash = 0;
  for (const character of JSON.stringify(value)) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  return hash;
}
