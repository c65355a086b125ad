import { Int } from 'type-graphql';
import { EventType } from '../../../kernel/graphql/declare/event';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import { EventFigure, Phrase, SHEET_ONLY, Thing } from '../../../kernel/graphql/types/event-families/parts';
import { AnyAttack, AnyCheck, AnyDamage } from '../../../kernel/graphql/types/event-families/shared';
import { Modifier } from '../../../kernel/graphql/types/rolls';
import type { KeyedModifier } from '../../../kernel/rules/facts/roll-keys';
import type { Losses } from '../rules/character/damage';

@EventType('The target got or lost gems; without a target, the actor spent some.')
export class GemsEvent {
  @Field(Int, 'How many; negative when they go.') amount!: number;
  @Field(Boolean, 'Whether they can only be given away.') giftOnly!: boolean;
  @Maybe(Int, `How many of that kind the character then had. ${SHEET_ONLY}`) balance: number | null = null;
  @Maybe(String, 'What for.') reason: string | null = null;
  @Maybe(Thing, `The element that they unlock. ${SHEET_ONLY}`) thing: Thing | null = null;
}

@EventType('The actor rolled a skill, perception, luck or a defense.', AnyCheck)
export class ChaosEarthCheckEvent extends AnyCheck {
  @Maybe(String, '`checking` when it is a check of earlier work.') how: string | null = null;
  @Maybe(Thing, `The skill that stood in for perception. ${SHEET_ONLY}`) thing: Thing | null = null;
  @Maybe(String, 'What luck was rolled for.') reason: string | null = null;
  @Field([EventFigure], 'Of luck: `one-in`.') figures: EventFigure[] = [];
}

@EventType('The actor struck or shot at the target.', AnyAttack)
export class ChaosEarthStrikeEvent extends AnyAttack {
  @Field(Boolean, 'Whether it was a natural 20.') critical!: boolean;
  @Maybe(Phrase, 'The kind of shot.') manner: Phrase | null = null;
  @Maybe(Thing, 'What a called shot was aimed at.') location: Thing | null = null;
}

@Output('Where a hit went.')
class ChaosEarthLosses implements Losses {
  @Field(Int, 'In the armor’s own kind of points.') armor!: number;
  @Field(Int, 'Of SDC.') sdc!: number;
  @Field(Int, 'Of hit points.') hitPoints!: number;
}

@EventType('A hit landed on the target.', AnyDamage)
export class ChaosEarthDamageEvent extends AnyDamage {
  @Field(Int, 'Before armor.') damage!: number;
  @Field(Boolean, 'Whether that is in MD.') megaDamage!: boolean;
  @Maybe(ChaosEarthLosses, SHEET_ONLY) losses: Losses | null = null;
  @Field([Modifier], 'What the roll was multiplied by; empty when the attacker is hidden.') factors: KeyedModifier[] =
    [];
  @Maybe(Boolean, 'Whether it was halved; null when the attacker is hidden.') halved: boolean | null = null;
}
