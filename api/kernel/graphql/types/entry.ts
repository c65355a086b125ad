import { ID, Int } from 'type-graphql';
import { findEntry, type SeenEntry } from '../../reading/journal/entries';
import { GameEvent } from '../declare/event';
import { Node } from '../declare/node';
import { connectionOf, Field, Maybe, Output } from '../declare/output';
import { CostsEach, oneOf } from '../declare/paging';
import { eventOf } from './events';
import { Member, memberOf } from './member';
import { Roll } from './rolls';

@Output('One command, as it happened.', { implements: Node })
export class JournalEntry {
  constructor(private readonly seen: SeenEntry) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.seen.view.globalId('entry', this.seen.sequence);
  @Field(Int, 'Counts the campaign’s entries from 1. A game master sees no gaps.') readonly sequence =
    this.seen.sequence;
  @Field(Date, 'When it happened.') readonly at = this.seen.at;
  @Maybe(String, 'The mutation’s name; null when that would give a secret away.') readonly command = this.seen.command;
  @Maybe(Boolean, 'Whether it can never be undone, as a new member cannot. Null like `command`.')
  readonly permanent = this.seen.permanent;

  @Field(Boolean, 'Whether `revealEntry` would show it to the table. False for all but game masters.')
  readonly revealable = this.seen.revealable;

  @Field(Boolean, 'Whether the table at large is told nothing of what happened.')
  secret(): Promise<boolean> {
    return this.seen.isSecret();
  }

  @Field([Roll], 'Every throw that the caller may see, in order.')
  rolls(): Roll[] {
    return this.seen.rolls();
  }

  @Maybe(Member, 'Who sent it; null for the server itself, and when that would give a secret away.')
  author(): Promise<Member | null> {
    return memberOf(this.seen.view, this.seen.author);
  }

  @Maybe(Member, 'The integration that sent it on the author’s behalf.')
  via(): Promise<Member | null> {
    return memberOf(this.seen.view, this.seen.via);
  }

  @Field([GameEvent], 'What the caller may know of what happened, in order.')
  @CostsEach(10)
  async events(): Promise<GameEvent[]> {
    return (await this.seen.events()).map(eventOf);
  }

  @Maybe(JournalEntry, 'The entry that this one reversed.')
  undoes(): Promise<JournalEntry | null> {
    return this.other(this.seen.undoes);
  }

  @Maybe(JournalEntry, 'The entry that reversed this one.')
  undoneBy(): Promise<JournalEntry | null> {
    return this.other(this.seen.undoneBy);
  }

  private other(sequence: number | null): Promise<JournalEntry | null> {
    return oneOf(JournalEntry, sequence === null ? null : findEntry(this.seen.view, sequence));
  }
}

export const JournalEntryConnection = connectionOf('JournalEntry', JournalEntry);
