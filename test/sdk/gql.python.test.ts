import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { newTable } from '../support/table';

test('Python’s gql reads the schema, plays, and learns a refusal’s code', async () => {
  const { url, gm } = await newTable();
  const { stdout } = await promisify(execFile)(process.env.TEST_PYTHON, [join(__dirname, 'support/client.py')], {
    env: { BAMF_URL: url, BAMF_TOKEN: gm.token, PYTHONUTF8: '1' },
  });
  expect(stdout.trim().split('\n')).toEqual([
    'The Glass Coast',
    expect.stringMatching(/lock.*2d6|2d6.*lock/),
    'BAD_USER_INPUT',
  ]);
});
