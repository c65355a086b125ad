import assert from 'node:assert/strict';
import { newStore, startServer } from '../support/server';
import { newTable } from '../support/table';
import { race } from './support/timing';

const CHARACTERS = 50;

async function sending(url, rows) {
  const table = await newTable({ url });
  for (let number = 0; number < CHARACTERS; number++) await table.character(`Hero ${number}`);
  const lines = Array.from({ length: rows }, (_, row) => `Hero ${row % CHARACTERS},1,Session ${row}`);
  const csv = ['Character,Amount,Reason', ...lines].join('\n');
  let batch = 0;
  return {
    run: () => table.gm.awardPlusPointsFromCsv({ campaignId: table.campaignId, csv, batch: String(batch++) }),
    check: ({ awarded }) => assert.equal(awarded, rows),
  };
}

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const [small, large] = await race([await sending(server.url, 1000), await sending(server.url, 10_000)], {
      warmUp: 2,
      rounds: 7,
    });
    return [
      { what: '1,000 rows', value: small, unit: 'ms' },
      { what: '10,000 rows', value: large, unit: 'ms' },
      { what: '10,000 rows against 1,000', value: large / small, unit: 'times', atMost: 12 },
    ];
  } finally {
    await server.stop();
    await store.remove();
  }
};
