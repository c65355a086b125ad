// What has been released stays. docs/compatibility.md has the promise, and CONTRIBUTING.md what to do instead.
import { execFile } from 'node:child_process';
import { cp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newFolder, ROOT } from '../support/server';
import { sharedUrl } from '../support/table';

const baseline = (cwd, ...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [join(ROOT, 'dist/api/tooling/baseline/run.js'), ...args], { cwd }, (error, _, stderr) =>
      resolve({ status: error?.code ?? 0, faults: stderr.split('\n').filter(Boolean) }),
    ),
  );

test('the schema, the SDK, the settings, the commands and the types of event break nothing of the baseline', async () => {
  expect(await baseline(ROOT, '--check')).toEqual({ status: 0, faults: [] });
});

test('of a baseline that promised both more and less, only what is lost is reported, and it is not renewed', async () => {
  const folder = await newFolder();
  const promise = async (file, before, after) => {
    const path = join(folder, 'baseline', file);
    const text = await readFile(path, 'utf8');
    expect(text).toMatch(before);
    await writeFile(path, text.replace(before, after));
  };
  try {
    await cp(join(ROOT, 'baseline'), join(folder, 'baseline'), { recursive: true });
    for (const name of ['schema', 'sdk']) await symlink(join(ROOT, name), join(folder, name), 'junction');
    await promise('schema.graphql', 'type Pool{', 'type Pool{least:Int ');
    await promise('sdk.json', '"WebhookMessage":{"fields":{', '$&"colour":"string",');
    await promise('server.txt', 'setting PORT', 'flag backup --quietly\n$&');
    await promise('sdk.json', /(?<=^"JournalEntry":.*?)"sequence":"number",/m, '');
    await promise('sdk.json', /(?<=^"BamfClient":.*?)"withToken":.*?(?="onBehalfOf")/m, '');
    expect(await baseline(folder)).toEqual({
      status: 1,
      faults: [
        'schema.graphql: Pool.least was removed.',
        'sdk.json: .:WebhookMessage.colour was removed.',
        'server.txt: The flag backup --quietly was removed or changed.',
        expect.stringContaining('Add and deprecate'),
      ],
    });
    expect(await readFile(join(folder, 'baseline/server.txt'), 'utf8')).toContain('--quietly');
  } finally {
    await rm(folder, { recursive: true });
  }
});

test.each([
  ['GET', '/healthz', 200],
  ['GET', '/readyz', 200],
  ['GET', '/table', 200],
  ['GET', '/explorer', 200],
  ['GET', '/graphql?query={__typename}', 200],
  ['POST', '/graphql', 200],
  ['GET', '/metrics', 401],
  ['GET', '/export/any', 401],
  ['POST', '/import/campaign', 401],
  ['POST', '/import/character', 401],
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
