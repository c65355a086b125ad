import { UnauthenticatedError } from '../errors.ts';
import type { TokenScope } from '../generated/types.ts';
import { type KeyValueStorage, memoryStorage } from '../offline/storage.ts';
import { inTurnAt } from '../offline/turns.ts';
import { isTransient, within } from '../retry.ts';
import type { TokenSource } from '../token-source.ts';
import { encodeForm, Endpoints, OAuthError, parameterOf } from './endpoints.ts';
import { newProof, type SignInCrypto } from './pkce.ts';

const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code';
/** A token that is this near its end is refreshed first. */
const MARGIN_MS = 60_000;

export interface SessionOptions {
  /** The API's address, such as `http://127.0.0.1:4000/graphql`. */
  url: string;
  /** What the consent page calls the app. */
  name: string;
  scopes: readonly TokenScope[];
  /** Where the sign-in is kept: in memory, by default. */
  storage?: KeyValueStorage | undefined;
  /** Its key there, to keep several for one server and name. */
  key?: string | undefined;
  /** Of a public client that is registered already. Otherwise the app registers itself at each sign-in. */
  clientId?: string | undefined;
  fetch?: typeof fetch | undefined;
  /** In place of the global one, which React Native lacks. */
  crypto?: SignInCrypto | undefined;
}

/** What to show the user of a device without a browser. */
export interface DevicePrompt {
  /** Where to type the code. */
  address: string;
  code: string;
  /** The two in one, as for a QR code. */
  link: string;
}

interface Kept {
  tokens?: { clientId: string; access: string; refresh: string; expiresAt: number } | undefined;
  pending?: { clientId: string; verifier: string; state: string; redirectUri: string } | undefined;
}

type Issued = Record<'access_token' | 'refresh_token', string> & { expires_in: number };
type DeviceCodes = Record<'device_code' | 'user_code' | 'verification_uri' | 'verification_uri_complete', string>;

/** An app's sign-in by OAuth. Give it to a client as `session`, and it refreshes itself. */
export class OAuthSession implements TokenSource {
  private kept: Kept = {};
  private readonly endpoints: Endpoints;
  private readonly storage: KeyValueStorage;
  private readonly key: string;

  private constructor(private readonly options: SessionOptions) {
    this.endpoints = new Endpoints(options);
    this.storage = options.storage ?? memoryStorage();
    this.key = options.key ?? `bamf-session ${options.url} ${options.name}`;
  }

  /** Takes up the sign-in that is in the storage, if there is one. */
  static async open(options: SessionOptions): Promise<OAuthSession> {
    const session = new OAuthSession(options);
    await session.exclusively(() => Promise.resolve());
    return session;
  }

  get signedIn(): boolean {
    return this.lastToken !== undefined;
  }

  get lastToken(): string | undefined {
    return this.kept.tokens?.access;
  }

  /** Returns the address to open in a browser. The user comes back to `redirectUri`; give that address to `finishSignIn`. */
  async startSignIn(redirectUri: string): Promise<string> {
    const { verifier, state, challenge } = await newProof(this.options.crypto);
    const clientId = await this.clientFor('authorization_code', [redirectUri]);
    await this.exclusively(() => this.keep({ pending: { clientId, verifier, state, redirectUri } }));
    return `${this.endpoints.base}/authorize?${encodeForm({
      response_type: 'code',
      client_id: clientId,
      redirect_uri: redirectUri,
      scope: this.options.scopes.join(' '),
      state,
      code_challenge: challenge,
      code_challenge_method: 'S256',
    })}`;
  }

  /** False, with nothing done, for an address that is no answer to the last `startSignIn`. */
  finishSignIn(address: string): Promise<boolean> {
    return this.exclusively(async () => {
      const { pending } = this.kept;
      if (!pending || parameterOf(address, 'state') !== pending.state) return false;
      await this.keep({ pending: undefined });
      const [code, error = 'invalid_request'] = [parameterOf(address, 'code'), parameterOf(address, 'error')];
      if (!code) throw new OAuthError(error, parameterOf(address, 'error_description'));
      const proof = { code, code_verifier: pending.verifier, redirect_uri: pending.redirectUri };
      await this.signIn(pending.clientId, { grant_type: 'authorization_code', ...proof });
      return true;
    });
  }

