import { ID, Int } from 'type-graphql';
import type * as events from '../../../rules/events';
import { EventType } from '../../declare/event';
import { Field, Maybe } from '../../declare/output';
import { Role } from '../member';
import { EventChange, EventFigure, FIGURES, KEY, Thing, TICK } from './parts';

@EventType('A member came, went or changed, or was invited, or was given the actor to play.')
export class MemberEvent {
  @Maybe(ID, 'Null for an invite, and for a character that is left without a player.') memberId: string | null = null;
  @Maybe(String, 'What the member is called now.') memberName: string | null = null;
  @Maybe(Role, 'The role that was taken or offered.') role: events.Role | null = null;
}

@EventType('Something that the campaign keeps was made, changed or put away, such as a note or a piece of homebrew.')
export class DocumentEvent {
  @Maybe(ID, 'Null for what is known by its key alone.') recordId: string | null = null;
  @Field(String, 'What it is called.') name!: string;
  @Field(String, KEY) key!: string;
  @Maybe(String, 'A key for what was done, such as `edits`.') how: string | null = null;
  @Maybe(String, 'A key for the list that it is in.') catalog: string | null = null;
}

@EventType('Settings or fields were changed by hand: the actor’s, or without one the campaign’s or a fight’s.')
export class ChangeEvent {
  @Field([EventChange], 'Those that the caller may know of.') changes: EventChange[] = [];
  @Maybe(Thing, 'The item or ability whose fields they are.') thing: Thing | null = null;
  @Maybe(Int, TICK) tick: number | null = null;
}

@EventType('A game master was asked for a ruling, or gave one.')
export class RulingEvent {
  @Field([Thing], 'What it is about.') things: Thing[] = [];
  @Maybe(String, 'What the player said that it is about.') note: string | null = null;
  @Field([String], 'The question, the answer or the reasons, in words.') remarks: string[] = [];
  @Maybe(Boolean, 'Null unless it is a yes or a no.') granted: boolean | null = null;
  @Field([EventFigure], FIGURES) figures: EventFigure[] = [];
  @Maybe(Int, TICK) tick: number | null = null;
}

@EventType('Something was done to an earlier entry of the journal, or to its post.')
export class EntryEvent {
  @Field(Int, 'That entry’s.') sequence!: number;
  @Maybe(Int, 'The entry that stands again, when an undo is undone.') restores: number | null = null;
}

@EventType('A post was written, as the actor if there is one.')
export class PostEvent {
  @Field(Boolean, 'Whether it is for some members only.') whispered!: boolean;
}

@EventType('A play session opened or closed, or left something owing.')
export class PlaySessionEvent {
  @Field(Int, 'Its number.') session!: number;
  @Maybe(String, 'The name that it was opened with.') title: string | null = null;
  @Maybe(String, 'When it closes, the hash of the next open seed.') nextCommitment: string | null = null;
}
