import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { bamf, newEmbeddedStore, ROOT, startServer } from '../support/server';

const READ_50_MB = `
  require('reflect-metadata');
  const held = () => (gc(), process.memoryUsage().heapUsed);
  require('./test/support/built-database.cjs').openDatabase({ folder: process.argv[1] }).then(async (database) => {
    const before = held();
    let read = 0;
    for (let page = 0; page < 50; page++)
      for (const { text } of await database.manager.query("SELECT repeat('x', 10000) AS text FROM generate_series(1, 100)"))
        read += text.length;
    console.log(JSON.stringify({ read, kept: held() - before }));
    await database.close();
  });`;

test('the embedded database does not keep the rows that it has served', async () => {
  const { folder, remove } = await newEmbeddedStore();
  const { stdout } = await promisify(execFile)(process.execPath, ['--expose-gc', '--eval', READ_50_MB, folder], {
    cwd: ROOT,
  }).finally(remove);
  const { read, kept } = JSON.parse(stdout);
  expect(read).toBe(50_000_000);
  expect(kept).toBeLessThan(10_000_000);
});

test('a task that the running server performs does not load a second server', async () => {
  const { env, remove } = await newEmbeddedStore();
  const server = await startServer(env);
  try {
    const NODE_OPTIONS = `--require ${JSON.stringify(join(ROOT, 'test/support/count-modules.cjs'))}`;
    const { stdout, stderr } = await bamf(['create-user', 'Gwen', '--device', 'Phone'], { ...env, NODE_OPTIONS });
    expect(stdout).toContain('bamf_');
    // The server has well over 2,000.
    expect(Number.parseInt(stderr)).toBeLessThan(50);
  } finally {
    await server.stop();
    await remove();
  }
});
