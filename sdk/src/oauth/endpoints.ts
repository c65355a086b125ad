import { within } from '../retry.ts';
import { failureOf, parseReply, read, unanswered } from '../transport.ts';

const TIMEOUT_MS = 30_000;

/** Signing in failed. */
export class OAuthError extends Error {
  override readonly name = 'OAuthError';

  constructor(
    /** As OAuth has it: `access_denied` if the user said no, `expired_token` if they never answered. */
    readonly code: string,
    description = code,
  ) {
    super(description);
  }
}

// React Native's `URLSearchParams` can do neither of these.
export const encodeForm = (form: Record<string, string>): string =>
  Object.entries(form)
    .map(([name, value]) => `${name}=${encodeURIComponent(value)}`)
    .join('&');

export function parameterOf(address: string, name: string): string | undefined {
  const value = new RegExp(`[?&]${name}=([^&#]*)`).exec(address)?.[1];
  return value && decodeURIComponent(value.replace(/\+/g, ' '));
}

/** The OAuth routes of the server whose API is at `url`. */
export class Endpoints {
  readonly base: string;

  constructor(private readonly options: { url: string; fetch?: typeof fetch | undefined }) {
    this.base = `${options.url.replace(/[^/]*\/?(\?.*)?$/, '')}oauth`;
  }

  form<Result>(endpoint: 'token' | 'device' | 'revoke', form: Record<string, string>): Promise<Result> {
    return this.post(endpoint, 'application/x-www-form-urlencoded', encodeForm(form));
  }

  async register(metadata: object): Promise<string> {
    const body = JSON.stringify({ ...metadata, token_endpoint_auth_method: 'none' });
    return (await this.post<{ client_id: string }>('register', 'application/json', body)).client_id;
  }

  private async post<Result>(endpoint: string, type: string, body: string): Promise<Result> {
    const { fetch: send = fetch } = this.options;
    const url = `${this.base}/${endpoint}`;
    const answer = await within(TIMEOUT_MS, undefined, (signal) =>
      send(url, { method: 'POST', headers: { 'content-type': type }, body, signal })
        .then(read)
        .catch(unanswered(url)),
    );
    const reply = parseReply(answer.text || '{}');
    if (reply && answer.status < 300) return reply as Result;
    const { error, error_description } = (reply ?? {}) as { error?: string; error_description?: string };
    throw error && answer.status < 500 ? new OAuthError(error, error_description) : failureOf(url, answer, reply);
  }
}
