import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { amount, flag, id, listOf, name, nested, plain, whole } from '../../../kernel/graphql/declare/kinds';
import { Visibility } from '../../../kernel/graphql/types/character';
import {
  CharacterInput,
  type EnteredRollInput,
  EnteredRolls,
  ExpectedVersion,
  KeyedInput,
} from '../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS, PLAYERS } from '../../../kernel/identity/permission';
import { asItsPlayer, identityOf } from '../../../kernel/pipeline/characters';
import { callersDrafts } from '../../../kernel/pipeline/drafts';
import { theCampaign, theCharacter } from '../../../kernel/pipeline/load-plan';
import { LIMITS } from '../../../kernel/rules/limits';
import type * as records from '../../../kernel/rules/records';
import { createCharacter, updateDraft, updateSheet } from '../rules/character/creation';
import type { Corrections } from '../rules/character/revision';
import { type Grade, MOST_EXPERIENCE } from '../rules/character/sheet';
import { resumeAround } from '../rules/melee/flow';
import { FIGURE_RANGES } from '../rules/settings';
import { reloadAtLeisure } from '../rules/shots/reloading';
import { chaosEarth } from '../rules/system';
import { ChaosEarthAffinityGrade } from '../types/enums';
import { bonus } from '../types/inputs';

const attribute = whole(1, 1000);

@Input('Attributes. A new character rolls those that are left out.')
class ChaosEarthAttributesInput {
  @Optional(attribute, 'Intelligence.') iq?: number | null;
  @Optional(attribute, 'Mental endurance.') me?: number | null;
  @Optional(attribute, 'Mental affinity.') ma?: number | null;
  @Optional(attribute, 'Physical strength.') ps?: number | null;
  @Optional(attribute, 'Physical prowess.') pp?: number | null;
  @Optional(attribute, 'Physical endurance. Changing it leaves hit points as they are.') pe?: number | null;
  @Optional(attribute, 'Physical beauty.') pb?: number | null;
  @Optional(attribute, 'Speed.') spd?: number | null;
}

@Input('Bonuses to d20 rolls; those left out stay.')
class ChaosEarthBonusesInput {
  @Optional(bonus, 'To initiative.') initiative?: number | null;
  @Optional(bonus, 'To a blow, but not a shot.') strike?: number | null;
  @Optional(bonus, 'To a parry.') parry?: number | null;
  @Optional(bonus, 'To an ordinary dodge.') dodge?: number | null;
  @Optional(bonus, 'To rolling with an impact.') rollWithImpact?: number | null;
  @Optional(bonus, 'To perception.') perception?: number | null;
}

@Input('A skill for a character to have.')
class ChaosEarthSkillInput {
  @Required(name, 'Its key or name.') skill!: string;
  @Optional(bonus, 'From a game master: added to its percentage.') bonus?: number | null;
}

@Input('An affinity for a character to have.')
class ChaosEarthAffinityInput {
  @Required(name, 'A tag or a name of skills, weapons or WPs; or Luck, or Strange.') tag!: string;
  @Required(plain(ChaosEarthAffinityGrade), 'How strong.') grade!: Grade;
}

@Input('What a player chooses.')
class ChoicesInput extends KeyedInput {
  @Optional(flag, 'In hand-to-hand combat; true for a new character.') trained?: boolean | null;
  @Optional(listOf(nested(ChaosEarthSkillInput)), 'All its skills.') skills?: ChaosEarthSkillInput[] | null;
  @Optional(listOf(name), 'All its WPs.') proficiencies?: string[] | null;
  @Optional(flag, 'Whether it is a sniper.') sniper?: boolean | null;
  @Optional(listOf(name), 'All the WPs in which it is a sharpshooter.') sharpshooter?: string[] | null;
  @Optional(flag, 'Whether it has WP Paired.') pairedWeapons?: boolean | null;
  @Optional(listOf(nested(ChaosEarthAffinityInput)), 'All its affinities.') affinities?:
    ChaosEarthAffinityInput[] | null;
  @Optional(name, 'An armor of the catalog to put on, whole; null takes armor off.') armor?: string | null;
}

@Input('What a sheet holds.')
class SheetInput extends ChoicesInput {
  @Optional(nested(ChaosEarthAttributesInput), 'From a game master, or a player where players enter rolls.')
  attributes?: ChaosEarthAttributesInput | null;
  @Optional(listOf(name), 'Weapons of the catalog to add, loaded.') weapons?: string[] | null;
  @Optional(whole(1, FIGURE_RANGES.highestLevel[2]), 'From a game master. Each level gained rolls a die of hit points.')
  level?: number | null;
  @Optional(whole(0, MOST_EXPERIENCE), 'From a game master: the total, which raises the level by the campaign’s table.')
  experience?: number | null;
  @Optional(whole(1, FIGURE_RANGES.trainedAttacks[2]), 'From a game master; null is the campaign’s usual number.')
  attacksPerMelee?: number | null;
  @Optional(nested(ChaosEarthBonusesInput), 'From a game master.') bonuses?: ChaosEarthBonusesInput | null;
  @Optional(amount(-LIMITS.amount), 'From a game master: those left, up to the most.') hitPoints?: number | null;
  @Optional(amount(1), 'From a game master, in place of any roll.') maxHitPoints?: number | null;
  @Optional(amount(0), 'From a game master: what is left, up to the most.') sdc?: number | null;
  @Optional(amount(0), 'From a game master.') maxSdc?: number | null;
  @Optional(amount(0), 'From a game master: what is left of the armor’s main body.') armorPoints?: number | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
}

