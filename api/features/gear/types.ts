import { Int, Resolver, Root } from 'type-graphql';
import { EventType } from '../../kernel/graphql/declare/event';
import { Field, MaybeAddedField, Output, Repeatable } from '../../kernel/graphql/declare/output';
import { Character } from '../../kernel/graphql/types/character';
import type * as records from '../../kernel/rules/records';

@Output('Something ordinary that a character carries, and that no rule reads.')
class OrdinaryGear implements records.OrdinaryGear {
  @Field(String, 'What it is called.') name!: string;
  @Field(Int, 'How many.') quantity!: number;
}

@Resolver(() => Character)
export class GearField {
  @MaybeAddedField([OrdinaryGear], 'Its ordinary gear, in any rule system. Null if the caller may not read the sheet.')
  @Repeatable()
  gear(@Root() { seen }: Character): OrdinaryGear[] | null {
    return seen.gear();
  }
}

@EventType('Ordinary gear was added or taken away.')
export class GearEvent {
  @Field(String, 'What it is called.') name!: string;
  @Field(Int, 'By how many the character’s stock rose or fell.') change!: number;
}

declare module '../../kernel/rules/events' {
  interface EventFamilies {
    Gear: GearEvent;
  }
}
