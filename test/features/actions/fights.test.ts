import { byKey } from '../../support/actions';
import { recruit } from '../../support/battle-dice';
import { newSoldier } from '../../support/chaos-earth';
import { newTable } from '../../support/table';

const GAMES = {
  BAMF: (table, name, player) => table.character(name, { player }),
  BATTLE_DICE: (table, name, player) => recruit(table, name, { player }),
  CHAOS_EARTH: (table, name, player) => newSoldier(table, name, { playerId: player?.userId }),
};

async function withParty(system) {
  const table = await newTable({ system });
  const { gm, campaignId } = table;
  const pat = await table.join();
  const party = [await GAMES[system](table, 'Ann', pat), await GAMES[system](table, 'Bran', pat)];
  return { ...table, table, pat, party, say: (text) => gm.performText({ campaignId, text }) };
}

const sides = async (gm, { id }) => (await gm.encounter({ id })).combatants.map(({ name, side }) => `${name} ${side}`);

describe.each(Object.keys(GAMES))('in %s', (system) => {
  test('a new fight has the whole party in it, unless others are chosen', async () => {
    const { table, gm, campaignId } = await withParty(system);
    await GAMES[system](table, 'Voss', undefined);
    const start = byKey(await gm.campaignActions({ id: campaignId }))['start-fight'];
    const { encounter } = await gm.performAction({ actionId: start.id });
    expect(await sides(gm, encounter)).toEqual(['Ann Party', 'Bran Party', 'Voss Foes']);
  });

  test('two of the party can fight each other', async () => {
    const { gm, say } = await withParty(system);
    const { encounter } = await say('start fight bran against ann');
    expect(await sides(gm, encounter)).toEqual(['Bran Party', 'Ann Foes']);
  });
});

test('a fight from the bestiary can begin at a distance, and list the decisions of only the first few', async () => {
  const { gm, say } = await withParty('BATTLE_DICE');
  const { id } = (await say('bring in 3 thugs to a new fight 40 feet')).encounter;
  expect((await gm.encounter({ id })).combatants.map(({ position }) => position.x)).toEqual([0, 0, 40, 40, 40]);

  const { encounter } = await gm.request(
    `query ($id: ID!) { encounter(id: $id) { all: actions { ...A } one: actions(deciders: 1) { ...A } } }
     fragment A on Action { key actor { name } }`,
    { id },
  );
  const others = ['Thug 2', 'Thug 3'];
  expect(encounter.all.map(({ actor }) => actor?.name)).toEqual(expect.arrayContaining(others));
  expect(encounter.one).toEqual(encounter.all.filter(({ actor }) => !others.includes(actor?.name)));
});

test('a past fight tells how it left each combatant', async () => {
  const { gm, pat, say, party } = await withParty('BATTLE_DICE');
  const { id } = (await say('start fight ann against bran')).encounter;
  const query = 'query ($id: ID!) { encounter(id: $id) { combatants { condition finalCondition } } }';
  const conditions = async () => (await pat.request(query, { id })).encounter.combatants.map(Object.values);
  expect(await conditions()).toEqual(Array(2).fill(['STANDING', null]));

  const [ann, bran] = party.map(
    (each) => (hitPoints) => gm.overrideBattleDiceSheet({ characterId: each.id, hitPoints }),
  );
  await bran(0);
  await bran(30);
  await ann(0);
  expect(await conditions()).toEqual([
    ['DOWN', 'STANDING'],
    ['STANDING', 'DOWN'],
  ]);
});
