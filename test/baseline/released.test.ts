// docs/compatibility.md has the promise, and CONTRIBUTING.md what a break takes.
import { execFile } from 'node:child_process';
import { appendFile, cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newFolder, ROOT } from '../support/server';
import { sharedUrl } from '../support/table';

const baseline = (cwd, ...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [join(ROOT, 'dist/api/tooling/baseline/run.js'), ...args], { cwd }, (error, _, stderr) =>
      resolve({ status: error?.code ?? 0, faults: stderr.split('\n').filter(Boolean) }),
    ),
  );

test('the schema, the SDK, the settings, the commands and the types of event break nothing that the changelog does not name', async () => {
  expect(await baseline(ROOT, '--check')).toEqual({ status: 0, faults: [] });
});

describe('with a baseline that promised both more and less', () => {
  const BREAKING = '## 9.0.0\n### Breaking changes\n';
  let folder;
  const at = (file) => join(folder, file);
  async function promise(file, before, after) {
    const text = await readFile(at(`baseline/${file}`), 'utf8');
    expect(text).toMatch(before);
    await writeFile(at(`baseline/${file}`), text.replace(before, after));
  }
  const promisesFlag = async () => (await readFile(at('baseline/server.txt'), 'utf8')).includes('--quietly');

  beforeAll(async () => {
    folder = await newFolder();
    for (const name of ['baseline', 'schema', 'sdk/src', 'sdk/dist', 'sdk/package.json', 'CHANGELOG.md'])
      await cp(join(ROOT, name), at(name), { recursive: true });
    // Renewed first, so that the breaks of the version in hand play no part.
    await baseline(folder);
    await promise('schema.graphql', 'type Pool{', 'type Pool{least:Int ');
    await promise('sdk/webhooks.d.ts', 'interface WebhookMessage {', '$& colour: string;');
    await promise('sdk/package.json', '"exports": {', '$& "./dice.json": "./dice.json",');
    await promise('server.txt', 'setting PORT', 'flag backup --quietly\n$&');
    await promise('sdk/generated/types.d.ts', /(?<=^export type JournalEntry\b.*?)sequence: number;/m, '');
    await promise('sdk/client.d.ts', /withToken.*?;/, '');
  });
  afterAll(() => rm(folder, { recursive: true }));

  test('what is lost or deprecated is reported, and the baseline is not renewed', async () => {
    await writeFile(at('CHANGELOG.md'), BREAKING);
    await writeFile(at('sdk/src/old.ts'), '/** @deprecated */');
    await appendFile(at('schema/schema.graphql'), 'type Old { old: Int @deprecated }');
    const { status, faults } = await baseline(folder);
    expect(faults.sort()).toEqual([
      'See "What has been released" in CONTRIBUTING.md.',
      'schema.graphql: Pool.least was removed. Keep it, or name `Pool least` in CHANGELOG.md.',
      'schema/schema.graphql deprecates something. Keep it for good, or remove it.',
      'sdk/src/old.ts deprecates something. Keep it for good, or remove it.',
      'sdk: ./dice.json was removed. Keep it, or name `json` in CHANGELOG.md.',
      'sdk: .:WebhookMessage.colour was removed. Keep it, or name `colour` in CHANGELOG.md.',
      'server.txt: The flag backup --quietly was removed or changed. Keep it, or name `backup quietly` in CHANGELOG.md.',
    ]);
    expect([status, await promisesFlag()]).toEqual([1, true]);
  });

  test('it is renewed once the changelog names each loss', async () => {
    await rm(at('sdk/src/old.ts'), { force: true });
    await cp(join(ROOT, 'schema'), at('schema'), { recursive: true });
    const names = ['Pool.least', 'WebhookMessage.colour', 'bamf-sdk/dice.json', 'bamf backup --quietly'];
    const entries = names.map((name) => `- \`${name}\` is gone. **Upgrade:** do without.\n`);
    await writeFile(at('CHANGELOG.md'), BREAKING + entries.join(''));
    expect([await baseline(folder), await promisesFlag()]).toEqual([{ status: 0, faults: [] }, false]);
  });
});

test.each([
  ['GET', '/healthz', 200],
  ['GET', '/readyz', 200],
  ['GET', '/table', 200],
  ['GET', '/explorer', 200],
  ['GET', '/graphql?query={__typename}', 200],
  ['POST', '/graphql', 200],
  ['GET', '/email/confirm', 404],
  ['POST', '/email/unsubscribe', 404],
  ['GET', '/metrics', 401],
  ['GET', '/export/any', 401],
  ['POST', '/import/campaign', 401],
  ['POST', '/import/character', 401],
  ['GET', '/export/any/pack', 401],
  ['POST', '/import/pack', 401],
  ['POST', '/import/pack/preview', 401],
])('%s %s answers a stranger with %i', async (method, path, status) => {
  const body = method === 'POST' ? '{"query":"{__typename}"}' : undefined;
  const response = await fetch(new URL(path, sharedUrl()), {
    method,
    body,
    headers: { 'content-type': 'application/json' },
  });
  await response.arrayBuffer();
  expect(response.status).toBe(status);
});
