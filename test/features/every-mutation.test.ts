import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { testEveryMutation } from '../support/every-mutation';
import { MUTATIONS } from '../support/schema';
import { ROOT } from '../support/server';
import { SPECIMENS } from '../support/specimens';

test('every mutation of the schema has a specimen', () => {
  expect(Object.keys(SPECIMENS).sort()).toEqual([...MUTATIONS].sort());
});

test.each(readdirSync(join(ROOT, 'api/games')))('%s tests every mutation of its own', (game) => {
  expect(existsSync(join(ROOT, 'test/games', game, 'every-mutation.test.ts'))).toBe(true);
});

testEveryMutation();
