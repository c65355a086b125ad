import assert from 'node:assert/strict';
import { newStore, startServer } from '../support/server';
import { newTable } from '../support/table';
import { median, race } from './support/timing';

const FIGHTS = 1000;
const HERO = { scores: { strength: 70, agility: 70, endurance: 70 }, skills: { Boxing: 70 }, armor: 'Studded Leather' };
const BANDIT = { skills: { Boxing: 40 }, armor: 'Leather' };
const WEAPONS = ['Long Sword', 'Spear', 'Rapier', 'Longbow'];

async function fourAgainstEight(table) {
  const combatants = [];
  for (let place = 0; place < 12; place++) {
    const hero = place < 4;
    const weapons = [{ weapon: WEAPONS[place % 4], skill: 'Boxing' }];
    const { id } = await table.character(`Fighter ${place}`, { ...(hero ? HERO : BANDIT), weapons });
    const position = { x: hero ? 0 : 40, y: 5 * (hero ? place + 2 : place - 4) };
    combatants.push({ characterId: id, side: hero ? 'party' : 'bandits', position });
  }
  return (await table.gm.startBamfEncounter({ campaignId: table.campaignId, name: 'Ambush', combatants })).encounter;
}

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const table = await newTable({ url: server.url });
    const { id: encounterId, combatants } = await fourAgainstEight(table);
    const run = () => table.gm.bamfForecast({ encounterId, fights: FIGHTS });
    const check = ({ fights, undecided }) => assert.deepEqual([fights, undecided.probability], [FIGHTS, 0]);
    const [first] = await race([{ run, check }], { warmUp: 0, rounds: 1 });
    const [later] = await race([{ run, check }], { warmUp: 0, rounds: 5 });

    const { id } = combatants[0].character;
    const read = { run: () => table.gm.character({ id }), check: (character) => assert.equal(character.id, id) };
    const reading = async () => (await race([read], { warmUp: 20, rounds: 100 }))[0];
    const [usual, beside] = [[], []];
    for (let round = 0; round < 5; round++) {
      usual.push(await reading());
      const cancelling = new AbortController();
      const long = table.gm.bamfForecast({ encounterId, fights: 10_000 }, { signal: cancelling.signal });
      beside.push(await reading());
      cancelling.abort();
      await assert.rejects(long);
    }
    return [
      { what: '1,000 fights of 4 against 8, on a new thread', value: first / 1000, unit: 's' },
      { what: '1,000 fights of 4 against 8', value: later / 1000, unit: 's', atMost: 3 },
      {
        what: 'A sheet beside a forecast, against alone',
        value: median(beside) / median(usual),
        unit: 'times',
        atMost: 2,
      },
    ];
  } finally {
    await server.stop();
    await store.remove();
  }
};
