import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { FastifyInstance } from 'fastify';

/** The build puts GraphiQL and React here, beside our own page. */
const FOLDER = join(__dirname, 'explorer-page');
const FILES = [
  'index.html',
  'start.js',
  'graphiql.min.js',
  'graphiql.min.css',
  'react.production.min.js',
  'react-dom.production.min.js',
];
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data:; frame-ancestors 'none'";

export const EXPLORER_PATH = '/explorer';

/** GraphiQL from the server's own files, so that it works with no internet. */
export function serveExplorer(app: FastifyInstance): void {
  for (const file of FILES) {
    app.get(file === 'index.html' ? EXPLORER_PATH : `${EXPLORER_PATH}/${file}`, async (_, reply) => {
      reply.type(`${TYPES[extname(file)] ?? 'text/plain'}; charset=utf-8`).header('content-security-policy', POLICY);
      return readFile(join(FOLDER, file));
    });
  }
  app.get('/', (_, reply) => reply.redirect(`.${EXPLORER_PATH}`));
}
