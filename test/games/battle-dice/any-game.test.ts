import { playSeeded, SEEDS, argumentsOf, byKey } from '../../support/actions';
import { recruit } from '../../support/battle-dice';
import { newTable } from '../../support/table';

const KITS = [
  { gear: ['Sword', 'Pistol'] },
  { gear: ['Automatic Rifle', 'Knife'] },
  { gear: ['Flamer', 'Grenade', 'Fabric Armor'] },
  { gear: ['Jet Pack', 'Laser'] },
  { gear: ['Wings', 'Club', 'Screamer'] },
  { gear: ['Shotgun', 'Cloak', 'Ion Gun'] },
  { gear: ['Frost Gun'], spells: ['Bolt', 'Mend'] },
];

test.each(SEEDS)('a client that knows no rule plays fight %i to its end', async (seed) => {
  const taken = await playSeeded(seed, async (luck) => {
    const table = await newTable({ system: 'BATTLE_DICE' });
    const pat = await table.join();
    // Frail, so that the fight is short.
    const person = (name, player = undefined) =>
      recruit(table, name, { player, body: 3, health: 6, skills: { guns: 2, melee: 2 }, ...luck.pick(KITS) });
    const party = [await person('Ann', pat)];
    const foes = [await person('Goblin 1'), ...(luck.percent(50) ? [await person('Goblin 2')] : [])];
    const { encounter } = await table.gm.performAction({
      actionId: byKey(await table.gm.campaignActions({ id: table.campaignId }))['start-fight'].id,
      arguments: argumentsOf({
        party: party.map(({ id }) => id),
        foes: foes.map(({ id }) => id),
        feet: luck.pick([5, 5, 30, 80]),
      }),
    });
    return { seats: [pat, table.gm], encounterId: encounter.id };
  });
  expect(taken[0]).toBe('declare');
});
