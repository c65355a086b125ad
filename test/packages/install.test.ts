import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { newFolder, ROOT } from '../support/server';

/** As in a user's shell: without what `npm run` says of this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV)/.test(name)),
);
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

let scratch, clone;
const servers = [];
beforeAll(async () => {
  scratch = await newFolder();
  clone = join(scratch, 'clone');
  await run(scratch, 'git', 'clone', '--quiet', ROOT, clone);
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.kill() && once(server, 'close')));
  await rm(scratch, { recursive: true });
});

/** In a clone where nothing was installed or built beforehand. */
async function pack(...options) {
  const file = await run(clone, 'npm', 'pack', '--silent', '--pack-destination', scratch, ...options);
  return join(scratch, file.trim());
}

async function install(name, source, manifest = {}) {
  const project = join(scratch, name);
  await mkdir(project);
  await writeFile(join(project, 'package.json'), JSON.stringify(manifest));
  const options = ['--engine-strict', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];
  await run(project, 'npm', 'install', ...options, source);
  return project;
}

/** Starts the project's `bamf serve` with no setting but the port, and makes a user with `bamf create-user`. */
async function serve(cwd) {
  const bamf = join(cwd, 'node_modules/.bin/bamf');
  const options = { cwd, env: { PATH: process.env.PATH, PORT: '0', BAMF_LOG_LEVEL: 'error' } };
  const server = spawn(bamf, ['serve'], { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  servers.push(server);
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\S+\/graphql/.exec(line)?.[0];
    if (!url) continue;
    const { stdout } = await promisify(execFile)(bamf, ['create-user', 'Gwen'], options);
    return { url, token: /bamf_\S+/.exec(stdout)[0] };
  }
  throw new Error('The installed server did not start.');
}

/** The status of a page, and of each file of the server's that it or its styles load. */
async function statusesFrom(url) {
  const response = await fetch(url);
  const type = response.headers.get('content-type');
  const links = type.includes('html')
    ? /(?:src|href)="(?!data:|https?:|#)([^"]+)"/g
    : /url\("?(?!data:|#)([\w./-]+)"?\)/g;
  const text = await response.text();
  const linked = /html|css/.test(type) ? [...text.matchAll(links)].map(([, link]) => new URL(link, response.url)) : [];
  return [[url.pathname, response.status], ...(await Promise.all(linked.map(statusesFrom))).flat()];
}

// Both give what is committed.
describe.each([
  ['a tarball', 'module', () => pack()],
  ['a git URL', 'commonjs', () => `git+${pathToFileURL(ROOT)}`],
])('the server, installed from %s', (_, type, source) => {
  let project, server;
  beforeAll(async () => {
    project = await install(`server-${type}`, await source());
    server = await serve(project);
  });

  test.each(['/explorer', '/table'])('serves %s, with its scripts and styles', async (path) => {
    const statuses = await statusesFrom(new URL(path, server.url));
    expect(statuses.filter(([, status]) => status !== 200)).toEqual([]);
    expect(statuses.join()).toMatch(/\.js,/);
    expect(statuses.join()).toMatch(/\.css,/);
  });

  test('comes with its license, its schema and its manual', async () => {
    for (const file of ['LICENSE', 'NOTICE', 'schema/schema.graphql', 'CHANGELOG.md', 'docs/table.md'])
      expect(await readFile(join(project, 'node_modules/bamf-server', file), 'utf8')).not.toBe('');
  });

  test(`runs a game for the packed SDK, compiled in a fresh ${type} project`, async () => {
    const app = await install(`app-${type}`, await pack('--workspace', 'sdk'), { type });
    const textOf = (...path) => readFile(join(...path), 'utf8');
    expect(await textOf(app, 'node_modules/bamf-sdk/LICENSE')).toBe(await textOf(ROOT, 'LICENSE'));
    expect(await textOf(app, 'node_modules/bamf-sdk/NOTICE')).toContain('Brett A. Paul');
    expect(await textOf(app, 'node_modules/bamf-sdk/README.md')).toContain('# bamf-sdk');

    await copyFile(join(__dirname, 'game.ts'), join(app, 'game.ts'));
    const tsc = [require.resolve('typescript/lib/tsc.js'), '--strict', '--module', 'node20', 'game.ts'];
    expect(await run(app, process.execPath, ...tsc).catch(({ stdout, message }) => stdout + message)).toBe('');
    expect(await textOf(app, 'game.js')).toContain(type === 'module' ? "from 'bamf-sdk'" : 'require("bamf-sdk")');
    const outcome = await run(app, process.execPath, 'game.js', server.url, server.token);
    expect(JSON.parse(outcome)).toEqual({ gained: 3, playerIsRefused: true, fights: 20 });
  });
});
