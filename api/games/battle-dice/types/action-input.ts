import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, id, listOf, name, nested, whole } from '../../../kernel/graphql/declare/kinds';
import { LIMITS } from '../../../kernel/rules/limits';
import type { Handling } from '../rules/character/sheet';
import type { Exchange, Point } from '../rules/combat/fight';
import type { Speed } from '../rules/scales';
import * as kinds from './enums';

export const points = whole(0, 1000);
const feet = whole(-LIMITS.amount, LIMITS.amount);

@Input('A place on the ground, or over it.')
class BattleDicePositionInput implements Point {
  @Required(feet, 'In feet.') x!: number;
  @Required(feet, 'In feet.') y!: number;
}
export const point = nested(BattleDicePositionInput);

@Input('An attacker’s bid, which stays sealed until the target has answered.')
export class BattleDiceBidInput {
  @Optional(
    points,
    'In melee, +1 to hit for each point. For a shot, up to 4: the roll is multiplied by one more than this.',
  )
  aim?: number | null;
  @Optional(points, 'In melee, +1 damage for each point.') power?: number | null;
  @Optional(flag, 'False: a melee hit does not wait for `followBattleDiceHit`.') followThrough?: boolean | null;
}
export const bid = nested(BattleDiceBidInput);

@Input('A stretch of flight. A winged flier also pays for each quarter turn that it takes.')
class BattleDiceFlightInput {
  @Optional(point, 'Where to.') to?: Point | null;
  @Optional(whole(-100, 100), 'To climb; negative to dive, where the round’s first level is free.') levels?:
    number | null;
  @Optional(flag, 'Pays 1 point not to sink this round.') hover?: boolean | null;
}

@Input('One blow or shot.')
class BattleDiceAttackInput {
  @Required(id, 'The combatant.') targetId!: string;
  @Optional(id, 'The item; without it, bare hands.') weaponId?: string | null;
  @Optional(name, 'The body part; the torso unless given.') part?: string | null;
  @Optional(kinds.style, 'Plain unless given.') style?: Exchange['style'] | null;
  @Optional(whole(0, 20), 'Melee attacks to pay for now, and then make or give up for damage.') furtherAttacks?:
    number | null;
  @Optional(bid, 'Without it, the attacker sees the answer first and then sends `sealBattleDiceBid`.')
  bid?: BattleDiceBidInput | null;
}

@Input('One target of a sweep.')
class BattleDiceSweepInput {
  @Required(id, 'The combatant.') targetId!: string;
  @Optional(whole(1, 100), 'Its shares of the damage, at 1 action point each; 1 unless given.') points?: number | null;
}

@Input('A round of sustained fire. Sent again in the next round, it costs only the upkeep.')
class BattleDiceBurstInput {
  @Required(id, 'The item.') weaponId!: string;
  @Optional(
    listOf(nested(BattleDiceSweepInput), { most: 20 }),
    'In order. Each switch costs 1 point and wastes a share.',
  )
  sweep?: BattleDiceSweepInput[] | null;
  @Optional(flag, 'From a game master: the targets stand so close that no share is wasted.') close?: boolean | null;
  @Optional(point, 'In place of a sweep: half damage to everyone within 45 degrees of this way.')
  blindToward?: Point | null;
}

@Input('A spell.')
class BattleDiceCastInput {
  @Required(name, 'Its key or name.') spell!: string;
  @Optional(id, 'The combatant; the caster unless given.') targetId?: string | null;
  @Optional(whole(1, 1000), 'More or fewer than its own scale its effect.') actionPoints?: number | null;
}

@Input('Something to do with an item, for 1 point.')
class BattleDiceHandlingInput {
  @Required(id, 'The item.') itemId!: string;
  @Required(kinds.handling, 'What.') how!: Handling;
}

@Input('An item for a friend within melee reach, for 1 point.')
class BattleDiceGiftInput {
  @Required(id, 'The item.') itemId!: string;
  @Required(id, 'The combatant who gets it.') targetId!: string;
}

@Input('Anything that the rules have no name for.')
class BattleDiceTaskInput {
  @Required(name, 'What it is.') name!: string;
  @Required(whole(1, 1000), 'What it costs.') actionPoints!: number;
  @Optional(kinds.speed, 'Normal unless given.') speed?: Speed | null;
  @Optional(flag, 'If it is broken off, it can be finished later for 1 point.') resumable?: boolean | null;
}

@Input(
  'An action: exactly one of these. On one’s own turn, `moveTo` or `fly` can also come with `attack` or `sustain`, which then follows it.',
)
export class BattleDiceActionInput {
  @Optional(point, 'On the ground, at 1 point for each Speed in feet.') moveTo?: Point | null;
  @Optional(nested(BattleDiceFlightInput), 'In the air.') fly?: BattleDiceFlightInput | null;
  @Optional(flag, 'A Piloting check, for 1 point, to end a dive or a fall.') pullOut?: boolean | null;
  @Optional(flag, 'Runs from the nearest foe as far as the points go, and ends the turn.') flee?: boolean | null;
  @Optional(nested(BattleDiceAttackInput), 'For 1 point, and any recoil.') attack?: BattleDiceAttackInput | null;
  @Optional(nested(BattleDiceBurstInput), 'With a sustained weapon.') sustain?: BattleDiceBurstInput | null;
  @Optional(id, 'An area weapon to set off.') areaWeaponId?: string | null;
  @Optional(nested(BattleDiceCastInput), 'Magic.') cast?: BattleDiceCastInput | null;
  @Optional(id, 'An item to try to repair, for 1 point.') repairItemId?: string | null;
  @Optional(nested(BattleDiceHandlingInput), 'Drawing, switching or reloading.')
  handle?: BattleDiceHandlingInput | null;
  @Optional(nested(BattleDiceGiftInput), 'Handing an item over.') give?: BattleDiceGiftInput | null;
  @Optional(nested(BattleDiceTaskInput), 'Anything else.') task?: BattleDiceTaskInput | null;
}
export const action = nested(BattleDiceActionInput);
