import { ConnectionError, errorFrom, type ReportedError, retryAfter } from './errors.ts';
import type { ClientOptions } from './options.ts';

/** One try at a GraphQL request. */
export interface Exchange {
  url: string;
  headers: Record<string, string>;
  body: { query: string; variables: object; extensions?: object };
  mutates: boolean;
  fetch: typeof fetch;
  signal: AbortSignal;
}

/** A reply, read to its end. */
export interface Answer {
  status: number;
  headers: Pick<Headers, 'get'>;
  text: string;
}

export type Transport = (exchange: Exchange) => Promise<Answer>;

export interface Reply {
  data?: unknown;
  errors?: ReportedError[];
}

export const headersOf = ({ headers, token }: ClientOptions): Record<string, string> => ({
  ...headers,
  ...(token !== undefined && { authorization: `Bearer ${token}` }),
});

export const read = async (response: Response): Promise<Answer> => ({
  status: response.status,
  headers: response.headers,
  text: await response.text(),
});

export const post: Transport = async ({ url, headers, body, fetch, signal }) =>
  read(
    await fetch(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal,
    }),
  );

export const unanswered =
  (url: string) =>
  (cause: unknown): never => {
    throw new ConnectionError(`No answer from ${url}.`, { cause });
  };

export function parseReply(text: string): Reply | null {
  try {
    return JSON.parse(text) as Reply | null;
  } catch {
    return null;
  }
}

/** The server's own refusal, or else word that the answer came from something else, such as a proxy. */
export function failureOf(url: string, { status, headers }: Answer, reply: Reply | null): Error {
  const reported = reply?.errors?.[0];
  if (typeof reported?.message === 'string') return errorFrom(reported, headers);
  return new ConnectionError(`The answer from ${url} (status ${status}) is not that of bamf-server.`, {
    status,
    retryAfterSeconds: retryAfter(headers),
  });
}
