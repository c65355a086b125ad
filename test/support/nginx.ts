import { execFileSync } from 'node:child_process';
import { chmod, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort } from './cluster';
import { startDaemon } from './daemon';
import { blockOf } from './manual';
import { newFolder } from './server';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
const CERTIFY = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=bamf.example -keyout privkey.pem -out fullchain.pem';

/** The manual's nginx before three servers, with its ports and its certificate changed, and a port without TLS added. */
export async function startNginx(servers) {
  const [folder, [port, tlsPort]] = await Promise.all([newFolder(), Promise.all([freePort(), freePort()])]);
  // Started by root, its workers are `nobody`.
  await chmod(folder, 0o755);
  execFileSync('openssl', CERTIFY.split(' '), { cwd: folder, stdio: 'pipe' });
  const upstream = blockOf('replicas.md', 'nginx').replace(/:400(\d)/g, (_, n) => `:${servers[n - 1].port}`);
  const site = blockOf('deploying.md', 'nginx')
    .replace(/upstream bamf {[^}]*}/, upstream)
    .replace('listen 443 ssl;', `listen 127.0.0.1:${tlsPort} ssl; listen 127.0.0.1:${port};`)
    .replaceAll('/etc/letsencrypt/live/bamf.example', folder);
  const paths = TEMPORARY.map((name) => `${name}_temp_path ${name};`).join(' ');
  await writeFile(join(folder, 'nginx.conf'), `daemon off; pid nginx.pid; events {} http { ${paths}\n${site} }`);
  const stop = await startDaemon(process.env.TEST_NGINX, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
  return {
    url: `http://127.0.0.1:${port}/graphql`,
    tls: {
      host: '127.0.0.1',
      port: tlsPort,
      servername: 'bamf.example',
      ca: await readFile(join(folder, 'fullchain.pem')),
    },
    async stop() {
      await stop();
      await rm(folder, { recursive: true });
    },
  };
}
