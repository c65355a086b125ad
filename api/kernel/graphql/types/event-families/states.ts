import { Float, Int } from 'type-graphql';
import type { KeyedModifier } from '../../../rules/facts/roll-keys';
import type { CharacterCondition as Condition } from '../../../rules/system';
import { EventType } from '../../declare/event';
import { Field, Maybe, Output } from '../../declare/output';
import { CharacterCondition } from '../character';
import { Modifier } from '../rolls';
import { EventFigure, FIGURES, GaugeChange, KEY, Phrase, SHEET_ONLY, Thing, TICK } from './parts';
import { AnyDamage } from './shared';

@EventType('The target fell, died or came round.')
export class ConditionEvent {
  @Maybe(CharacterCondition, 'How it is now.') condition: Condition | null = null;
  @Maybe(String, 'A key for that in its game’s own terms, such as `dying`.') state: string | null = null;
}

@Output('A state that began, changed or ended.')
class StatusChange {
  @Field(String, 'Stable, such as `fire`.') key!: string;
  @Field(String, 'What it is called.') name!: string;
  @Field(Boolean, 'Whether it now holds.') active!: boolean;
  @Maybe(Int, `How strong it now is, if it has a strength. ${SHEET_ONLY}`) points!: number | null;
}

@EventType('An effect, affliction, stance or hold came or went: on the target if there is one, or else the actor.')
export class StatusEvent {
  @Field([StatusChange], 'Which.') statuses: StatusChange[] = [];
  @Maybe(Thing, 'What it is with, or about.') thing: Thing | null = null;
  @Maybe(Float, 'For how long.') seconds: number | null = null;
  @Maybe(Phrase, 'Why it ended.') cause: Phrase | null = null;
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
  @Maybe(Int, TICK) tick: number | null = null;
}

@EventType('Damage was rolled by the actor, or dealt to the target, or taken by it; `type` says which.', AnyDamage)
export class DamageEvent extends AnyDamage {
  @Maybe(String, 'A key for the kind of damage.') damageType: string | null = null;
  @Maybe(Phrase, 'What it comes from.') cause: Phrase | null = null;
  @Maybe(Boolean, 'Whether any got through, once that is known.') hurt: boolean | null = null;
  @Field([Modifier], 'What each layer of protection took, for those who read the sheet.') stopped: KeyedModifier[] = [];
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
}

@EventType('The target, or else the actor, was healed, or gained or lost something else that is counted.')
export class GaugeEvent {
  @Field([GaugeChange], 'What rose or fell.') gauges: GaugeChange[] = [];
  @Maybe(Thing, 'The item, if the gauge is one of its own.') thing: Thing | null = null;
}

@EventType('Something was done with an item of the actor’s, or befell it.')
export class ItemEvent {
  @Field(String, 'What it is called.') name!: string;
  @Field(String, KEY) key!: string;
  @Maybe(String, 'A key for what was done or how it now is, such as `reload` or `jammed`.') how: string | null = null;
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
  @Maybe(Int, TICK) tick: number | null = null;
}

@EventType('The actor gained, trained or lost some ability.')
export class AdvancementEvent {
  @Maybe(Thing, 'The skill, score, spell or move.') thing: Thing | null = null;
  @Maybe(Thing, 'What that belongs to.') within: Thing | null = null;
  @Maybe(String, 'A key for the kind of change, such as `grew`.') how: string | null = null;
  @Maybe(Int, 'The rating, score or level that it now has.') rating: number | null = null;
  @Maybe(String, 'The dice that it now has, such as `2d6`.') pool: string | null = null;
  @Field([GaugeChange], 'What was spent or gained.') gauges: GaugeChange[] = [];
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
}

@EventType('Game time passed.')
export class TimeEvent {
  @Maybe(Float, 'How much.') seconds: number | null = null;
  @Maybe(Float, 'The seconds since the campaign began, if the event says.') clock: number | null = null;
}
