import { playSeeded, SEEDS } from '../../support/actions';
import { newSoldier } from '../../support/chaos-earth';
import { newTable } from '../../support/table';

const KITS = [
  {},
  { weapons: ['Pistol', 'Pistol'], pairedWeapons: true },
  { weapons: ['Rifle', 'Knife'], proficiencies: ['Rifles'], sniper: true },
  { weapons: ['Club'], proficiencies: ['Clubs'], trained: false },
  { weapons: ['Laser Rifle'], proficiencies: [], armor: 'Body Armor' },
];

async function stage(luck) {
  const table = await newTable({ system: 'CHAOS_EARTH' });
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  // Small magazines bring reloads into a short fight.
  await gm.configureChaosEarthCampaign({ campaignId, weapons: [{ name: 'Pistol', magazine: 4 }] });
  const frail = () => ({ maxHitPoints: 12, maxSdc: 8, ...luck.pick(KITS) });
  await newSoldier(table, 'Ana', { playerId: pat.userId, ...frail() });
  await newSoldier(table, 'Raider 1', frail());
  await newSoldier(table, 'Raider 2', { ...frail(), visibility: luck.pick(['TABLE', 'GAME_MASTER']) });
  const { encounter } = await gm.performText({ campaignId, text: 'start fight ana against raider 1 and raider 2' });
  return { seats: [pat, gm], encounterId: encounter.id };
}

test.each(SEEDS)('a client that knows no rule plays fight %i to its end', async (seed) => {
  expect(await playSeeded(seed, stage)).toEqual(
    expect.arrayContaining(['begin-melee', 'close-declarations', 'attack']),
  );
});
