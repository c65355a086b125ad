import { Float, ID, Int } from 'type-graphql';
import { EventType } from '../../declare/event';
import { Field, Maybe, Output } from '../../declare/output';
import { Position } from '../position';
import { EventFigure, FIGURES, Phrase, Thing, TICK, UNTIL_TICK } from './parts';

@EventType('An encounter began or ended, or its time ran out.')
export class EncounterEvent {
  @Maybe(ID, 'Null if the caller may not know of it.') encounterId: string | null = null;
  @Field(String, 'What it is called.') name!: string;
  @Maybe(String, 'The side that won, if one did and the caller knows of it.') side: string | null = null;
}

@EventType('The actor joined a fight or left it.')
export class CombatantEvent {
  @Field(Boolean, 'Whether it is now in the fight.') present!: boolean;
  @Maybe(String, 'The side that it joins.') side: string | null = null;
  @Maybe(Thing, 'Where, in a fight whose places have names.') place: Thing | null = null;
  @Maybe(String, 'A key for how it left, such as `fled`.') how: string | null = null;
  @Maybe(Int, TICK) tick: number | null = null;
}

@Output('A character’s place in an order of play.')
class OrderedCharacter {
  @Field(ID, 'The character.') characterId!: string;
  @Field(String, 'What the caller knows it as.') name!: string;
}

@EventType('A fight moved on as a whole, or its timer was set.')
export class RoundEvent {
  @Maybe(Int, 'The round that begins or ends.') round: number | null = null;
  @Maybe(Float, 'The real time that there is to decide in.') seconds: number | null = null;
  @Field([OrderedCharacter], 'Who acts, first to last, when that is settled.') order: OrderedCharacter[] = [];
  @Maybe(String, 'A key for the state of the timer, such as `paused`.') how: string | null = null;
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
}

@EventType('The actor’s turn came, went, or was rolled or declared for.')
export class TurnEvent {
  @Maybe(String, 'A key for what became of the turn, such as `begins` or `tie-break`.') how: string | null = null;
  @Maybe(String, 'The group that it rolled for.') group: string | null = null;
  @Maybe(Float, 'What the timer showed.') seconds: number | null = null;
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
  @Maybe(Int, TICK) tick: number | null = null;
  @Maybe(Int, 'The tick on which it will be ready.') untilTick: number | null = null;
}

@EventType('The actor announced, began, did or lost something; `type` says which.')
export class DeedEvent {
  @Maybe(Phrase, 'What, such as `attack` or `reload`.') deed: Phrase | null = null;
  @Maybe(Thing, 'The weapon, item or spell.') thing: Thing | null = null;
  @Maybe(String, 'A key for the way in which it is done, such as `charge`.') how: string | null = null;
  @Maybe(Phrase, 'The technique that is used.') manner: Phrase | null = null;
  @Maybe(Phrase, 'Why it came to nothing.') cause: Phrase | null = null;
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
  @Maybe(Int, TICK) tick: number | null = null;
  @Maybe(Int, UNTIL_TICK) untilTick: number | null = null;
}

@EventType('Someone moved or set off: the target if there is one, or else the actor.')
export class MovementEvent {
  @Maybe(Position, 'Where to, in a fight with positions.') destination: Position | null = null;
  @Maybe(Thing, 'Where to, if the place has a name.') place: Thing | null = null;
  @Maybe(Float, 'How far.') feet: number | null = null;
  @Maybe(Int, 'The level of height that it ends on; 0 is the ground.') altitude: number | null = null;
  @Maybe(String, 'A key for the way of moving, such as `running` or `falling`.') how: string | null = null;
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
  @Maybe(Int, TICK) tick: number | null = null;
  @Maybe(Int, UNTIL_TICK) untilTick: number | null = null;
}
