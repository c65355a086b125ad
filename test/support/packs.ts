import { recruit } from './battle-dice';
import { newSoldier } from './chaos-earth';
import { newTable } from './table';

export const SYSTEMS = ['BAMF', 'BATTLE_DICE', 'CHAOS_EARTH'];

/** Makes an armed character in each game. */
export const NEW_GUARD = {
  BAMF: (table, name, { player = undefined, ...more } = {}) =>
    table.character(name, { player, weapons: [{ weapon: 'Katana' }], ...more }),
  BATTLE_DICE: (table, name, more = {}) => recruit(table, name, { gear: ['Sword'], ...more }),
  CHAOS_EARTH: (table, name, { player = undefined, ...more } = {}) =>
    newSoldier(table, name, { playerId: player?.userId, ...more }),
};

/** Adds a War Pike to each game's catalog, or changes its damage. */
export const FORGE_PIKE = {
  BAMF: ({ gm, campaignId }, damage) =>
    gm.saveBamfHomebrewWeapon({ campaignId, name: 'War Pike', figures: { speed: 8, damage } }),
  BATTLE_DICE: ({ gm, campaignId }, bonus) =>
    gm.configureBattleDiceCampaign({
      campaignId,
      gear: [{ name: 'War Pike', weapon: { skill: 'Melee', damageType: 'PIERCING', bonus } }],
    }),
  CHAOS_EARTH: ({ gm, campaignId }, damageBonus) =>
    gm.configureChaosEarthCampaign({
      campaignId,
      weapons: [{ name: 'War Pike', kind: 'MELEE', proficiency: 'Handguns', damageBonus }],
    }),
};

/** Gives a campaign one of each thing that a pack holds: a War Pike, the template Warden, and the table Loot, which leads to Gems. */
export async function stock(table, system) {
  const { gm, campaignId } = table;
  await FORGE_PIKE[system](table, 4);
  await gm.saveTemplate({ characterId: (await NEW_GUARD[system](table, 'Warden')).id });
  const gems = (await gm.createRollTable({ campaignId, name: 'Gems', rows: [{ text: 'An opal' }] })).rollTable;
  await gm.createRollTable({ campaignId, name: 'Loot', rows: [{ text: 'A purse', leadsToIds: [gems.id] }] });
}

export async function newDonor(system, url = undefined) {
  const table = await newTable({ system, url });
  await stock(table, system);
  return table;
}

export const downloadedPack = async ({ gm, campaignId }) => (await gm.downloadPack({ campaignId })).text();
