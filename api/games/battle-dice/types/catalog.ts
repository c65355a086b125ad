import { InputType } from 'type-graphql';
import { Nullable, Required } from '../../../kernel/graphql/declare/input';
import { flag, listOf, name, nested, whole } from '../../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../../kernel/graphql/declare/output';
import type { Draft } from '../rules/campaign/configure';
import type { AttributeGroup } from '../rules/campaign/entries';
import type * as gear from '../rules/campaign/gear';
import type { Channel, Radiation, Size, Speed, Tier } from '../rules/scales';
import * as kinds from './enums';

/** A type that is read just as it is written. The values that its fields start with are the input's defaults. */
const Both =
  (title: string, description: string): ClassDecorator =>
  (target) => {
    Output(description)(target);
    InputType(`BattleDice${title}Input`, { description })(target);
  };

/** Not an input: an entry's key follows from its name, so it is read but never written. */
@Output('An entry of the catalog.')
abstract class Keyed {
  @Field(String, 'What sheets and other entries refer to it by.') key!: string;
}

const few = { most: 20 };
const figure = whole(0, 1000);
const positive = whole(1, 1000);
const diceCount = whole(0, 100);
const sides = whole(2, 100);
export const intensity = whole(1, 7);
export const INTENSITY = 'Of fire, from 1 (weak) to 6 (immolation); of freezing, its stage from 1 to 7.';

@Both('Radiation', 'An amount of one kind of radiation.')
export class BattleDiceRadiation implements Radiation {
  @Required(kinds.channel, 'Which kind.') channel!: Channel;
  @Required(whole(-1000, 1000), 'How much.') points!: number;
}
export const radiation = listOf(nested(BattleDiceRadiation), { most: 4 });

@Both('Sustain', 'What makes a weapon a sustained one.')
class BattleDiceSustain implements gear.Sustain {
  @Required(whole(1, 100), 'Action points for the first round.') activation = 1;
  @Required(whole(1, 100), 'Action points for each round after it.') upkeep = 1;
  @Required(positive, 'The ammunition that a round uses.') shotsPerRound!: number;
}

@Both('Weapon', 'The figures of a weapon.')
class BattleDiceWeapon implements gear.Weapon {
  @Required(name, 'The skill that wields it.') skill!: string;
  @Required(kinds.damageType, 'What it deals.') damageType!: gear.DamageType;
  @Required(intensity, INTENSITY) intensity = 1;
  @Required(diceCount, 'Dice of damage. In melee they come on top of the wielder’s own.') diceCount = 0;
  @Required(sides, 'Of those dice.') sides = 6;
  @Required(figure, 'Added to the damage.') bonus = 0;
  @Required(whole(0, 10_000), 'In feet; 0 for a melee weapon.') shortRange = 0;
  @Required(whole(0, 100), 'What each earlier attack of the round adds to the cost, and to the target’s dodge.')
  recoil = 0;
  @Required(whole(0, 10_000), 'The shots that it holds; 0 if it needs none.') magazine = 0;
  @Required(figure, 'From its own cell, or else from a Gunner’s.') energyPerShot = 0;
  @Required(listOf(kinds.trait, { most: 4 }), 'How its damage is delivered.') traits: gear.WeaponTrait[] = [];
  @Nullable(nested(BattleDiceSustain), 'If it fires for a round at a time.') sustain: gear.Sustain | null = null;
}

@Both('Armor', 'One layer of armor.')
class BattleDiceArmor implements gear.Armor {
  @Required(kinds.armorKind, 'How it stops damage.') kind!: gear.ArmorKind;
  @Required(positive, 'Its protection when new.') rating!: number;
  @Required(listOf(name, few), 'Body parts; none means all.') covers: string[] = [];
}

@Both('Engine', 'A means of flight.')
class BattleDiceEngine implements gear.Engine {
  @Required(positive, 'It lifts as a person’s Strength carries.') strength!: number;
  @Required(positive, 'Feet for each movement point.') propulsion!: number;
}

@Both('Sensor', 'A tracker.')
class BattleDiceSensor implements gear.Sensor {
  @Required(kinds.channel, 'What it senses.') channel!: Channel;
  @Required(positive, 'The points of contrast that give +1 to hit.') rate = 2;
}

@Both('Gunner', 'Piloted armor. Its durability is its hit points.')
class BattleDiceGunner implements gear.Gunner {
  @Required(kinds.size, 'It replaces the pilot’s.') size!: Size;
  @Required(positive, 'It replaces the pilot’s.') strength!: number;
  @Required(positive, 'What it rams with.') body!: number;
}

