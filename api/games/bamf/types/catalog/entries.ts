import { Int } from 'type-graphql';
import { Field, Maybe, OnRequest, Output } from '../../../../kernel/graphql/declare/output';
import type { Handling } from '../../rules/automation/summary';
import type { AbilitySet } from '../../rules/catalog/ability-sets';
import type { Weight } from '../../rules/catalog/armor';
import type { Physique } from '../../rules/catalog/monsters';
import type { AbilityType, Measure, PlainNumbers } from '../../rules/catalog/special-ability';
import { SpecialAbilityHandling } from '../automation/enums';
import { BamfAutomation } from '../automation/tree';
import { BamfWeight, SpecialAbilityType } from '../enums';
import { SpecialAbilityOption } from '../special-ability';
import { BamfMeasureBase, BamfMonsterTrait, BamfRounding } from './enums';
import { BamfStatBlock, BamfWeaponFigures, BLOCKS, SOAK, SOAKS, WEIGHT } from './figures';

const KEY = 'Stable; wherever the entry is named, this or its name will do.';
const HOMEBREW = 'Whether it is the campaign’s own, or the campaign’s version of one of the book’s.';
const GEAR_POINTS = 'What it takes of a draft’s points for weapons, armor and shields.';

@Output('Something with a key and a name.')
class BamfCatalogEntry {
  @Field(String, KEY) key!: string;
  @Field(String, 'What it is called.') name!: string;
}

@Output('An entry of a catalog that a campaign can add to.')
class OpenEntry extends BamfCatalogEntry {
  @Field(Boolean, HOMEBREW) homebrew!: boolean;
}

@Output('Four ability scores of one sphere of life.')
export class BamfAbilitySet extends BamfCatalogEntry implements AbilitySet {
  @Field([BamfCatalogEntry], 'Power, manipulation, resistance and appeal, in that order.')
  abilities!: BamfCatalogEntry[];
}

@Output('A skill that can be learned.')
export class BamfSkillDefinition extends OpenEntry {
  @Maybe(String, 'Skills of one category are related.') category!: string | null;
  @Field(String, 'The key of the score that governs it.') ability!: string;
  @Maybe([String], 'Suggestions, for a skill that is taken as "Driving (motorcycle)".') specialties!: string[] | null;
}

@Output('A skill that comes with a profession.')
class BamfProfessionSkill extends BamfCatalogEntry {
  @Field(String, 'The key of the score that governs it.') ability!: string;
  @Field(Int, 'From 1 to 80.') rating!: number;
}

@Output('What a profession adds to a score.')
class BamfScoreRise {
  @Field(String, 'The score’s key.') ability!: string;
  @Field(Int, 'How much.') amount!: number;
}

@Output('Something that comes with a profession.')
class BamfProfessionItem {
  @Field(String, 'A catalog’s weapon, armor or shield, or anything else.') name!: string;
  @Field(Int, 'How many.') quantity!: number;
  @Field(Boolean, 'Whether it is money.') money!: boolean;
}

@Output('A package of skills and more, which is taken whole.')
export class BamfProfessionDefinition extends OpenEntry {
  @Field(Int, 'Of the points of Skill Method II.') cost!: number;
  @Field(Int, 'Added to the character’s age.') years!: number;
  @Field([BamfProfessionSkill], 'What it teaches.') skills!: BamfProfessionSkill[];
  @Field([BamfScoreRise], 'The scores that it raises.') scoreRises!: BamfScoreRise[];
  @Field([BamfProfessionItem], 'What it comes with.') equipment!: BamfProfessionItem[];
}

@Output('A weapon that can be had.')
export class BamfWeaponDefinition extends BamfWeaponFigures {
  @Field(String, KEY) key!: string;
  @Field(String, 'What it is called.') name!: string;
  @Field(Boolean, HOMEBREW) homebrew!: boolean;
  @Field(Int, GEAR_POINTS) gearPoints!: number;
}

@Output('Armor that can be had.')
export class BamfArmorDefinition extends OpenEntry {
  @Field(Int, SOAK) soak!: number;
  @Field(BamfWeight, WEIGHT) weight!: Weight;
  @Field(Int, GEAR_POINTS) gearPoints!: number;
}

@Output('A shield that can be had.')
export class BamfShieldDefinition extends OpenEntry {
  @Field(Int, 'What it takes off a blow that it soaks.') soak!: number;
  @Field(BamfWeight, WEIGHT) weight!: Weight;
  @Field(Int, BLOCKS) blocks!: number;
  @Field(Int, SOAKS) soaks!: number;
  @Field(Int, GEAR_POINTS) gearPoints!: number;
}

@Output('A figure that may grow with the character: `times` for every `per` points `of` something.')
class BamfMeasure implements Measure {
  @Field(Int, 'How much each step is worth.') times!: number;
  @Field(String, 'Such as "feet" or "seconds".') unit!: string;
  @Field(Int, 'The points in one step.') per!: number;
  @Field(BamfMeasureBase, 'What it grows with.') of!: Measure['of'];
  @Field(BamfRounding, 'How a part of a step counts.') round!: Measure['round'];
}

