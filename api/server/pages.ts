import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { FastifyInstance } from 'fastify';

export const TABLE_PATH = '/table';
export const EXPLORER_PATH = '/explorer';

/** The build fills each folder. */
const PAGES = [
  {
    path: TABLE_PATH,
    folder: 'table-page',
    policy:
      "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  },
  {
    path: EXPLORER_PATH,
    folder: 'explorer-page',
    policy:
      "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data:; frame-ancestors 'none'",
  },
];
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

/** The pages need no internet. Their links, and the redirects here, are relative, so a proxy may put them under a path. */
export function servePages(app: FastifyInstance): void {
  for (const { path, folder, policy } of PAGES) {
    for (const file of readdirSync(join(__dirname, folder))) {
      const headers = {
        'content-type': TYPES[extname(file)] ?? 'text/plain; charset=utf-8',
        'content-security-policy': policy,
        'x-content-type-options': 'nosniff',
        'cache-control': 'no-cache',
        // A worker may otherwise serve only what is in its own folder, and the page is beside that.
        ...(file === 'worker.js' && { 'service-worker-allowed': `..${path}` }),
      };
      let loading: ReturnType<typeof load> | undefined;
      app.get(file === 'index.html' ? path : `${path}/${file}`, { compress: {} }, async (request, reply) => {
        const { body, etag } = await (loading ??= load(join(__dirname, folder, file)));
        reply.headers({ ...headers, etag });
        return request.headers['if-none-match'] === etag ? reply.status(304).send() : body;
      });
    }
    app.get(`${path}/`, (_, reply) => reply.redirect(`..${path}`));
  }
  app.get('/', (_, reply) => reply.redirect(`.${TABLE_PATH}`));
}

async function load(file: string): Promise<{ body: Buffer; etag: string }> {
  const body = await readFile(file);
  return { body, etag: `W/"${createHash('sha256').update(body).digest('base64url')}"` };
}
