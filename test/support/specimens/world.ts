import { newSoldier } from '../chaos-earth';
import { MIRELA, recruit } from '../battle-dice';
import { anonymous, newTable, operator, roll } from '../table';

/** How each rule system makes Mirela for her player. */
export const MIRELAS = {
  CHAOS_EARTH: (table, player) => newSoldier(table, 'Mirela', { playerId: player.userId }),
  BATTLE_DICE: (table, player) => recruit(table, 'Mirela', { player, ...MIRELA }),
  BAMF: (table, player) =>
    table.character('Mirela', { player, skills: { Stealth: 50 }, abilities: { 'Detect Evil': 30 } }),
};

/** Marks specimens as those of one rule system, whose campaign they need. Any other specimen is tried in Bamf. */
export const inSystem = (system, specimens) =>
  Object.fromEntries(Object.entries(specimens).map(([name, specimen]) => [name, { ...specimen, system }]));

const SEATS = {
  owner: (table) => table.join('Olive'),
  otherPlayer: (table) => table.join('Pat'),
  spectator: (table) => table.join('Sam', 'SPECTATOR'),
  readingBot: (table) => table.bot('READ'),
  awardingBot: (table) => table.bot('AWARD_PLUS_POINTS'),
};

/** A world with no more seats than it takes for `who` to send the specimen. Seats are most of a world's cost. */
export const worldFor = ({ system, allowed, needs = [] }, who = allowed[0]) =>
  newWorld(undefined, system, ['owner', who, ...needs]);

/** A campaign with one caller of every kind, and a character, Mirela, whom `owner` plays. */
export async function newWorld(url = undefined, system = 'BAMF', seats = Object.keys(SEATS)) {
  const table = await newTable({ url, system });
  const callers = { gm: table.gm };
  for (const [who, seat] of Object.entries(SEATS)) if (seats.includes(who)) callers[who] = await seat(table);
  Object.assign(callers, { operator: operator(table.url), anonymous: anonymous(table.url) });
  const mirela = await MIRELAS[system](table, callers.owner);
  return { ...table, ...callers, callers, system, mirela, characterId: mirela.id };
}

/** Mirela against a thug; it is her turn. */
export async function newFight(world) {
  const thug = await world.character('Thug');
  const combatants = [
    { characterId: world.characterId, side: 'us', instigator: true },
    { characterId: thug.id, side: 'them', rolls: [roll('INITIATIVE', 10)] },
  ];
  return (await world.gm.startBamfEncounter({ campaignId: world.campaignId, name: 'Ambush', combatants })).encounter;
}

export const GAME_MASTER = ['gm'];
export const ITS_PLAYER = ['gm', 'owner'];
export const PLAYERS = [...ITS_PLAYER, 'otherPlayer'];
export const PEOPLE = [...PLAYERS, 'spectator'];
