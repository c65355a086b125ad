import { Float, Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import { campaignField } from '../../../kernel/graphql/game-fields';
import { Modifier } from '../../../kernel/graphql/types/rolls';
import type { Armor, ArmorLocation, GemSpend, Proficiency, Skill, Weapon, WeaponKind } from '../rules/catalog';
import type { Figures, Switches } from '../rules/settings';
import { chaosEarth } from '../rules/system';
import { ChaosEarthWeaponKind } from './enums';
import { ChaosEarthFigures, ChaosEarthSwitches } from './figures';

@Output('An entry of a catalog.')
class ChaosEarthEntry {
  @Field(String, 'Stable; inputs take it or the name.') key!: string;
  @Field(String, 'What it is called.') name!: string;
}

@Output('A skill of the catalog.')
export class ChaosEarthSkillDefinition extends ChaosEarthEntry implements Skill {
  @Field(Int, 'The percentage at level 1.') base!: number;
  @Field(Int, 'What each further level adds.') perLevel!: number;
  @Field([String], 'The affinities that bear on it, beside one for its key.') tags!: string[];
  @Field(Boolean, 'Seen so often that anyone has 2%.') commonplace!: boolean;
}

@Output('A weapon proficiency, or WP.')
class ChaosEarthProficiency extends ChaosEarthEntry implements Proficiency {
  @Field([Int], 'From level 1 on; the last holds above. Empty: a third of the level.') bonusByLevel!: number[];
  @Field([String], 'Keys of skills and proficiencies that, with an affinity, stand in for it.')
  related!: string[];
}

@Output('A weapon of the catalog.')
export class ChaosEarthWeaponDefinition extends ChaosEarthEntry implements Weapon {
  @Field(ChaosEarthWeaponKind, 'How it is used.') kind!: WeaponKind;
  @Field(String, 'The key of its WP.') proficiency!: string;
  @Field([String], 'The affinities that bear on it, beside those for its key and its WP.') tags!: string[];
  @Field(Int, 'How many dice of damage.') diceCount!: number;
  @Field(Int, 'The sides of each.') sides!: number;
  @Field(Int, 'Added to them.') damageBonus!: number;
  @Field(Boolean, 'Whether its damage is MD.') megaDamage!: boolean;
  @Field(Boolean, 'Whether a defender can roll with it.') blunt!: boolean;
  @Field(Int, 'What it takes of a new character’s `startingCredits`.') price!: number;
  @Field(Int, 'Shots to a load; 0 for a melee weapon.') magazine!: number;
  @Field(Boolean, 'Whether it fires bursts.') bursts!: boolean;
  @Field([Modifier], 'Sights and the like, with what each adds to a shot.') features!: Modifier[];
}

@Output('A part of an armor that has points of its own, for called shots.')
class ChaosEarthArmorLocation extends ChaosEarthEntry implements ArmorLocation {
  @Field(Int, 'On a sheet, what is left.') points!: number;
}

@Output('An armor, in the catalog or on a character.')
export class ChaosEarthArmor extends ChaosEarthEntry implements Armor {
  @Field(Boolean, 'Whether its points are MDC, which ordinary weapons cannot harm.') megaDamage!: boolean;
  @Field(Int, 'Of the main body; on a sheet, what is left.') points!: number;
  @Field(Int, 'What it takes of a new character’s `startingCredits`.') price!: number;
  @Field([ChaosEarthArmorLocation], 'Any other location counts as the main body.') locations!: ArmorLocation[];
}

@Output('Something that gems buy.')
class ChaosEarthGemSpend extends ChaosEarthEntry implements GemSpend {
  @Field(Int, 'In gems.') cost!: number;
  @Maybe(String, 'The element that it unlocks: a label, with no effect in the rules.') element!: string | null;
}

@Output('The catalogs of a Chaos Earth campaign.')
class ChaosEarthCatalog {
  @Field([ChaosEarthSkillDefinition], 'What can be learned or tried.') skills!: Skill[];
  @Field([ChaosEarthProficiency], 'The WPs.') proficiencies!: Proficiency[];
  @Field([ChaosEarthWeaponDefinition], 'What can be carried.') weapons!: Weapon[];
  @Field([ChaosEarthArmor], 'What can be worn.') armor!: Armor[];
  @Field([ChaosEarthGemSpend], 'What gems buy, beside rerolls.') gemSpends!: GemSpend[];
}

@Output('The data of a Chaos Earth campaign, changed by `configureChaosEarthCampaign`.')
class ChaosEarthCampaign {
  @Field(Float, 'The seconds of game time since the campaign began, in melees and out of them.') clock!: number;
  @Field(ChaosEarthFigures, 'Its numbers.') figures!: Figures;
  @Field(ChaosEarthSwitches, 'Its rulings.') switches!: Switches;
  @Field(String, 'The hour by which a player is on time.') startTime!: string;
  @Field([Int], 'The experience that level 2 needs, then level 3, and so on.') experienceTable!: number[];
  @Field(ChaosEarthCatalog, 'What characters can learn, carry and buy.') catalog!: ChaosEarthCatalog;
}

export const campaignResolver = campaignField(chaosEarth, ChaosEarthCampaign, async (settings, { time }) => ({
  ...settings,
  clock: await time(),
  catalog: settings,
}));
