import { ArgsType } from 'type-graphql';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, id, listOf, name, nested, plain, whole } from '../../../../kernel/graphql/declare/kinds';
import type { DefenseWay, StanceKind } from '../../rules/combat/fight';
import type { TechniqueKey } from '../../rules/combat/step';
import type { Tier } from '../../rules/martial-arts/moves';
import { withUse } from '../ability-use';
import { BamfDefenseWay, BamfStance, BamfTechnique, MartialArtsTier } from './enums';
import { BamfCircumstancesInput, position, PositionInput } from './inputs';

@Input('One blow or shot.')
export class BamfAttackInput {
  @Required(id, 'A combatant.') targetId!: string;
  @Optional(id, 'Unarmed without it. One that is not in hand is drawn first, in a segment.') weaponId?: string | null;
  @Optional(flag, 'Takes two segments to steady a firearm, for a category more.') brace?: boolean | null;
  @Optional(flag, 'Three rounds from a weapon that fires bursts, for two attack rolls.') burst?: boolean | null;
  @Optional(flag, 'Throws a melee weapon that is made for it.') thrown?: boolean | null;
  @Optional(flag, 'On a check of the weapon’s skill, all damage is to the surface, and knocks out when that is gone.')
  stun?: boolean | null;
  @Optional(whole(0, 5), 'Pulls the punch: by one category at least, and to this one at most.') pullTo?: number | null;
  @Optional(plain(BamfTechnique), 'A special way to attack.') technique?: TechniqueKey | null;
  @Optional(whole(0, 100), 'Power Attack: attacks to give up, for 4 more damage each.') power?: number | null;
  @Optional(whole(0, 100), 'Of what telekinesis lifts: in pounds, or in ounces if only the minor kind is kept up.')
  weight?: number | null;
  @Optional(nested(BamfCircumstancesInput), 'From a game master, for this attack alone.')
  circumstances?: BamfCircumstancesInput | null;
}

@Input('A stance, which lasts until the combatant’s next action is declared.')
export class BamfStanceInput {
  @Required(plain(BamfStance), 'Which.') kind!: StanceKind;
  @Optional(plain(BamfDefenseWay), 'Without it, or where it cannot work, the better of dodging and blocking.')
  way?: DefenseWay | null;
  @Optional(id, 'The hand weapon that blocks; bare hands without it.') weaponId?: string | null;
  @Optional(id, 'The combatant at whom to aim a deflected missile.') redirectAtId?: string | null;
}

@Input('Suppressive fire from an automatic weapon.')
class BamfSprayInput {
  @Required(id, 'The weapon.') weaponId!: string;
  @Required(whole(1, 360), 'Of the arc. Each 45 adds 10 to every attack roll.') degrees!: number;
  @Required(
    listOf(id, { least: 1 }),
    'The combatants in the arc. With positions the first marks its middle, and whoever is in it is shot at.',
  )
  targetIds!: string[];
}

@Input('One who stands near the target of a grenade.')
class BamfBystanderInput {
  @Required(id, 'Who.') combatantId!: string;
  @Required(whole(0, 100), 'How far from the target.') feet!: number;
}

@Input('A throw of a grenade, at a place or at a combatant.')
export class BamfGrenadeInput {
  @Required(id, 'The grenade; one is used up.') weaponId!: string;
  @Optional(position, 'Where it is meant to land.') at?: PositionInput | null;
  @Optional(id, 'At whose feet it is meant to land.') targetId?: string | null;
  @Optional(
    listOf(nested(BamfBystanderInput)),
    'From a game master, in a fight without positions: who else it may reach.',
  )
  nearby?: BamfBystanderInput[] | null;
}

@Input('Anything that the rules do not time.')
class BamfOtherActionInput {
  @Required(name, 'What it is.') description!: string;
  @Required(amount(0), 'How long it takes, as agreed with the game master.') segments!: number;
}

@ArgsType()
@Input('Whom an ability is used on.')
class AimedInput {
  @Optional(listOf(id), 'The combatants that it is used on. A healing without any is the user’s own.') targetIds?:
    string[] | null;
}

@Input('An activation in a fight. It is paid for when it begins, and takes five segments unless its pace is slower.')
class BamfActivationInput extends withUse(AimedInput) {}

@Input('One action may have several parts, such as moving and then firing. They happen in the order of these fields.')
export class BamfActionInput {
  @Optional(nested(BamfStanceInput), 'How to defend. Alone, it takes no time, and initiative is rolled at once.')
  stance?: BamfStanceInput | null;
  @Optional(position, 'Where to go.') moveTo?: PositionInput | null;
  @Optional(amount(1), 'Or how far to go, leaving any position as it is.') moveFeet?: number | null;
  @Optional(flag, 'Moves in half the time.') run?: boolean | null;
  @Optional(flag, 'Weaves on the way, for one more category off each shot.') erratic?: boolean | null;
  @Optional(
    flag,
    'Does the rest on the way. Shots and throws suffer, an activation needs concentration, and a blow is barred.',
  )
  whileMoving?: boolean | null;
  @Optional(
    flag,
    'Decides again on arrival, and rolls initiative only if the next action has no move. Not with an attack or an activation.',
  )
  keepMoving?: boolean | null;
  @Optional(id, 'A weapon or shield to draw or pick up, in a segment.') drawId?: string | null;
  @Optional(id, 'A weapon to reload, in three segments.') reloadId?: string | null;
  @Optional(nested(BamfOtherActionInput), 'Something else that takes time.') other?: BamfOtherActionInput | null;
  @Optional(plain(MartialArtsTier), 'Break Stuff Path: concentrates, then strikes at something of this tier.')
  breakStuff?: Tier | null;
  @Optional(nested(BamfActivationInput), 'A special ability.') activate?: BamfActivationInput | null;
  @Optional(nested(BamfAttackInput), 'Whom to attack.') attack?: BamfAttackInput | null;
  @Optional(
    listOf(nested(BamfAttackInput), { most: 110 }),
    'Further attacks, for one who has them, each after its weapon’s time.',
  )
  moreAttacks?: BamfAttackInput[] | null;
  @Optional(nested(BamfSprayInput), 'In place of attacks.') spray?: BamfSprayInput | null;
  @Optional(nested(BamfGrenadeInput), 'In place of attacks.') grenade?: BamfGrenadeInput | null;
  @Optional(flag, 'Leaves the fight at the end of the action, which must move 30 feet; without a move, it runs them.')
  flee?: boolean | null;
  @Optional(flag, 'Alone: tries to break a hold, or to free a trapped blade.') struggle?: boolean | null;
  @Optional(flag, 'Alone: gives up.') surrender?: boolean | null;
  @Optional(flag, 'Alone: does nothing yet, and stays free to declare at any time.') hold?: boolean | null;
}