@Output('A further figure of an ability.')
class BamfNamedMeasure extends BamfMeasure {
  @Field(String, 'What it measures, such as "radius".') name!: string;
}

@Output('How far an ability reaches. One of the two is given.')
class SpecialAbilityRange {
  @Maybe(String, 'Such as "touch".') words!: string | null;
  @Maybe(BamfMeasure, 'In feet, yards or miles.') distance!: Measure | null;
}

@Output('How long an ability lasts.')
class SpecialAbilityDuration {
  @Field(Boolean, 'It stays until something ends it.') lasting!: boolean;
  @Maybe(BamfMeasure, 'For a maintained ability, one increment. Null for a lasting one.')
  seconds!: Measure | null;
}

@Output('Short for the commonest automations, for each use.')
class SpecialAbilityNumbers implements PlainNumbers {
  @Field(Int, 'Surface hit points healed.') healsSurface!: number;
  @Field(Int, 'Deep hit points healed.') healsDeep!: number;
  @Field(Int, 'So many d10 of damage, at one target.') damageDice!: number;
  @Field(Int, 'For the user, while it lasts.') soak!: number;
}

@Output('A special ability that can be had.')
export class SpecialAbilityDefinition extends OpenEntry {
  @Field(String, 'What it does.') description!: string;
  @Field(SpecialAbilityType, 'How it is used.') type!: AbilityType;
  @Field(String, 'A column of the TAL line, or ANY, ALL or NOTHING.') cost!: string;
  @Maybe(Int, 'TAL for a plain use at the starting rating, in this campaign; null when it costs any, all or nothing.')
  startingCost!: number | null;
  @Field(Boolean, 'Whether it counts as one of a draft’s major abilities, and not its minor ones.') major!: boolean;
  @Maybe(String, 'Its group; those of the book are numerals.') group!: string | null;
  @Field(Boolean, 'Skill does not move its cost.') constant!: boolean;
  @Field(Boolean, 'It works only on a roll against its rating.') rolled!: boolean;
  @Field(Boolean, 'In a fight it takes no time.') zeroPhase!: boolean;
  @Maybe(SpecialAbilityRange, 'Null when it has none.') range!: SpecialAbilityRange | null;
  @Maybe(SpecialAbilityDuration, 'Null for one that is over at once.') duration!: SpecialAbilityDuration | null;
  @Field([BamfNamedMeasure], 'Its other figures.') sizes!: BamfNamedMeasure[];
  @Maybe(String, 'The key of the ability that is gained with this one.') companion!: string | null;
  @Maybe(SpecialAbilityNumbers, 'Null for one that is not written so.')
  numbers!: PlainNumbers | null;
  @Field([SpecialAbilityOption], 'Empty unless it is scaleable.') options!: readonly SpecialAbilityOption[];
  @Field(SpecialAbilityHandling, 'Who decides what comes of it.') handling!: Handling;
  @OnRequest() @Field(BamfAutomation, 'What it does, step by step.') automation!: BamfAutomation;
}

@Output('A score of a monster.')
class BamfMonsterScore {
  @Field(String, 'Such as `strength`.') key!: string;
  @Field(Int, 'From 1 to 100.') score!: number;
}

@Output('One way in which a monster attacks.')
class BamfMonsterAttack extends BamfStatBlock {
  @Field(String, 'What it is called.') name!: string;
  @Field(Int, 'In segments, skill and all.') speed!: number;
  @Maybe(String, 'The key of the weapon that it is made with; null for a natural attack.') weapon!: string | null;
}

@Output('A monster that can be met.')
export class BamfMonsterDefinition extends OpenEntry implements Physique {
  @Field(String, 'What it is like.') description!: string;
  @Maybe(Int, 'Null for one that has none.') surfaceHitPoints!: number | null;
  @Maybe(Int, 'Null for one that has none.') deepHitPoints!: number | null;
  @Field(Int, 'What its hide takes off each blow.') soak!: number;
  @Field(Boolean, 'Whether its hide makes armor checks.') soakWears!: boolean;
  @Maybe(Int, 'The most that one hit takes from its surface; null for the weapon’s rating.')
  surfaceCap!: number | null;
  @Field(Int, 'What its evasion follows from.') combatSpeed!: number;
  @Field(Int, 'In each cycle of initiative.') attacks!: number;
  @Field([BamfMonsterTrait], 'The rules of its own that it follows.') traits!: Physique['traits'];
  @Field([BamfMonsterScore], 'Those that it has.') abilityScores!: BamfMonsterScore[];
  @Field([BamfMonsterAttack], 'What it attacks with.') weapons!: BamfMonsterAttack[];
}
