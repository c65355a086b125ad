import { GAME_MASTERS, PLAYERS } from '../../access/permission';
import { createCharacter, updateSheet } from '../../rules/chaos-earth/character/creation';
import type { Choices, Corrections } from '../../rules/chaos-earth/character/revision';
import { type Configuration, configureCampaign } from '../../rules/chaos-earth/configure';
import { reloadAtLeisure } from '../../rules/chaos-earth/shots/reloading';
import { chaosEarth } from '../../rules/chaos-earth/system';
import { asItsPlayer, identityOf, type NewCharacter, type OfCharacter } from '../characters';
import { atCampaign, atCharacter } from '../pipeline/aim';
import { command } from '../pipeline/command';

export const configureChaosEarthCampaign = command<{ campaignId: string } & Configuration>()({
  name: 'configureChaosEarthCampaign',
  system: chaosEarth,
  allow: GAME_MASTERS,
  aim: atCampaign,
  run: ({ scene }, input) => configureCampaign(scene, input),
});

const CORRECTIONS = [
  'level',
  'experience',
  'attacksPerMelee',
  'bonuses',
  'hitPoints',
  'maxHitPoints',
  'sdc',
  'maxSdc',
  'armorPoints',
] satisfies (keyof Corrections)[];

export const createChaosEarthCharacter = command<NewCharacter & Choices & Corrections>()({
  name: 'createChaosEarthCharacter',
  system: chaosEarth,
  allow: PLAYERS,
  aim: atCampaign,
  async run(table, input) {
    for (const field of CORRECTIONS) if (input[field] != null) table.requireGameMaster(field, `set ${field}`);
    if (input.skills?.some(({ bonus }) => bonus)) table.requireGameMaster('skills', 'give a skill a bonus');
    if (input.attributes && !table.scene.campaign.playersEnterRolls)
      table.requireGameMaster('attributes', 'set attributes instead of rolling them, in this campaign');
    return { made: createCharacter(table.scene, await identityOf(table, input), input).id };
  },
});

interface WeaponChanges {
  weaponChanges?: { weaponId: string; loaded?: number | null; remove?: boolean | null }[] | null;
}

export const overrideChaosEarthSheet = command<OfCharacter & Choices & Corrections & WeaponChanges>()({
  name: 'overrideChaosEarthSheet',
  system: chaosEarth,
  allow: GAME_MASTERS,
  aim: atCharacter,
  run(table, input) {
    const weaponChanges = input.weaponChanges?.map(({ weaponId, loaded, remove }, index) => ({
      weapon: table.localId('item', weaponId, `weaponChanges.${index}.weaponId`),
      loaded,
      remove,
    }));
    updateSheet(table.scene, table.character(input), { ...input, weaponChanges });
  },
});

export const reloadChaosEarthWeapon = command<OfCharacter & { weaponId: string }>()({
  name: 'reloadChaosEarthWeapon',
  system: chaosEarth,
  ...asItsPlayer,
  run(table, input) {
    reloadAtLeisure(table.scene, table.character(input), table.localId('item', input.weaponId, 'weaponId'));
  },
});
