import { Int, InterfaceType } from 'type-graphql';
import type { CharacterCondition as Condition } from '../../../rules/system';
import { Field, Maybe } from '../../declare/output';
import { CharacterCondition } from '../character';
import { GaugeChange, KEY } from './parts';

// What the games' own families have in common, for a client that knows none of them.

@InterfaceType({ description: 'An event of any game in which the actor tried something, and succeeded or failed.' })
export abstract class AnyCheck {
  @Field(String, 'What was checked.') name!: string;
  @Field(String, KEY) key!: string;
  @Field(Boolean, 'Whether it succeeded.') success!: boolean;
}

@InterfaceType({ description: 'An event of any game in which the actor struck or shot at the target.' })
export abstract class AnyAttack {
  @Maybe(String, 'Null when the attacker is hidden.') weapon: string | null = null;
  @Maybe(String, 'The key that `weapon` suggests.') weaponKey: string | null = null;
  @Field(Boolean, 'Whether it lands, unless a later event tells of a defense.') hit!: boolean;
}

@InterfaceType({ description: 'An event of any game in which harm came to the target, or was about to.' })
export abstract class AnyDamage {
  @Maybe(Int, 'The damage before armor, if the caller may know it.') dealt: number | null = null;
  @Field([GaugeChange], 'What it cost the target.') gauges: GaugeChange[] = [];
  @Maybe(CharacterCondition, 'How it left the target, if this event tells of a change.')
  condition: Condition | null = null;
}
