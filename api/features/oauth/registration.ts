// RFC 7591. Only what is listed in `Registration` is kept, so no client can give the server a URL to fetch or show.
import { newGlobalId } from '../../kernel/identity/ids';
import { hashSecret, newSecret } from '../../kernel/identity/secrets';
import { Refusal, refuse } from '../../kernel/rules/refusal';
import type { Exchange, Route } from '../../kernel/web/route';
import { loadLibrary } from './library';
import { providerFor } from './provider';
import { boundStrangers } from './sweeping';
import { AppClientRow, type Registration } from './tables';
import { AUTH_METHODS, inSeconds, LIFETIMES, PATHS } from './terms';

const LONGEST_NAME = 60;
const MOST_ITEMS = 10;
const LONGEST_ITEM = 500;

function listIn(given: Record<string, unknown>, field: string, fallback: string[]): string[] {
  const list = given[field] ?? fallback;
  const fits = (item: unknown): item is string =>
    typeof item === 'string' && item.length <= LONGEST_ITEM && /^[!-~]+$/.test(item);
  if (Array.isArray(list) && list.length <= MOST_ITEMS && list.every(fits)) return list;
  const most = `at most ${MOST_ITEMS} strings, each of at most ${LONGEST_ITEM} visible ASCII characters`;
  return refuse('BAD_USER_INPUT', field, `${field} must be a list of ${most}`);
}

function nameIn({ client_name: given = 'An app without a name' }: Record<string, unknown>): string {
  const name = typeof given === 'string' ? given.trim() : '';
  // Invisible characters could turn the consent page's own words around.
  if (name !== '' && name.length <= LONGEST_NAME && !/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name)) return name;
  return refuse('BAD_USER_INPUT', 'client_name', `client_name must be one line of 1 to ${LONGEST_NAME} characters`);
}

function registrationOf(body: unknown): Registration {
  if (typeof body !== 'object' || body === null || Array.isArray(body))
    refuse('BAD_USER_INPUT', null, 'the body must be a JSON object');
  const given: Record<string, unknown> = { ...body };
  const redirects = listIn(given, 'redirect_uris', []);
  const grantTypes = listIn(given, 'grant_types', ['authorization_code', 'refresh_token']);
  const method = given.token_endpoint_auth_method ?? 'client_secret_basic';
  return {
    client_name: nameIn(given),
    // The library holds only native apps to https, loopback on any port, or a scheme of their own.
    application_type: redirects.every((uri) => uri.startsWith('https://')) ? 'web' : 'native',
    redirect_uris: redirects,
    grant_types: grantTypes,
    response_types: grantTypes.includes('authorization_code') ? ['code'] : [],
    token_endpoint_auth_method:
      AUTH_METHODS.find((each) => each === method) ??
      refuse('BAD_USER_INPUT', null, `token_endpoint_auth_method must be one of ${AUTH_METHODS.join(', ')}`),
  };
}

async function register(exchange: Exchange): Promise<object> {
  const { database } = exchange.runtime;
  const registration = registrationOf(exchange.request.body);
  const id = newGlobalId();
  const secret = registration.token_endpoint_auth_method === 'none' ? null : newSecret('');
  const client = {
    ...registration,
    client_id: id,
    client_id_issued_at: Math.floor(Date.now() / 1000),
    ...(secret !== null && { client_secret: secret, client_secret_expires_at: 0 }),
  };
  await (await providerFor(exchange)).Client.validate(client);
  const network = hashSecret(exchange.network);
  const secretHash = secret === null ? null : hashSecret(secret);
  const expiresAt = inSeconds(LIFETIMES.unusedClient);
  await database.manager.insert(AppClientRow, { id, registration, secretHash, network, expiresAt });
  await boundStrangers(database, 'app_clients', network);
  return client;
}

export const REGISTRATION: Route = {
  methods: ['POST'],
  path: PATHS.registration,
  async handle(exchange) {
    const reply = exchange.reply.header('cache-control', 'no-store');
    try {
      const client = await register(exchange);
      reply.status(201);
      return client;
    } catch (error) {
      const { OIDCProviderError } = (await loadLibrary()).errors;
      if (!(error instanceof Refusal || error instanceof OIDCProviderError)) throw error;
      const description = (error instanceof Refusal ? error.message : error.error_description) ?? '';
      reply.status(400);
      return {
        error: description.startsWith('redirect_uris') ? 'invalid_redirect_uri' : 'invalid_client_metadata',
        error_description: description,
      };
    }
  },
};
