import { execFile } from 'node:child_process';
import { mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { newFolder, ROOT } from '../support/server';
import { newTable } from '../support/table';

const run = promisify(execFile);
let project, table, mirela;

// A project that has installed the tarball.
beforeAll(async () => {
  project = await newFolder();
  const installed = join(project, 'node_modules/bamf-sdk');
  await mkdir(installed, { recursive: true });
  const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', project], { cwd: join(ROOT, 'sdk') });
  await run('tar', ['-xzf', join(project, stdout.trim()), '-C', installed, '--strip-components=1']);
  await symlink(join(ROOT, 'node_modules/@noble'), join(project, 'node_modules/@noble'));
  table = await newTable();
  mirela = await table.character();
});
afterAll(() => rm(project, { recursive: true }));

/** For a browser, so an import of anything of Node's fails. */
async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    platform: 'browser',
    globalName: 'app',
    write: false,
  });
  return outputFiles[0].text;
}

/** With no more than React Native has: no `crypto`, `URL`, `process` or `AbortSignal.timeout`. */
const onAPhone = (code) => runInNewContext(`${code}; app`, { fetch, AbortController, setTimeout, clearTimeout });

test.each([
  ['app.mjs', `import { BamfClient } from 'bamf-sdk'; import { viewer } from 'bamf-sdk/operations';`],
  ['app.cjs', `const { BamfClient } = require('bamf-sdk'); const { viewer } = require('bamf-sdk/operations');`],
])('Node runs %s', async (file, imports) => {
  const options = JSON.stringify({ url: table.url, token: table.gm.token });
  await writeFile(
    join(project, file),
    `${imports} new BamfClient(${options}).call(viewer, {}).then(({ name }) => console.log(name));`,
  );
  expect(await run(process.execPath, [file], { cwd: project })).toEqual({ stdout: 'Gwen\n', stderr: '' });
});

test('a client that only reads sheets and awards points is under 9 kB gzipped, and works', async () => {
  const code = await bundle(`
    import { Connection } from 'bamf-sdk';
    import { awardPlusPoints, character } from 'bamf-sdk/operations';
    export async function reward(options, id) {
      const bamf = new Connection(options);
      await bamf.call(awardPlusPoints, { characterIds: [id], amount: 3, reason: 'Wit' });
      return bamf.call(character, { id });
    }`);
  expect(gzipSync(code).length).toBeLessThan(9000);
  const { bamf } = await onAPhone(code).reward({ url: table.url, token: table.gm.token }, mirela.id);
  expect(bamf.plusPoints).toBe(mirela.bamf.plusPoints + 3);
});

test('the whole package bundles for a browser, and its queue works on a phone', async () => {
  const { BamfClient, OfflineQueue, memoryStorage } = onAPhone(await bundle(`export * from 'bamf-sdk';`));
  const client = new BamfClient({ url: table.url, token: table.gm.token });
  const queue = await OfflineQueue.open(client, { storage: memoryStorage(), manual: true });
  await queue.add('renameCharacter', { characterId: mirela.id, name: 'Mira' });
  expect((await queue.flush()).applied[0].payload.character.name).toBe('Mira');
});

test.each([
  ['bamf-sdk/schema.graphql', 'schema/schema.graphql'],
  ['bamf-sdk/operations/generated.graphql', 'sdk/operations/generated.graphql'],
])('%s is shipped', async (name, source) => {
  const { stdout } = await run(process.execPath, ['-p', `require.resolve('${name}')`], { cwd: project });
  expect(await readFile(stdout.trim(), 'utf8')).toBe(await readFile(join(ROOT, source), 'utf8'));
});
