import { ArgsType, type ClassType } from 'type-graphql';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { amount, flag, listOf, name, nested, plain, whole } from '../../../kernel/graphql/declare/kinds';
import type { Pace } from '../rules/special-abilities/request';
import { position, PositionInput } from './combat/inputs';
import { BamfActivationPace } from './enums';

export const ABILITY = 'The ability’s key or name.';
export const MOST_PUSHES = 19;

@Input('One of a scaleable ability’s options.')
class BamfScalingInput {
  @Required(name, 'Its key or name.') option!: string;
  @Optional(whole(1, 100), 'How often it is taken; once unless given.') times?: number | null;
}

/** Adds the fields that say how an ability is used: to an activation, to its quote, and to an action in a fight. */
export function withUse<Base extends ClassType>(base: Base) {
  @ArgsType()
  @Input('A use of a special ability.')
  class UseInput extends base {
    @Required(name, ABILITY) specialAbility!: string;
    @Optional(
      plain(BamfActivationPace),
      'ACTION unless given. A slower one is paid for now, and takes effect when that much game time has passed.',
    )
    pace?: Pace | null;
    @Optional(
      whole(0, MOST_PUSHES),
      'Further uses of an instantaneous ability at the same moment, each at half the cost.',
    )
    pushes?: number | null;
    @Optional(listOf(nested(BamfScalingInput)), 'The options of a scaleable ability.') scaling?:
      BamfScalingInput[] | null;
    @Optional(name, 'A spell of the character’s, in place of `scaling`.') spell?: string | null;
    @Optional(
      name,
      'Tries to make this scaling a spell of this name, on a Control roll; if that fails, nothing takes effect.',
    )
    saveAsSpell?: string | null;
    @Optional(
      position,
      'In a fight with positions: the point that an area, a summons, an image or a teleport is aimed at.',
    )
    at?: PositionInput | null;
    @Optional(amount(1), 'How much goes into an ability that costs any amount, or is handed over.') tal?: number | null;
    @Optional(name, 'The shape, the animal, the gem, the vessel, or whatever else it is about.') detail?: string | null;
    @Optional(name, 'The special ability to store in a gem, or, from a game master, the monster that a summons brings.')
    subject?: string | null;
    @Optional(
      flag,
      'False lets a maintained ability lapse after one increment. Otherwise upkeep is charged until it is ended.',
    )
    keepUp?: boolean | null;
    @Optional(flag, 'Uses up a gem that holds this ability, instead of TAL.') fromGem?: boolean | null;
  }
  return UseInput;
}
