import assert from 'node:assert/strict';
import { newStore, startServer } from '../support/server';
import { newTable } from '../support/table';
import { race } from './support/timing';

const PARTY = 6;
const ROUNDS = { warmUp: 30, rounds: 100 };
const MOST_SLOWDOWN = 1.5;

/** Each has 1 of 25 hit points of either kind, and keeps a light up with the last of 20 TAL. */
async function batteredParty(url) {
  const table = await newTable({ url });
  for (let number = 1; number <= PARTY; number++) {
    const { id: characterId } = await table.character(`Hero ${number}`, { abilities: { 'Hand glow': 1 } });
    await table.gm.overrideBamfSheet({ characterId, surfaceHitPoints: 1, deepHitPoints: 1, tal: 7 });
    await table.gm.activateSpecialAbility({ characterId, specialAbility: 'Hand glow' });
  }
  return table;
}

/** The light takes the last 4 TAL, and goes out after three hours. The other 21 bring all 20 back. */
async function passing(url, days, deep) {
  const { gm, campaignId } = await batteredParty(url);
  return {
    run: () => gm.passBamfTime({ campaignId, days }),
    async check({ entry }) {
      const told = entry.events.filter(({ text }) => text.endsWith(`makes +16 TAL +24 surface +${deep} deep.`));
      assert.equal(told.length, PARTY);
      await gm.undoEntry({ entryId: entry.id });
    },
  };
}

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const contenders = [await passing(server.url, 1, 1), await passing(server.url, 365, 24)];
    const [day, year] = await race(contenders, ROUNDS);
    return [
      { what: 'A day', value: day, unit: 'ms' },
      { what: 'A year', value: year, unit: 'ms' },
      { what: 'A year against a day', value: year / day, unit: 'times', atMost: MOST_SLOWDOWN },
    ];
  } finally {
    await server.stop();
    await store.remove();
  }
};
