// The first few of the fights that `npm run bench -- any-game` plays.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSeededServer, SYSTEMS } from '../support/any-game/fights';
import { ROOT } from '../support/server';
import { textOf } from '../support/table';

/** Chaos Earth tells how many real seconds a player took to declare, which no seed decides. */
const TIMER_READING = /(?<=(?:declares|anew|the timer) at )\d+:\d\d/g;

let server;
beforeAll(async () => (server = await newSeededServer()));
afterAll(() => server?.stop());

test('the client has under 60 lines, and names no game', () => {
  const source = readFileSync(join(ROOT, 'sdk/examples/any-game.ts'), 'utf8');
  expect(source.trimEnd().split('\n').length).toBeLessThan(60);
  expect(source.replace(/BamfClient|bamf-sdk/g, '')).not.toMatch(/bamf|battle.?dice|chaos|heist/i);
});

describe.each(SYSTEMS)('in %s', (system) => {
  test.each([1, 2])('a client that knows no rule plays fight %i to its end', async (seed) => {
    expect((await server.play(system, seed)).taken).not.toEqual([]);
  });

  test('a seed gives the same fight again, dice and all', async () => {
    async function told() {
      const journal = await (await server.play(system, 0)).table.journal();
      return journal
        .slice(journal.findIndex(({ command }) => command.startsWith('start')))
        .map((entry) => textOf({ entry }).replace(TIMER_READING, ''));
    }
    const [once, again] = await Promise.all([told(), told()]);
    expect(once.at(-1)).toMatch(/ends|over|wins|won/);
    expect(again).toEqual(once);
  });
});
