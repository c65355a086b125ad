// By game: makes the people of a fight, of whom `pat` plays some, and gives the line that starts it. All are frail, to
// keep it short, unless `toughness` multiplies what they can take.
import { recruit } from '../battle-dice';
import { newSoldier } from '../chaos-earth';
import { mutate } from '../table';

const armed = (...names) => names.map((weapon) => ({ weapon }));
const some = (luck, first, second) => (luck.percent(40) ? [first, second] : [first]);
const fight = (party, foes) => `start fight ${party.join(' and ')} against ${foes.join(' and ')}`;
/** The second of two foes may be hidden from the players. */
const visibilityOf = (luck, index) => (index > 0 && luck.percent(50) ? 'GAME_MASTER' : 'TABLE');

const HEROES = [
  { weapons: armed('Long Sword', 'Dagger'), items: [{ item: 'Small shield' }] },
  { weapons: armed('Large caliber handgun', 'Fragmentation Grenade', 'Longbow') },
  { skills: { 'Martial Arts': 90 }, moves: ['Martial Attack', 'Trick Attack', 'Choke', 'Power Attack'] },
  { abilities: { 'Invoke Harmful Energy': 80, 'Cure Wounds': 80, Armor: 60, 'Spirit Sword': 70, Smite: 50 } },
  { abilities: { Shadowport: 80, 'Create Wisps': 60, Telekinesis: 80, 'Invoke Helpful Energy': 70 } },
];
const MONSTERS = ['Flitter', '2 Flitters', 'Zombie', 'Wisp', 'Dog Man Junior', 'Hydra', 'Gorm', 'Gorm'];
const SCORES = { strength: 70, agility: 80, endurance: 16, willpower: 100, control: 70, power: 70 };

async function castBamf(table, pat, luck, toughness = 1) {
  const [party, foe] = [some(luck, 'Bran', 'Cora'), luck.pick(MONSTERS)];
  for (const name of foe === 'Gorm' ? [...party, foe] : party) {
    const { moves = [], ...hero } = luck.pick(HEROES);
    const player = name === foe ? undefined : pat;
    const scores = { ...SCORES, endurance: SCORES.endurance * toughness };
    const { id: characterId } = await table.character(name, { player, scores, ...hero });
    for (const move of moves)
      await mutate(table.gm, 'chooseMartialArtsMove', { characterId, art: 'Martial Arts', move });
  }
  return fight(party, [foe]) + luck.pick(['', ' 30 feet']);
}

const GEAR = [
  { gear: ['Sword', 'Pistol'] },
  { gear: ['Automatic Rifle', 'Knife'] },
  { gear: ['Flamer', 'Grenade', 'Fabric Armor'] },
  { gear: ['Jet Pack', 'Laser'] },
  { gear: ['Wings', 'Club', 'Screamer'] },
  { gear: ['Shotgun', 'Cloak', 'Ion Gun'] },
  { gear: ['Frost Gun'], spells: ['Bolt', 'Mend'] },
];

async function castBattleDice(table, pat, luck, toughness = 1) {
  const foes = some(luck, 'Gorm', 'Hask');
  const frail = () => ({
    body: 3 * toughness,
    health: 6 * toughness,
    skills: { guns: 2, melee: 2 },
    ...luck.pick(GEAR),
  });
  await recruit(table, 'Ann', { player: pat, ...frail() });
  for (const [index, name] of foes.entries())
    await recruit(table, name, { visibility: visibilityOf(luck, index), ...frail() });
  return `${fight(['Ann'], foes)} ${luck.pick([5, 5, 30, 80])} feet`;
}

const KITS = [
  {},
  { weapons: ['Pistol', 'Pistol'], pairedWeapons: true },
  { weapons: ['Rifle', 'Knife'], proficiencies: ['Rifles'], sniper: true },
  { weapons: ['Club'], proficiencies: ['Clubs'], trained: false },
  { weapons: ['Laser Rifle'], proficiencies: [], armor: 'Body Armor' },
];

async function castChaosEarth(table, pat, luck, toughness = 1) {
  const { gm, campaignId } = table;
  // Small magazines bring reloads into a short fight.
  await mutate(gm, 'configureChaosEarthCampaign', { campaignId, weapons: [{ name: 'Pistol', magazine: 4 }] });
  const foes = some(luck, 'Gorm', 'Hask');
  const frail = () => ({ maxHitPoints: 12 * toughness, maxSdc: 8 * toughness, ...luck.pick(KITS) });
  await newSoldier(table, 'Ana', { playerId: pat.userId, ...frail() });
  for (const [index, name] of foes.entries())
    await newSoldier(table, name, { visibility: visibilityOf(luck, index), ...frail() });
  return fight(['Ana'], foes);
}

async function castHeist({ gm, campaignId }, pat, luck) {
  const [party, foes] = [some(luck, 'Vesna', 'Iva'), some(luck, 'Gorm', 'Hask')];
  const thief = (name, more) =>
    mutate(gm, 'createHeistCharacter', { campaignId, name, finesse: luck.below(4), motive: 'Money', ...more });
  for (const name of party) await thief(name, { playerId: pat.userId });
  for (const [index, name] of foes.entries()) await thief(name, { visibility: visibilityOf(luck, index) });
  return fight(party, foes);
}

export const CASTS = { BAMF: castBamf, BATTLE_DICE: castBattleDice, CHAOS_EARTH: castChaosEarth, HEIST: castHeist };
