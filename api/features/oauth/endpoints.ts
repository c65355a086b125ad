import { TOKEN_SCOPES } from '../../kernel/store/tables/accounts';
import type { Exchange, Route } from '../../kernel/web/route';
import { providerFor } from './provider';
import { AUTH_METHODS, GRANT_TYPES, PATHS } from './terms';

const METADATA_PATH = '/.well-known/oauth-authorization-server';

/** RFC 8414. The library's own would also offer OpenID Connect, which is not served. */
const metadata = ({ baseUrl }: Exchange) =>
  Promise.resolve({
    issuer: baseUrl,
    authorization_endpoint: baseUrl + PATHS.authorization,
    token_endpoint: baseUrl + PATHS.token,
    device_authorization_endpoint: baseUrl + PATHS.device_authorization,
    revocation_endpoint: baseUrl + PATHS.revocation,
    registration_endpoint: baseUrl + PATHS.registration,
    scopes_supported: TOKEN_SCOPES,
    response_types_supported: ['code'],
    response_modes_supported: ['query', 'fragment'],
    grant_types_supported: GRANT_TYPES,
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    authorization_response_iss_parameter_supported: true,
  });

async function passToLibrary(exchange: Exchange): Promise<void> {
  const { request, reply } = exchange;
  const provider = await providerFor(exchange);
  reply.hijack();
  for (const [name, value] of Object.entries(reply.getHeaders())) if (value) reply.raw.setHeader(name, value);
  // It would otherwise be built into the library's links, if it came in the absolute form that proxies are sent.
  request.raw.url = request.url.replace(/^https?:\/\/[^/]*/i, '');
  await provider.callback()(request.raw, reply.raw);
}

const ofLibrary = (method: 'GET' | 'POST', path: string): Route => ({
  methods: [method],
  path,
  body: 'unread',
  handle: passToLibrary,
});

/** The library's other routes are not served. */
export const ENDPOINTS: Route[] = [
  { methods: ['GET'], path: METADATA_PATH, handle: metadata },
  // Where a client looks when the server is under a path.
  { methods: ['GET'], path: `${METADATA_PATH}/*`, handle: metadata },
  ofLibrary('GET', PATHS.authorization),
  ofLibrary('GET', `${PATHS.authorization}/:uid`),
  ofLibrary('POST', PATHS.token),
  ofLibrary('POST', PATHS.revocation),
  ofLibrary('POST', PATHS.device_authorization),
];
