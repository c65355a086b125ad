import { bamfActionOf } from 'bamf-sdk';
import { armed, fightAt } from '../support/fight';
import { newTable } from '../support/table';

test('each option that is allowed can be declared, and takes the time that it says', async () => {
  const table = await newTable();
  const { gm } = table;
  const weapons = await gm.bamfWeapons({});
  const [grenade, rifle] = ['GRENADE', 'RIFLE'].map((wanted) => weapons.find(({ kind }) => kind === wanted).key);
  await gm.saveBamfHomebrewWeapon({
    campaignId: table.campaignId,
    name: 'Gatling',
    basedOn: rifle,
    figures: { traits: ['AUTOMATIC', 'BURST'] },
  });
  const { Mirela } = await fightAt(table, null, {
    Mirela: armed('Dagger', {
      at: 0,
      abilities: { Flight: 45 },
      items: [grenade, 'Gatling'].map((item) => ({ item, equipped: true })),
    }),
    Voss: armed('Cutlass', { at: 20, ready: 9 }),
  });

  const declared = new Set();
  for (const option of await gm.bamfActionOptions(Mirela.ids)) {
    const action = bamfActionOf(option);
    if (!option.allowed || !action) continue;
    const { entry, encounter } = await Mirela.declare(action);
    const own = encounter.bamf.timeline.filter(
      ({ combatantId, kind }) => combatantId === Mirela.id && kind !== 'DECISION',
    );
    expect([option.name, own.at(-1)?.segment ?? 0]).toEqual([option.name, option.segments]);
    declared.add(option.kind);
    await gm.undoEntry({ entryId: entry.id });
  }
  expect([...declared]).toEqual(
    expect.arrayContaining(['ATTACK', 'SPRAY', 'GRENADE', 'ACTIVATE', 'STANCE', 'MOVE', 'HOLD', 'FLEE', 'SURRENDER']),
  );
});