@Both('Gear', 'A kind of equipment. One piece can be many things at once.')
export class BattleDiceGear extends Keyed implements Draft<'gear'> {
  @Required(name, 'What it is called.') name!: string;
  @Required(whole(0, 100_000), 'Its weight.') pounds = 0;
  @Required(whole(0, 100_000), 'What it takes from a new character’s `creationFunds`.') price = 25;
  @Required(whole(0, 10), 'What a repair check must beat. From 5 up it needs a workshop.') complexity = 1;
  @Required(name, 'The body part at which it is carried.') location = 'torso';
  @Required(kinds.material, 'What water does to it.') material: gear.Material = 'SEALED';
  @Required(whole(1, 10_000), 'The damage that destroys it.') durability = 10;
  @Nullable(nested(BattleDiceWeapon), 'If it is one.') weapon: gear.Weapon | null = null;
  @Required(listOf(nested(BattleDiceArmor), few), 'Its layers.')
  armor: gear.Armor[] = [];
  @Nullable(nested(BattleDiceEngine), 'If it has one.') engine: gear.Engine | null = null;
  @Required(flag, 'Whether it glides.') wings = false;
  @Nullable(nested(BattleDiceGunner), 'If it is one.') gunner: gear.Gunner | null = null;
  @Required(figure, 'Added to Speed.') reflexes = 0;
  @Required(figure, 'Added to the difficulty of shots at its user.') passiveDodge = 0;
  @Required(listOf(nested(BattleDiceSensor), few), 'What it tracks by.')
  sensors: gear.Sensor[] = [];
  @Required(flag, 'Whether it sees through cloaks.') targetingComputer = false;
  @Required(radiation, 'What it gives off.') emissions: Radiation[] = [];
  @Required(radiation, 'What it adds to the background.') jamming: Radiation[] = [];
  @Required(radiation, 'What it hides of its user’s radiation.') damping: Radiation[] = [];
  @Nullable(figure, 'The energy that it burns each round, if it is a cloak.') cloakUpkeep: number | null = null;
  @Required(whole(0, 10_000), 'What its cell holds.') energyCapacity = 0;
  @Required(whole(0, 10_000), 'What its tank holds.') fuelCapacity = 0;
  @Required(figure, 'The energy that it makes each round.') generator = 0;
  @Nullable(positive, 'The damage at its location that sets it off, if it is explosive.') detonatesAt: number | null =
    null;
}

@Both('Attribute', 'Something that every character has a score in.')
export class BattleDiceAttribute extends Keyed implements Draft<'attributes'> {
  @Required(name, 'What it is called.') name!: string;
  @Required(kinds.group, 'Which kind it is.') group!: AttributeGroup;
}

@Both('BodyPart', 'Something to aim at.')
export class BattleDiceBodyPart extends Keyed implements Draft<'bodyParts'> {
  @Required(name, 'What it is called.') name!: string;
  @Required(kinds.size, 'On someone of medium size.') size!: Size;
  @Nullable(name, 'The part that a near miss hits.') parent: string | null = null;
}

@Both('SkillDefinition', 'A skill that can be learned.')
export class BattleDiceSkillDefinition extends Keyed implements Draft<'skills'> {
  @Required(name, 'What it is called.') name!: string;
  @Required(whole(1, 5), 'It sets the die, the cost and the way of growth.') difficulty!: number;
  @Required(name, 'What the untrained fall back on.') attribute!: string;
  @Nullable(name, 'A skill whose largest die, one size down, the untrained may use.') defaultsFrom: string | null =
    null;
  @Required(listOf(name, few), 'Skills that make it cheaper to learn.') related: string[] = [];
}

@Both('SpellDefinition', 'A spell.')
export class BattleDiceSpellDefinition extends Keyed implements Draft<'spells'> {
  @Required(name, 'What it is called.') name!: string;
  @Required(whole(1, 100), 'The points at which it has its usual effect.') actionPoints!: number;
  @Required(kinds.tier, 'Of the Will check that casts it.') tier: Tier = 'EASY';
  @Required(kinds.speed, 'How fast it is cast.') speed: Speed = 'SLOW';
  @Nullable(kinds.damageType, 'What its effect deals, if it harms.') damageType: gear.DamageType | null = null;
  @Required(intensity, INTENSITY) intensity = 1;
  @Required(flag, 'Whether its effect restores hit points.') heals = false;
  @Required(diceCount, 'Dice of effect.') diceCount = 0;
  @Required(sides, 'Of those dice.') sides = 6;
  @Required(figure, 'Added to the effect.') bonus = 0;
}

@Output('All that characters can have and learn, the campaign’s own entries included.')
export class BattleDiceCatalog {
  @Field([BattleDiceAttribute], 'The attributes.') attributes!: BattleDiceAttribute[];
  @Field([BattleDiceBodyPart], 'The body parts.') bodyParts!: BattleDiceBodyPart[];
  @Field([BattleDiceSkillDefinition], 'The skills.') skills!: BattleDiceSkillDefinition[];
  @Field([BattleDiceSpellDefinition], 'The spells.') spells!: BattleDiceSpellDefinition[];
  @Field([BattleDiceGear], 'The equipment.') gear!: BattleDiceGear[];
}
