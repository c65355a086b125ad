import { setTimeout } from 'node:timers/promises';
import { newDuel, recruit } from '../../support/battle-dice';
import { newClock } from '../../support/clock';
import { newStore, startServer } from '../../support/server';
import { newTable, textOf } from '../../support/table';

let clock, store, server;
beforeAll(async () => {
  [clock, store] = await Promise.all([newClock(), newStore()]);
  server = await startServer({ ...store.env, ...clock.env });
});
afterAll(async () => {
  await server.stop();
  await Promise.all([store.remove(), clock.remove()]);
});

async function unanswered(answerSeconds) {
  const table = await newTable({ url: server.url, system: 'BATTLE_DICE' });
  const { encounterId, one, two } = await newDuel(table, await recruit(table, 'Ann'), await recruit(table, 'Bo'), {
    answerSeconds,
  });
  const action = { attack: { targetId: two.combatantId, bid: { aim: 2, followThrough: false } } };
  return { ...table, encounterId, ...(await table.gm.takeBattleDiceAction({ ...one, action })) };
}

const pointsIn = ({ battleDice }) => battleDice.fighters.map(({ actionPoints }) => actionPoints);

test('a defender who does not answer in time answers as suggested', async () => {
  const { gm, encounterId: id, encounter, entry, journal } = await unanswered(60);
  expect(new Date(encounter.deadline) - new Date(entry.at)).toBe(60_000);
  clock.advance(61);
  while ((await gm.encounter({ id })).battleDice.pending) await setTimeout(50);
  const after = await gm.encounter({ id });
  expect([after.deadline, pointsIn(after)]).toEqual([null, [12, 15 - 2]]);
  expect(textOf({ entry: (await journal()).at(-1) })).toMatch(
    /Time is up[^]*The server decides for Bo[^]*The bids are aim 2.*evasion 2/,
  );
});

test('without a deadline it waits for a game master', async () => {
  const { gm, encounterId, encounter } = await unanswered(0);
  expect(encounter.deadline).toBeNull();
  expect(pointsIn((await gm.skipBattleDiceDecisions({ encounterId })).encounter)).toEqual([12, 15]);
});
