// A party against its foes in each game, with casters, martial artists and grenades where the game has them.
import { recruit } from './battle-dice';
import { newSoldier } from './chaos-earth';
import { mutate, newTable } from './table';

export const GAMES = ['BAMF', 'BATTLE_DICE', 'CHAOS_EARTH'];

const wielding = (...names) => ({ weapons: names.map((weapon) => ({ weapon, skill: 'Boxing' })) });
const SCORES = { strength: 70, agility: 70, endurance: 50, willpower: 80, control: 70, power: 70 };
const BAMF_HERO = { scores: SCORES, skills: { Boxing: 60 }, armor: 'Studded Leather' };
const BAMF_FOE = { skills: { Boxing: 50 }, armor: 'Leather' };
const DICE_HERO = { skills: { guns: 3, melee: 3 } };
const DICE_FOE = { body: 6, health: 8, skills: { guns: 1, melee: 1 } };
const CHAOS_FOE = { level: 2, maxHitPoints: 15, maxSdc: 15 };

const CASTS = {
  BAMF: {
    party: [
      { ...BAMF_HERO, ...wielding('Spear'), abilities: { 'Invoke Harmful Energy': 70, 'Cure Wounds': 70 } },
      { ...BAMF_HERO, skills: { 'Martial Arts': 80 }, moves: ['Martial Attack'] },
      { ...BAMF_HERO, ...wielding('Longbow', 'Fragmentation Grenade') },
      { ...BAMF_HERO, ...wielding('Long Sword') },
    ],
    foes: ['Long Sword', 'Spear', 'Rapier', 'Longbow'].map((weapon) => ({ ...BAMF_FOE, ...wielding(weapon) })),
    async make(table, name, { moves = [], ...options }) {
      const character = await table.character(name, options);
      for (const move of moves)
        await mutate(table.gm, 'chooseMartialArtsMove', { characterId: character.id, art: 'Martial Arts', move });
      return character;
    },
    start: 'startBamfEncounter',
    isPlaced: true,
  },
  BATTLE_DICE: {
    party: [
      { ...DICE_HERO, gear: ['Sword'], spells: ['Bolt', 'Mend'] },
      { ...DICE_HERO, gear: ['Pistol', 'Grenade'] },
      { ...DICE_HERO, gear: ['Shotgun', 'Knife'] },
      { ...DICE_HERO, gear: ['Sword', 'Pistol'] },
    ],
    foes: ['Club', 'Pistol', 'Sword', 'Knife'].map((weapon) => ({ ...DICE_FOE, gear: [weapon] })),
    make: recruit,
    start: 'startBattleDiceEncounter',
    isPlaced: true,
  },
  CHAOS_EARTH: {
    party: [
      {},
      { weapons: ['Rifle', 'Knife'], proficiencies: ['Rifles'] },
      { weapons: ['Pistol', 'Pistol'], pairedWeapons: true },
      { weapons: ['Club'], proficiencies: ['Clubs'] },
    ],
    foes: ['Pistol', 'Club', 'Rifle', 'Knife'].map((weapon) => ({ ...CHAOS_FOE, weapons: [weapon] })),
    make: (table, name, { player, ...options }) => newSoldier(table, name, { playerId: player?.userId, ...options }),
    start: 'startChaosEarthEncounter',
    isPlaced: false,
  },
};

