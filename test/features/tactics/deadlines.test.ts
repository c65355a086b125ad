import { setTimeout } from 'node:timers/promises';
import { newClock } from '../../support/clock';
import { GAMES, newMatchup } from '../../support/matchups';
import { newStore, startServer } from '../../support/server';
import { textOf } from '../../support/table';

const HOUR = 3600;

let clock, store, server;
beforeAll(async () => {
  [clock, store] = await Promise.all([newClock(), newStore()]);
  server = await startServer({ ...store.env, ...clock.env });
});
afterAll(async () => {
  await server.stop();
  await Promise.all([store.remove(), clock.remove()]);
});

/** Lets the deadline pass, and returns the entry that the server then writes. */
async function afterSilence({ gm, campaignId }, id) {
  const { version, deadline } = await gm.encounter({ id });
  expect(deadline).not.toBeNull();
  clock.advance(HOUR + 1);
  while ((await gm.encounter({ id })).version === version) await setTimeout(50);
  return { entry: (await gm.journal({ campaignId, last: 1 })).nodes[0], encounter: await gm.encounter({ id }) };
}

// In neither fight can anyone fall before the decision that is looked for.
describe.each(GAMES)('in %s, the silent', (system) => {
  test.each([
    ['follow their orders', [0, 1], 'Foe 1 follows standing orders.'],
    ['do as suggested if they have none', [1], 'The server decides for Hero 1.'],
  ])('%s', async (_, defending, wanted) => {
    const matchup = await newMatchup(system, 1, 1, { url: server.url });
    const { gm, start } = matchup;
    const { encounterId, combatantIds } = await start();
    for (const index of defending)
      await gm.setOrders({ encounterId, combatantId: combatantIds[index], orders: [{ kind: 'DEFEND' }] });
    const { encounter, entry } = await gm.setDeadline({ encounterId, seconds: HOUR });
    expect([encounter.secondsToDecide, new Date(encounter.deadline) - new Date(entry.at)]).toEqual([HOUR, HOUR * 1000]);
    for (let told = ''; !told.includes(wanted);) {
      const after = await afterSilence(matchup, encounterId);
      told = textOf(after);
      expect(after.entry.command).toBe('meetDeadline');
    }
    if (!(await gm.encounter({ id: encounterId })).ended) await gm.endEncounter({ encounterId });
  });
});

test('one decision gives no more time to those who are awaited with it, and the deadline can be lifted', async () => {
  const { gm, start } = await newMatchup('BATTLE_DICE', 1, 1, { url: server.url });
  const { encounterId, combatantIds } = await start();
  const { deadline } = (await gm.setDeadline({ encounterId, seconds: HOUR })).encounter;
  clock.advance(60);
  const declare = async (combatantId) =>
    (await gm.declareBattleDiceIntent({ encounterId, combatantId, intent: 'ATTACK' })).encounter;
  expect((await declare(combatantIds[0])).deadline).toEqual(deadline);
  expect(new Date((await declare(combatantIds[1])).deadline) > new Date(deadline)).toBe(true);
  expect((await gm.setDeadline({ encounterId })).encounter).toMatchObject({ deadline: null, secondsToDecide: null });
});
