import { generateKeyPairSync } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Configuration, KoaContextWithOIDC, Provider } from 'oidc-provider';
import { logFault, refusalFor } from '../../kernel/graphql/errors';
import { hashSecret } from '../../kernel/identity/secrets';
import type { Runtime } from '../../kernel/pipeline/runtime';
import { TOKEN_SCOPES } from '../../kernel/store/tables/accounts';
import { framed, PAGE_HEADERS, rootOf } from '../../kernel/web/frame';
import { refusalView } from '../../kernel/web/page';
import type { Exchange } from '../../kernel/web/route';
import { serverKey } from '../accounts/server-keys';
import { renewAccess } from './grants';
import { type Library, loadLibrary } from './library';
import { storageOf } from './storage';
import { AUTH_METHODS, LIFETIMES, PATHS, resourcesAt } from './terms';

/** Many clients ask for these by habit. */
const IGNORED_SCOPES = ['', 'openid', 'offline_access'];
const OFF = { enabled: false };

const exchanges = new WeakMap<IncomingMessage, Exchange>();

function configuration(runtime: Runtime, baseUrl: string, { Provider, errors }: Library): Configuration {
  const { consent, registration: _, ...routes } = PATHS;
  return {
    adapter: (kind) =>
      storageOf(kind, {
        runtime,
        network: () => Provider.ctx && exchanges.get(Provider.ctx.req)?.network,
        invalidGrant: (detail) => new errors.InvalidGrant(detail),
      }),
    routes,
    responseTypes: ['code'],
    clientAuthMethods: [...AUTH_METHODS],
    clientDefaults: { id_token_signed_response_alg: 'ES256' },
    pkce: { required: () => true },
    extraParams: {
      scope({ oidc: { params = {} } }, given = '') {
        const asked = given.split(' ').filter((scope) => !IGNORED_SCOPES.includes(scope));
        const unknown = asked.find((scope) => !TOKEN_SCOPES.some((known) => known === scope));
        if (unknown) throw new errors.InvalidScope(`the scopes are ${TOKEN_SCOPES.join(', ')}`, unknown);
        params.scope = asked.join(' ') || 'READ';
      },
    },
    features: {
      devInteractions: OFF,
      dPoP: OFF,
      pushedAuthorizationRequests: OFF,
      rpInitiatedLogout: OFF,
      userinfo: OFF,
      // 52 bits, so that its safety rests on no count of attempts.
      deviceFlow: { enabled: true, mask: '****-****-****', deviceInfo: () => ({}) },
      revocation: { enabled: true, allowedPolicy: (_, client, token) => token.clientId === client.clientId },
      resourceIndicators: {
        defaultResource: (_, __, granted) => granted?.[0] ?? `${baseUrl}/graphql`,
        useGrantedResource: () => true,
        getResourceServerInfo(_, resource) {
          if (!runtime.address.all.flatMap(resourcesAt).includes(resource))
            throw new errors.InvalidTarget(`the resource is ${baseUrl}/graphql or ${baseUrl}/mcp`);
          return { scope: TOKEN_SCOPES.join(' '), accessTokenFormat: 'opaque' };
        },
      },
    },
    interactions: { url: (_, { uid }) => `${baseUrl}${consent}/${uid}` },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    issueRefreshToken: (_, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    revokeGrantPolicy: () => true,
    expiresWithSession: () => false,
    fetch: () => Promise.reject(new Error('The server fetches nothing for an app.')),
    ttl: {
      AccessToken: LIFETIMES.accessToken,
      AuthorizationCode: LIFETIMES.code,
      DeviceCode: LIFETIMES.request,
      Interaction: LIFETIMES.request,
      RefreshToken: LIFETIMES.refreshToken,
      Session: LIFETIMES.code,
    },
    renderError(context, { error, error_description: description = error }) {
      const view = refusalView(
        `The app’s request cannot be used: ${description}. Go back to the app, and start again.`,
      );
      // One that the library meant to redirect has a 303.
      context.status = Math.max(context.status, 400);
      context.set(PAGE_HEADERS);
      context.body = framed(rootOf(context.url), view).toString();
    },
  };
}

/** Puts a limited token in the place of the library's own, so that the API checks it as it does any other. */
async function sendLimitedToken(runtime: Runtime, context: KoaContextWithOIDC): Promise<void> {
  const { AccessToken: made, RefreshToken: refresh } = context.oidc.entities;
  if (!made) return;
  const scopes = [...made.scopes];
  const token = await renewAccess(runtime, made.grantId, scopes, refresh !== undefined);
  context.status = token === null ? 400 : 200;
  context.body =
    token === null
      ? { error: 'invalid_grant', error_description: 'the grant has ended' }
      : Object.assign({}, context.body, { access_token: token });
}

function answerFault(context: Pick<KoaContextWithOIDC, 'req' | 'status' | 'body'>, error: unknown): void {
  const log = exchanges.get(context.req)?.request.log;
  if (log) logFault(log, error);
  const { code, message } = refusalFor(error);
  context.status = code === 'UNAVAILABLE' ? 503 : 500;
  context.body = {
    error: code === 'UNAVAILABLE' ? 'temporarily_unavailable' : 'server_error',
    error_description: message,
  };
}

/**
 * Anyone can register any address, so a link to this server must not lead there before its user has answered (RFC 9700,
 * 4.11.2). A program on the user's own machine, the only kind that may register `http:`, is still told.
 */
function keepFromStrangers({ oidc: { route, params } }: KoaContextWithOIDC, error: { allow_redirect?: boolean }): void {
  if (route !== 'resume' && !String(params?.redirect_uri).startsWith('http://')) error.allow_redirect = false;
}

async function createProvider(runtime: Runtime, baseUrl: string): Promise<Provider> {
  const library = await loadLibrary();
  const provider = new library.Provider(baseUrl, {
    ...configuration(runtime, baseUrl, library),
    cookies: {
      keys: [await serverKey(runtime.database, 'oauth')],
      names: { session: 'bamf_session', interaction: 'bamf_consent', resume: 'bamf_resume' },
    },
    // The library wants one, for ID tokens. None is issued, so it signs nothing and need not be kept.
    jwks: { keys: [generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' })] },
  });
  // It believes only the headers that `providerFor` has written.
  provider.proxy = true;
  provider.Client.prototype.compareClientSecret = function (this: { clientSecret?: string }, given: string) {
    return hashSecret(given) === this.clientSecret;
  };
  provider.on('server_error', answerFault);
  provider.on('authorization.error', keepFromStrangers);
  provider.use(async (context: KoaContextWithOIDC, next) => {
    await next();
    if (context.path === PATHS.token && context.status === 200)
      await sendLimitedToken(runtime, context).catch((error: unknown) => answerFault(context, error));
  });
  return provider;
}

const providers = new WeakMap<Runtime, Map<string, Promise<Provider>>>();

/** Also makes the request look as if it had come straight to the server's public address, whatever its headers said. */
export function providerFor(exchange: Exchange): Promise<Provider> {
  const { runtime, baseUrl } = exchange;
  const { raw } = exchange.request;
  const { host, protocol, pathname } = new URL(baseUrl);
  Object.assign(raw.headers, { 'x-forwarded-host': host, 'x-forwarded-proto': protocol.slice(0, -1) });
  Object.assign(raw, { baseUrl: pathname.replace(/\/$/, '') });
  // Which origins may call is the server's setting, and not the library's.
  delete raw.headers.origin;
  exchanges.set(raw, exchange);

  const made = providers.get(runtime) ?? new Map<string, Promise<Provider>>();
  const provider =
    made.get(baseUrl) ??
    createProvider(runtime, baseUrl).catch((error: unknown) => {
      made.delete(baseUrl);
      throw error;
    });
  providers.set(runtime, made.set(baseUrl, provider));
  return provider;
}
