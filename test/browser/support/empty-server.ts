import { newStore, startServer } from '../../support/server';
import { proxyTo } from './proxy';

/**
 * Gives a file a server that has no users yet, and the `link` that it prints. On Postgres it stands behind a proxy, under a path,
 * as a deployed one might.
 */
export function withEmptyServer() {
  const started = { link: '' };
  let store, proxy, server;
  beforeAll(async () => {
    store = await newStore();
    proxy = process.env.TEST_DATABASE_URL && (await proxyTo());
    const behindProxy = proxy && { BAMF_PUBLIC_URL: proxy.base.slice(0, -1), BAMF_TRUST_PROXY: 'loopback' };
    // With every limit at its default, since none may get in the way of play.
    server = await startServer({ ...store.env, ...behindProxy, BAMF_RATE_LIMIT: undefined });
    if (proxy) proxy.leadTo(server.url);
    [started.link] = /http:\S+#code=\S+/.exec(server.output.stdout);
  });
  afterAll(async () => {
    if (proxy) proxy.close();
    const { stderr } = await server.stop();
    await store.remove();
    if (stderr) throw new Error(`The server logged:\n${stderr}`);
    const astray = proxy ? proxy.paths.filter((path) => !path.startsWith(new URL(proxy.base).pathname)) : [];
    if (astray.length > 0) throw new Error(`Asked for outside the proxy’s path: ${astray.join(', ')}`);
  });
  return started;
}
