import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { newStore, startServer } from '../support/server';
import { connect, JOURNAL } from '../support/socket';
import { newTable } from '../support/table';

const CAMPAIGNS = 100;
const LISTENERS_EACH = 10;
const COMMITS = { warmUp: 200, timed: 1000, everyMs: 20 };

const peakMegabytes = (pid) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** A game master and nine players, each on a socket of their own. */
async function listeningTable(url, listenAt) {
  const table = await newTable({ url });
  const members = [table.gm];
  while (members.length < LISTENERS_EACH) members.push(await table.join());
  const { id } = await table.character();
  const { sequence } = await table.gm.campaign({ id: table.campaignId });
  const sockets = members.map((member) => connect(member, listenAt));
  const journals = sockets.map((socket) =>
    socket.listen(JOURNAL, { campaignId: table.campaignId, after: sequence - 1 }),
  );
  await Promise.all(journals.map((journal) => journal.next()));

  /** From sending the command, which is before its commit, to each listener's hearing of it. */
  async function award() {
    const start = performance.now();
    const heard = journals.map((journal) => journal.next().then((entry) => ({ entry, ms: performance.now() - start })));
    const { entry } = await table.gm.awardPlusPoints({ characterIds: [id], amount: 1, reason: 'Listening' });
    return (await Promise.all(heard)).map((each) => {
      assert.equal(each.entry.sequence, entry.sequence);
      return each.ms;
    });
  }
  return { award, close: () => Promise.all(sockets.map((socket) => socket.close())) };
}

export default async () => {
  const store = await newStore();
  const writer = await startServer(store.env);
  const reader = process.env.TEST_DATABASE_URL ? await startServer(store.env) : writer;
  try {
    const tables = [];
    while (tables.length < CAMPAIGNS) tables.push(await listeningTable(writer.url, reader.url));
    const awards = [];
    for (let count = 0; count < COMMITS.warmUp + COMMITS.timed; count++) {
      await awards[count - CAMPAIGNS];
      awards.push(tables[count % CAMPAIGNS].award());
      await setTimeout(COMMITS.everyMs);
    }
    const times = (await Promise.all(awards))
      .slice(COMMITS.warmUp)
      .flat()
      .sort((a, b) => a - b);
    const memory = peakMegabytes(reader.pid);
    await Promise.all(tables.map((table) => table.close()));
    return [
      { what: 'From command to listener, median', value: times[times.length >> 1], unit: 'ms' },
      {
        what: 'From command to listener, 99th percentile',
        value: times[Math.floor(times.length * 0.99)],
        unit: 'ms',
        atMost: 100,
      },
      // The embedded database lives in the same process, and takes most of this by itself.
      {
        what: 'Peak memory of the listeners’ server',
        value: memory,
        unit: 'MB',
        ...(reader !== writer && { atMost: 400 }),
      },
    ];
  } finally {
    await Promise.all([...new Set([writer, reader])].map((server) => server.stop()));
    await store.remove();
  }
};
