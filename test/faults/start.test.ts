import { once } from 'node:events';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { bamf, newEmbeddedStore, newStore, startServer } from '../support/server';
import { anonymous } from '../support/table';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function empty(make) {
  const store = await make();
  cleanUps.push(store.remove);
  return store;
}

async function started(env) {
  const server = await startServer(env);
  cleanUps.push(server.stop);
  return server;
}

/** A port that is taken by something that hangs up on every caller. */
async function takenPort() {
  const listener = createServer((socket) => socket.destroy());
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => listener.close());
  return String(listener.address().port);
}

const serve = (env) => bamf(['serve'], { PORT: '0', ...env });

/** A dot matches no line break, so this is one line and no more. */
const oneLine = (pattern) => ({
  status: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^bamf: ${pattern.source}.*\n$`)),
});

describe('a start that cannot work ends with one line', () => {
  test.each([
    ['PORT', 'eighty'],
    ['PORT', '65536'],
    ['BAMF_PUBLIC_URL', 'tables.example'],
    ['BAMF_PUBLIC_URL', 'https://me:secret@games.example'],
    ['HOST', 'two words'],
    ['DATABASE_URL', 'password=hunter2'],
    ['BAMF_OPERATOR_TOKEN', 'hunter2'],
    ['BAMF_OPERATOR_TOKEN', 'twenty-three-characters'],
    ['BAMF_OPERATOR_TOKEN', 'abcabcabcabcabcabcabcabcabc'],
    ['BAMF_METRICS_TOKEN', 'hunter2'],
    ['BAMF_POOL_SIZE', '1000'],
    ['BAMF_POOL_MODE', 'statement'],
    ['BAMF_LOG_LEVEL', 'loud'],
  ])('%s=%s, whose value is not repeated', async (name, value) => {
    const { env } = await empty(newEmbeddedStore);
    const ended = await serve({ ...env, [name]: value });
    expect(ended).toEqual(oneLine(new RegExp(`${name} must be `)));
    expect(ended.stderr).not.toContain(value);
  });

  test('several bad settings, all named at once', async () => {
    const { env } = await empty(newEmbeddedStore);
    expect(await serve({ ...env, PORT: '-1', BAMF_LOG_LEVEL: 'loud' })).toEqual(oneLine(/PORT .*; BAMF_LOG_LEVEL /));
  });

  test('a data folder that is a file', async () => {
    const file = join((await empty(newEmbeddedStore)).folder, 'notes.txt');
    await writeFile(file, 'not a folder');
    expect(await serve({ BAMF_DATA_DIR: file })).toEqual(oneLine(/Cannot open the data folder .*notes\.txt/));
  });

  test('an unreachable database, named without its password', async () => {
    const port = await takenPort();
    const ended = await serve({ DATABASE_URL: `postgres://bamf:hunter2@127.0.0.1:${port}/games` });
    expect(ended).toEqual(oneLine(new RegExp(`Cannot reach the database at 127.0.0.1:${port}/games: \\w`)));
    expect(ended.stderr).not.toContain('hunter2');
  });
});

test('the operator token is shown once, by the first start that works, and a restart keeps it and the data', async () => {
  const env = { ...(await empty(newStore)).env, BAMF_OPERATOR_TOKEN: '' };
  const port = await takenPort();
  expect(await serve({ ...env, PORT: port })).toEqual(oneLine(new RegExp(`Cannot listen .* ${port}: it is in use`)));

  const first = await started(env);
  const [, token] = /Operator token +(bamf_\S+)/.exec(first.output.stdout);
  expect(first.output.stdout).toContain(`${first.origin}/explorer`);
  const user = await anonymous(first.url).withToken(token).createUser({ name: 'Gwen' });
  const { campaign } = await anonymous(first.url)
    .withToken(user.token)
    .createCampaign({ name: 'Kept', system: 'BAMF' });
  await first.stop();

  const second = await started(env);
  expect(second.output.stdout).toMatch(/Operator token +shown on the first start/);
  expect(second.output.stdout).not.toContain(token);
  expect((await anonymous(second.url).withToken(token).users()).nodes).toEqual([user.user]);
  expect(await anonymous(second.url).withToken(user.token).campaign({ id: campaign.id })).toEqual(campaign);
});

test('what a first start left half made is thrown away', async () => {
  const { folder, env } = await empty(newEmbeddedStore);
  await mkdir(join(folder, 'postgres.new/base'), { recursive: true });
  for (const name of ['PG_VERSION', 'stray']) await writeFile(join(folder, 'postgres.new', name), '1');

  // The database that it unpacks has had no migration, so installs share nothing that one makes.
  expect(await bamf(['migrate'], env)).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Ran Foundation/) });
  expect(await readdir(folder)).toEqual(['postgres']);
  expect(await readdir(join(folder, 'postgres'))).not.toContain('stray');
});

test('a data folder has one server, and the next takes it over after kill -9 with nothing lost', async () => {
  // Too long a path for a Unix socket, which the lock must get round.
  const folder = join((await empty(newEmbeddedStore)).folder, 'deep'.repeat(30));
  const env = { BAMF_DATA_DIR: folder, BAMF_OPERATOR_TOKEN: 'a-token-that-was-configured' };
  const operatorOf = ({ url }) => anonymous(url).withToken(env.BAMF_OPERATOR_TOKEN);
  const first = await started(env);
  expect(first.output.stdout).not.toContain(env.BAMF_OPERATOR_TOKEN);

  expect(await serve(env)).toEqual(oneLine(/The data folder .* is in use by another bamf process/));
  const { user } = await operatorOf(first).createUser({ name: 'Gwen' });
  await first.stop('SIGKILL');

  expect((await operatorOf(await started(env)).users()).nodes).toEqual([user]);
});
