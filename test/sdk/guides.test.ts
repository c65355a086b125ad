import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { readPage, runGuide } from '../support/guide';

const generateTypes = (cwd) => promisify(execFile)(process.execPath, [join(__dirname, 'support/codegen.mjs')], { cwd });

test.each([
  ['docs/clients.md', { prepare: generateTypes }],
  ['docs/mobile.md', {}],
  ['docs/integrations.md', {}],
  ['docs/chat.md', {}],
  ['docs/preparing.md', {}],
  ['docs/dice-notation.md', {}],
  ['docs/notes.md', {}],
  ['docs/events.md', {}],
  ['docs/roll-tables.md', {}],
  ['docs/rules/bamf-abilities.md', {}],
])('the code of %s compiles, runs, and prints what the page says', async (path, options) => {
  const { faults, outputs } = await runGuide(await readPage(path), options);
  expect(faults).toEqual([]);
  expect(outputs).toBeGreaterThan(0);
});

test.each([
  ['a wrong type', '# Title\n\n```ts\nconst total: number = "six";\n```', [/guide\.ts\(4,/]],
  [
    'a wrong field and a wrong output',
    '```graphql\n{ moon }\n```\n```ts\nconsole.log(1 + 1);\n```\n```text output\n3\n```',
    [/"moon"/, /it printed\n2/],
  ],
])('the runner reports %s', async (_, markdown, expected) => {
  expect((await runGuide(markdown)).faults).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