  /** Calls `show`, and waits until the user has answered on another device. */
  async signInOnDevice(
    show: (prompt: DevicePrompt) => unknown,
    { signal, pollMs = 5000 }: { signal?: AbortSignal | undefined; pollMs?: number | undefined } = {},
  ): Promise<void> {
    const clientId = await this.clientFor(DEVICE_GRANT, []);
    const scope = this.options.scopes.join(' ');
    const codes = await this.endpoints.form<DeviceCodes>('device', { client_id: clientId, scope });
    await show({ address: codes.verification_uri, code: codes.user_code, link: codes.verification_uri_complete });
    for (;;) {
      try {
        const form = { grant_type: DEVICE_GRANT, device_code: codes.device_code };
        await this.exclusively(() => this.signIn(clientId, form));
        return;
      } catch (error) {
        if (!isTransient(error) && !(error instanceof OAuthError && error.code === 'authorization_pending'))
          throw error;
      }
      await within(pollMs, signal, () => new Promise(() => undefined)).catch((error: unknown) => {
        if (signal?.aborted) throw error;
      });
    }
  }

  /** Ends the app's access at the server too. */
  signOut(): Promise<void> {
    return this.exclusively(async () => {
      await this.revoke(this.kept.tokens);
      await this.keep({ tokens: undefined });
    });
  }

  async token(refused?: string): Promise<string> {
    const usable = () => {
      const { tokens } = this.kept;
      return tokens && tokens.access !== refused && tokens.expiresAt - MARGIN_MS > Date.now()
        ? tokens.access
        : undefined;
    };
    return usable() ?? this.exclusively(async () => usable() ?? this.refresh());
  }

  /** Nothing could reach an earlier sign-in once it is replaced, so that is ended. If this fails, its user still can. */
  private async signIn(clientId: string, form: Record<string, string>): Promise<void> {
    const earlier = this.kept.tokens;
    await this.trade(clientId, form);
    await this.revoke(earlier).catch(() => undefined);
  }

  private async revoke(tokens: Kept['tokens']): Promise<void> {
    if (tokens) await this.endpoints.form('revoke', { client_id: tokens.clientId, token: tokens.refresh });
  }

  private async refresh(): Promise<string> {
    const { tokens } = this.kept;
    if (!tokens) throw new UnauthenticatedError('The app is not signed in.');
    try {
      return await this.trade(tokens.clientId, { grant_type: 'refresh_token', refresh_token: tokens.refresh });
    } catch (error) {
      if (!(error instanceof OAuthError)) throw error;
      await this.keep({ tokens: undefined });
      throw new UnauthenticatedError('The app’s access has ended; sign in again.');
    }
  }

  private async trade(clientId: string, form: Record<string, string>): Promise<string> {
    const issued = await this.endpoints.form<Issued>('token', { client_id: clientId, ...form });
    const expiresAt = Date.now() + issued.expires_in * 1000;
    await this.keep({ tokens: { clientId, access: issued.access_token, refresh: issued.refresh_token, expiresAt } });
    return issued.access_token;
  }

  private async clientFor(grantType: string, redirectUris: string[]): Promise<string> {
    const { clientId, name } = this.options;
    const metadata = { client_name: name, grant_types: [grantType, 'refresh_token'], redirect_uris: redirectUris };
    return clientId ?? this.endpoints.register(metadata);
  }

  /** A refresh token that is sent twice ends the sign-in, so tabs take turns, and each reads what the last has kept. */
  private exclusively<Result>(task: () => Promise<Result>): Promise<Result> {
    return inTurnAt(
      this.storage,
      'session',
    )(async () => {
      this.kept = JSON.parse((await this.storage.getItem(this.key)) ?? '{}') as Kept;
      return task();
    });
  }

  private async keep(changes: Kept): Promise<void> {
    this.kept = { ...this.kept, ...changes };
    await this.storage.setItem(this.key, JSON.stringify(this.kept));
  }
}
