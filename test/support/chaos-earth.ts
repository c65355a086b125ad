import { newTable, roll } from './table';

/** Level 6 with WP Handguns, so +2 to a single shot; 4 actions, 20 SDC and 30 hit points; Driving at 55%. */
const SOLDIER = {
  attributes: { iq: 10, me: 10, ma: 10, ps: 10, pp: 10, pe: 10, pb: 10, spd: 10 },
  level: 6,
  maxHitPoints: 30,
  proficiencies: ['Handguns'],
  skills: [{ skill: 'Driving' }],
  weapons: ['Pistol'],
};

export const newSoldier = async ({ gm, campaignId }, name, more = {}) =>
  (await gm.createChaosEarthCharacter({ campaignId, name, ...SOLDIER, ...more })).character;

/** A fight between characters, each a side of its own, as far as its first declarations. They go in the order given. */
export async function newMelee({ gm, campaignId }, characters, { begin = true } = {}) {
  const combatants = characters.map(({ id, name }) => ({ characterId: id, side: name }));
  const { encounter } = await gm.startChaosEarthEncounter({ campaignId, name: 'Checkpoint', combatants });
  const encounterId = encounter.id;
  const rolls = characters.map((_, place) => roll('INITIATIVE', 20 - 7 * place));
  const begun = begin ? await gm.beginChaosEarthMelee({ encounterId, rolls }) : undefined;
  return { encounterId, begun, fighters: encounter.combatants.map(({ id }) => ({ encounterId, combatantId: id })) };
}

export const shoot = (shooter, target, more = {}) => ({
  kind: 'SHOOT',
  weaponId: shooter.chaosEarth.weapons[0].id,
  targetId: target.combatantId,
  ...more,
});

/** Ana, whom Pat plays, and Bo, whom Quinn plays. */
export async function newSquad(url = undefined) {
  const table = await newTable({ url, system: 'CHAOS_EARTH', playersEnterRolls: true });
  const [pat, quinn] = [await table.join('Pat'), await table.join('Quinn')];
  const ana = await newSoldier(table, 'Ana', { playerId: pat.userId });
  const bo = await newSoldier(table, 'Bo', { playerId: quinn.userId });
  const sheet = async ({ id }, reader = table.gm) => (await reader.character({ id })).chaosEarth;
  return { ...table, pat, quinn, ana, bo, sheet };
}
