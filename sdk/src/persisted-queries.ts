import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { parseReply, post, read, type Transport } from './transport.ts';

/** Proxies commonly refuse a request line past 8 KiB. */
const LONGEST_URL = 8000;

const encode = (value: object) => encodeURIComponent(JSON.stringify(value));

/**
 * A `transport` that sends each query as a GET of its hash, and keeps the last `maxReplies` replies in memory. The
 * server is always asked; when nothing has changed it answers 304, with no body.
 */
export function persistedQueries({ maxReplies = 100 }: { maxReplies?: number } = {}): Transport {
  const kept = new Map<string, { etag: string; text: string }>();

  return async (exchange) => {
    if (exchange.mutates) return post(exchange);
    const { url, headers, body, fetch, signal } = exchange;
    const extensions = { persistedQuery: { version: 1, sha256Hash: bytesToHex(sha256(body.query)) } };
    const address = `${url}${url.includes('?') ? '&' : '?'}extensions=${encode(extensions)}&variables=${encode(body.variables)}`;
    if (address.length > LONGEST_URL) return post(exchange);

    // `withToken` shares its transport, and one caller's reply is not another's.
    const key = `${headers.authorization ?? ''} ${address}`;
    const known = kept.get(key);
    const conditions = { 'apollo-require-preflight': 'true', ...(known && { 'if-none-match': known.etag }) };
    const get = async (target: string) => read(await fetch(target, { headers: { ...headers, ...conditions }, signal }));
    let answer = await get(address);
    if (parseReply(answer.text)?.errors?.[0]?.message === 'PersistedQueryNotFound')
      answer = await post({ ...exchange, body: { ...body, extensions } });

    const etag = answer.headers.get('etag');
    const current =
      answer.status === 304 ? known : etag !== null && answer.status === 200 && { etag, text: answer.text };
    kept.delete(key);
    if (!current) return answer;
    kept.set(key, current);
    for (const oldest of kept.keys()) {
      if (kept.size <= maxReplies) break;
      kept.delete(oldest);
    }
    return { ...answer, text: current.text };
  };
}
