import { createRequire } from 'node:module';
import { nextTurn } from '../../kernel/host/turns';
import { requireAnyBearer } from '../../kernel/identity/caller';
import type { Feature } from '../../kernel/modules';
import { refuse } from '../../kernel/rules/refusal';
import { TOKEN_SCOPES } from '../../kernel/store/tables/accounts';
import type { Route } from '../../kernel/web/route';

const PATH = '/mcp';
const METADATA_PATH = `/.well-known/oauth-protected-resource${PATH}`;

/** RFC 9728: how a client learns where to sign in. */
const metadata: Route = {
  methods: ['GET'],
  path: METADATA_PATH,
  handle: ({ baseUrl }) =>
    Promise.resolve({
      resource: baseUrl + PATH,
      resource_name: 'bamf-server',
      authorization_servers: [baseUrl],
      scopes_supported: TOKEN_SCOPES,
      bearer_methods_supported: ['header'],
    }),
};

/** Loaded in one go, they would hold everyone up for a fifth of a second. Each is built on those before it. */
const LIBRARIES = [
  'zod/v4/core',
  'zod',
  'ajv',
  '@modelcontextprotocol/sdk/types.js',
  '@modelcontextprotocol/sdk/server/mcp.js',
];

async function loadInTurns() {
  const load = createRequire(__filename);
  for (const library of LIBRARIES) {
    load(library);
    await nextTurn(PATH);
  }
  return import('./server.js');
}

let loading: ReturnType<typeof loadInTurns> | undefined;

const endpoint: Route = {
  methods: ['GET', 'POST', 'DELETE'],
  path: PATH,
  async handle(exchange) {
    const { request, reply, baseUrl } = exchange;
    const caller = await exchange.caller();
    if (caller.kind === 'ANONYMOUS' || caller.kind === 'REJECTED') {
      const error = caller.kind === 'REJECTED' ? 'error="invalid_token", ' : '';
      reply.header('www-authenticate', `Bearer ${error}resource_metadata="${baseUrl}${METADATA_PATH}"`);
    }
    const { id } = requireAnyBearer(caller);
    // No session is kept, so there is no stream to open and nothing to end.
    if (request.method !== 'POST') return reply.status(405).header('allow', 'POST').send();
    // A batch would count once against the rate, however much it held.
    if (Array.isArray(request.body)) refuse('BAD_USER_INPUT', null, 'Send each message in a request of its own.');
    const { answer } = await (loading ??= loadInTurns());
    // Setting up its server takes a few milliseconds.
    await nextTurn(id);
    return answer(exchange);
  },
};

export const mcp: Feature = { routes: [metadata, endpoint] };
