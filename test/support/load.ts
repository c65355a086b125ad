import { setTimeout } from 'node:timers/promises';
import { anonymous, newTable } from './table';

/** Waits for something to come true; the test's own timeout ends the wait. */
export async function until(isSo) {
  while (!(await isSo())) await setTimeout(20);
}

/** Several campaigns, each with writers that send keyed commands as fast as they are answered, until `stop`. */
export async function startLoad(url) {
  const tables = await Promise.all([1, 2, 3].map(() => newTable({ url })));
  const sent = [];
  let running = true;

  async function write({ table, characterId }) {
    while (running) {
      const idempotencyKey = `command-${sent.length}`;
      const [method, input] =
        sent.length % 2
          ? ['awardPlusPoints', { characterIds: [characterId], amount: 1, reason: idempotencyKey, idempotencyKey }]
          : ['rollDice', { campaignId: table.campaignId, notation: '10d100', reason: idempotencyKey, idempotencyKey }];
      const command = { table, characterId, method, input };
      sent.push(command);
      await table.gm[method](input).then(
        ({ entry }) => Object.assign(command, { entry }),
        (error) => setTimeout(20, Object.assign(command, { error })),
      );
    }
  }
  const seat = async (table) => ({ table, characterId: (await table.character()).id });
  const writers = (await Promise.all([...tables, ...tables, ...tables].map(seat))).map(write);

  return {
    acknowledged: () => sent.filter(({ entry }) => entry).length,
    failures: () => sent.flatMap(({ error }) => error ?? []),

    async stop() {
      running = false;
      await Promise.all(writers);
    },

    /** What was acknowledged is in the journal as it was told; the rest, sent again, is there exactly once. */
    async expectNothingLost(urlNow) {
      for (const table of tables) {
        const gm = anonymous(urlNow).withToken(table.gm.token);
        const own = sent.filter((command) => command.table === table);
        for (const command of own) command.entry ??= (await gm[command.method](command.input)).entry;

        const journal = await table.journal(gm);
        const entries = own.map(({ entry }) => entry).sort((a, b) => a.sequence - b.sequence);
        expect(journal.map(({ sequence }) => sequence)).toEqual(journal.map((_, index) => index + 1));
        expect(journal.filter(({ command }) => !command.startsWith('create'))).toEqual(entries);
        for (const id of new Set(own.map(({ characterId }) => characterId))) {
          const awards = own.filter(({ characterId, method }) => characterId === id && method === 'awardPlusPoints');
          expect((await table.sheet({ id }, gm)).plusPoints).toBe(awards.length);
        }
      }
    },
  };
}
