import { playSeeded, SEEDS } from '../../support/actions';
import { mutate, newTable } from '../../support/table';

const armed = (...names) => names.map((weapon) => ({ weapon }));

const HEROES = [
  { weapons: armed('Long Sword', 'Dagger'), items: [{ item: 'Small shield' }] },
  { weapons: armed('Large caliber handgun', 'Fragmentation Grenade', 'Longbow') },
  { skills: { 'Martial Arts': 90 }, moves: ['Martial Attack', 'Trick Attack', 'Choke', 'Power Attack'] },
  { abilities: { 'Invoke Harmful Energy': 80, 'Cure Wounds': 80, Armor: 60, 'Spirit Sword': 70, Smite: 50 } },
  { abilities: { Shadowport: 80, 'Create Wisps': 60, Telekinesis: 80, 'Invoke Helpful Energy': 70 } },
];
const FOES = ['Flitter', '2 Flitters', 'Zombie', 'Wisp', 'Dog Man Junior', 'Hydra'];
/** Few hit points, so that a fight is short. */
const SCORES = { strength: 70, agility: 80, endurance: 16, willpower: 100, control: 70, power: 70 };

async function stage(luck) {
  const table = await newTable();
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  for (const name of ['Bran', 'Mirela']) {
    const { moves = [], ...hero } = luck.pick(HEROES);
    const { id: characterId } = await table.character(name, { player: pat, scores: SCORES, ...hero });
    for (const move of moves) await mutate(gm, 'chooseMartialArtsMove', { characterId, art: 'Martial Arts', move });
  }
  const text = `start fight bran and mirela against ${luck.pick(FOES)}${luck.pick(['', ' 30 feet'])}`;
  const { encounter } = await mutate(gm, 'performText', { campaignId, text }, 'encounter { id }');
  return { seats: [gm, pat], encounterId: encounter.id };
}

test.each(SEEDS)('a client that knows no game plays fight %i to its end', async (seed) => {
  expect(await playSeeded(seed, stage)).not.toEqual([]);
});