@Input('A new character.')
class CreationInput extends SheetInput {
  @Required(id, 'The campaign.') campaignId!: string;
  @Required(name, 'What it is called.') name!: string;
  @Optional(id, 'The user who plays it. By default a player plays their own, and nobody a game master’s.')
  playerId?: string | null;
  @Optional(plain(Visibility), 'From a game master: who knows that it exists.')
  visibility?: records.Visibility | null;
  @Optional(name, 'From a game master: what the table knows it as.') alias?: string | null;
  @Optional(flag, 'Makes a game master’s character a draft. A player’s always is one.') draft?: boolean | null;
}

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

export const createChaosEarthCharacter = command({
  name: 'createChaosEarthCharacter',
  description: 'Makes a character. A player’s keeps to the campaign’s allowances and is a draft until approved.',
  input: CreationInput,
  payload: CharacterPayload,
  system: chaosEarth,
  allow: PLAYERS,
  loads: theCampaign,
  async run(context, input) {
    for (const field of CORRECTIONS) if (input[field] != null) context.requireGameMaster(field, `set ${field}`);
    if (input.skills?.some(({ bonus }) => bonus)) context.requireGameMaster('skills', 'give a skill a bonus');
    if (input.attributes && !context.scene.campaign.playersEnterRolls)
      context.requireGameMaster('attributes', 'set attributes instead of rolling them, in this campaign');
    const identity = await identityOf(context, input);
    return { made: createCharacter(context.scene, identity, input, await callersDrafts(context)).id };
  },
});

@Input('Changes to a draft.')
class DraftInput extends ChoicesInput {
  @Required(id, 'The character.') characterId!: string;
  @ExpectedVersion('character') expectedVersion?: number | null;
  @Optional(listOf(name), 'All its weapons, from the catalog.') weapons?: string[] | null;
}

export const updateChaosEarthDraft = command({
  name: 'updateChaosEarthDraft',
  description:
    'Changes a draft. What is left out stays, and a player’s change is refused with every fault that it adds.',
  input: DraftInput,
  payload: CharacterPayload,
  system: chaosEarth,
  ...asItsPlayer,
  evenIfDraft: true,
  run(context, input) {
    if (input.skills?.some(({ bonus }) => bonus)) context.requireGameMaster('skills', 'give a skill a bonus');
    updateDraft(context.scene, context.character(input), input);
  },
});

@Input('A change to a weapon that is carried.')
class ChaosEarthWeaponChangeInput {
  @Required(id, 'The weapon.') weaponId!: string;
  @Optional(amount(0), 'Shots left.') loaded?: number | null;
  @Optional(flag, 'Takes it away.') remove?: boolean | null;
}

@Input('Changes to a sheet.')
class UpdateInput extends SheetInput {
  @Required(id, 'The character.') characterId!: string;
  @ExpectedVersion('character') expectedVersion?: number | null;
  @Optional(listOf(nested(ChaosEarthWeaponChangeInput)), 'To weapons that it carries.')
  weaponChanges?: ChaosEarthWeaponChangeInput[] | null;
}

export const overrideChaosEarthSheet = command({
  name: 'overrideChaosEarthSheet',
  description: 'Sets anything on a sheet: levels, wounds and healing, skills, equipment. What is left out stays.',
  input: UpdateInput,
  payload: CharacterPayload,
  system: chaosEarth,
  allow: GAME_MASTERS,
  loads: theCharacter,
  run(context, input) {
    const weaponChanges = input.weaponChanges?.map(({ weaponId, loaded, remove }, index) => ({
      weapon: context.localId('item', weaponId, `weaponChanges.${index}.weaponId`),
      loaded,
      remove,
    }));
    updateSheet(context.scene, context.character(input), { ...input, weaponChanges });
    resumeAround(context.scene, context.character(input));
  },
});

@Input('A reload.')
class ReloadInput extends CharacterInput {
  @Required(id, 'One of the character’s guns.') weaponId!: string;
}

export const reloadChaosEarthWeapon = command({
  name: 'reloadChaosEarthWeapon',
  description: 'Fills a gun, outside a fight.',
  input: ReloadInput,
  payload: CharacterPayload,
  system: chaosEarth,
  ...asItsPlayer,
  run(context, input) {
    reloadAtLeisure(context.scene, context.character(input), context.localId('item', input.weaponId, 'weaponId'));
  },
});
