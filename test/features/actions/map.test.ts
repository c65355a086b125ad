// What a client needs to draw a fight, and to aim an action, without knowing the game.
import { argumentsOf, byKey } from '../../support/actions';
import { MIRELA, newDuel, recruit } from '../../support/battle-dice';
import { newMelee, newSquad } from '../../support/chaos-earth';
import { armed, fightAt } from '../../support/fight';
import { newTable } from '../../support/table';

const positions = async (client, id) =>
  Object.fromEntries((await client.encounter({ id })).combatants.map(({ name, position }) => [name, position]));

describe('a combatant’s position', () => {
  test('is given in Bamf, but not of one who is hidden', async () => {
    const table = await newTable();
    const pat = await table.join();
    const { encounterId } = await fightAt(table, pat, {
      Mirela: { player: pat, at: 0 },
      Voss: { at: 30, ready: 5 },
      Lurker: { at: 12, ready: 5, visibility: 'GAME_MASTER' },
    });
    expect(await positions(pat, encounterId)).toEqual({ Mirela: { x: 0, y: 0 }, Voss: { x: 30, y: 0 } });
    expect(await positions(table.gm, encounterId)).toMatchObject({ Lurker: { x: 12, y: 0 } });
  });

  test('is given in Battle Dice, where height is a status', async () => {
    const table = await newTable({ system: 'BATTLE_DICE' });
    const bat = await recruit(table, 'Bat');
    const { encounterId, two } = await newDuel(table, await recruit(table, 'Ann', MIRELA), bat);
    await table.gm.updateBattleDiceCombatant({ ...two, level: 2 });
    expect(await positions(table.gm, encounterId)).toEqual({ Ann: { x: 0, y: 0 }, Bat: { x: 5, y: 0 } });
    const { statuses } = await table.gm.characterSummary({ id: bat.id });
    expect(statuses).toContainEqual({ key: 'aloft', label: '20 feet up' });
  });

  test('is null in Chaos Earth', async () => {
    const squad = await newSquad();
    const { encounterId } = await newMelee(squad, [squad.ana, squad.bo]);
    expect(await positions(squad.gm, encounterId)).toEqual({ Ana: null, Bo: null });
  });
});

test('a Bamf summary tells what the fight adds, and keeps an ambush from its victim', async () => {
  const table = await newTable();
  const pat = await table.join();
  const { Mirela } = await fightAt(table, pat, { Mirela: { player: pat }, Voss: { ready: 5 } });
  await table.gm.updateBamfCombatant({ ...Mirela.ids, situation: { prone: true, unaware: true } });
  const statuses = async (client) =>
    (await client.characterSummary({ id: Mirela.characterId })).statuses.map(({ key }) => key);
  expect(await statuses(table.gm)).toEqual(['prone', 'unaware']);
  expect(await statuses(pat)).toEqual(['prone']);
});

describe('an action at a point', () => {
  async function aimed(key, mirela, values = {}) {
    const table = await newTable();
    const { encounterId } = await fightAt(table, null, { Mirela: { ...mirela, at: 0 }, Voss: { at: 30, ready: 5 } });
    const { id } = byKey(await table.gm.encounterActions({ id: encounterId }))[key];
    const revised = (more) => table.gm.action({ id, arguments: argumentsOf({ ...values, ...more }) });
    const opener = (await revised({})).parameters.find(({ pointValue }) => pointValue !== null);
    const { refusal, parameters } = await revised({ [opener.key]: opener.pointValue, x: 20, y: 0 });
    expect(refusal).toBeNull();
    return byKey(parameters).x.area;
  }
  const radii = (outline) => [...new Set(outline.map(({ x, y }) => Math.round(Math.hypot(x - 20, y))))];

  test('a move covers nothing', async () => expect(await aimed('run', {})).toBeNull());

  test('a grenade is felt for six categories of five feet', async () =>
    expect(radii(await aimed('throw-grenade', armed('Fragmentation Grenade')))).toEqual([30]));

  test('a sphere is five feet across for each time that it is taken', async () => {
    const mage = { abilities: { 'Invoke Harmful Energy': 60 } };
    expect(radii(await aimed('activate', mage, { 'option-sphere': 2 }))).toEqual([5]);
  });
});