/** "Hero 1" and so on, whom Pat plays, against "Foe 1" and so on. `start` begins the fight; `foe` is added to each foe's making. */
export async function newMatchup(system, heroes, foes, { url = undefined, foe = {} } = {}) {
  const table = await newTable({ url, system });
  const pat = await table.join('Pat');
  const cast = CASTS[system];
  const combatants = [];
  async function muster(side, title, count, kits, x, more) {
    const characters = [];
    for (let place = 0; place < count; place++) {
      const character = await cast.make(table, `${title} ${place + 1}`, { ...kits[place % kits.length], ...more });
      const position = { x, y: 5 * (place - Math.floor(count / 2)) };
      combatants.push({ characterId: character.id, side, ...(cast.isPlaced && { position }) });
      characters.push(character.id);
    }
    return characters;
  }
  const party = await muster('Party', 'Hero', heroes, cast.party, 0, { player: pat });
  const enemies = await muster('Bandits', 'Foe', foes, cast.foes, 30, foe);

  async function start() {
    const input = { campaignId: table.campaignId, name: 'Ambush', combatants };
    const { encounter } = await mutate(table.gm, cast.start, input, 'encounter { id combatants { id } }');
    return { encounterId: encounter.id, combatantIds: encounter.combatants.map(({ id }) => id) };
  }
  return { ...table, pat, party, foes: enemies, everyone: [...party, ...enemies], start };
}

const BAMF_VETERAN = { scores: { strength: 75, agility: 75, endurance: 70 }, skills: { Boxing: 80 } };

/** Two against three, where either side may win. */
export const newOpenMatchup = (system, url = undefined) =>
  newMatchup(system, 2, 3, { url, foe: system === 'BAMF' ? BAMF_VETERAN : {} });

const CLOCKS = 'bamf { segment } battleDice { round } chaosEarth { melee }';
const OUTCOME = `ended winningSide combatants { condition } ${CLOCKS}`;

/** A segment is 1 second, a round 3 and a melee 15. */
const secondsOf = ({ bamf, battleDice, chaosEarth }) =>
  bamf?.segment ?? (battleDice ? battleDice.round * 3 : chaosEarth.melee * 15);

/** Leaves a fight wholly to the server, so many times from its start, and returns how each ended. */
export async function playRepeatedly({ gm, campaignId, everyone }, encounterId, times) {
  const read = async () => (await gm.request(`{ encounter(id: "${encounterId}") { ${OUTCOME} } }`)).encounter;
  const { entry: mark } = await mutate(gm, 'rollDice', { campaignId, notation: 'd6' }, 'entry { sequence }');
  const outcomes = [];
  while (outcomes.length < times) {
    const input = { characterIds: everyone, on: true };
    let { encounter } = await mutate(gm, 'setAutopilot', input, `encounter { ${OUTCOME} }`);
    while (!encounter.ended) encounter = await new Promise((resolve) => setTimeout(() => resolve(read()), 100));
    outcomes.push({
      winner: encounter.winningSide,
      fallen: encounter.combatants.map(({ condition }) => condition !== 'STANDING'),
      seconds: secondsOf(encounter),
    });
    await mutate(gm, 'rewindCampaign', { campaignId, toSequence: mark.sequence });
  }
  return outcomes;
}

const meanOf = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;

/** By how many standard errors each figure of a forecast differs from that of the fights that were played. */
export function deviationsOf(forecast, outcomes) {
  const weight = Math.sqrt(1 / forecast.fights + 1 / outcomes.length);
  // The count of a rare event is far from normal, so its spread is taken as no less than that of one in ten.
  const ofShare = ({ probability }, played) =>
    Math.abs(probability - meanOf(played)) / (Math.sqrt(Math.max(0.09, probability * (1 - probability))) * weight);
  const { mean, high } = forecast.seconds;
  const spread = ((high - mean) / 1.96) * Math.sqrt(forecast.fights);
  return Object.fromEntries([
    ...forecast.sides.map(({ side, wins }) => [
      side,
      ofShare(
        wins,
        outcomes.map(({ winner }) => winner === side),
      ),
    ]),
    ...forecast.combatants.map(({ name, falls }, at) => [
      name,
      ofShare(
        falls,
        outcomes.map(({ fallen }) => fallen[at]),
      ),
    ]),
    ['seconds', Math.abs(mean - meanOf(outcomes.map(({ seconds }) => seconds))) / (spread * weight)],
  ]);
}
