import { ID, Int } from 'type-graphql';
import { Node } from '../../kernel/graphql/declare/node';
import { connectionOf, Field, Maybe, Output, Repeatable } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character, Visibility } from '../../kernel/graphql/types/character';
import { Member, memberOf } from '../../kernel/graphql/types/member';
import { findCharacter } from '../../kernel/reading/records/characters';
import { findNote, keeps, linkedIds, type SeenNote } from './reading';

@Output('Something that a game master or a player wrote down.', { implements: Node })
export class Note {
  constructor(readonly seen: SeenNote) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.seen.view.globalId('note', this.seen.note.id);
  @Field(String, 'Its title.') readonly name = this.seen.note.name;
  @Field(String, 'Plain text.') readonly text = this.seen.note.text;
  @Field(Visibility, 'Who may read it, besides its `author` and those in `revealedTo`.') readonly visibility =
    this.seen.note.visibility;
  @Field(Boolean, 'An archived note is off the usual lists.') readonly archived = this.seen.note.archived;
  @Field(Int, 'Rises with every change.') readonly version = this.seen.view.versionOf(this.seen.note.id);
  @Field([String], 'In the order given.') readonly tags = this.seen.note.tags ?? [];

  @Maybe(Member, 'The player who wrote it. Null for a game master’s note.')
  @Repeatable()
  async author(): Promise<Member | null> {
    const { view, note } = this.seen;
    return note.author === undefined ? null : memberOf(view, note.author);
  }

  @Maybe([Member], 'The members to whom it was revealed by name. Null for all but its author and the game masters.')
  @Repeatable()
  async revealedTo(): Promise<Member[] | null> {
    const { view, note } = this.seen;
    if (!keeps(view.seat, note)) return null;
    return (await Promise.all((note.revealedTo ?? []).map((id) => memberOf(view, id)))).filter(
      (member) => member !== null,
    );
  }

  @Field([Character], 'The characters that it links to, as far as the caller may know of them.')
  @Repeatable()
  async characters(): Promise<Character[]> {
    const { view, note } = this.seen;
    const found = await Promise.all(linkedIds(note, 'character').map((id) => findCharacter(view, id)));
    return found.flatMap((seen) => (seen ? new Character(seen) : []));
  }

  @Field([Note], 'The notes that it links to, as far as the caller may read them.')
  @Repeatable()
  async linksTo(): Promise<Note[]> {
    const { view, note } = this.seen;
    const found = await Promise.all(linkedIds(note, 'note').map((id) => findNote(view, id)));
    return found.flatMap((seen) => (seen ? new Note(seen) : []));
  }

  @Field(Campaign, 'The campaign that it belongs to.')
  @Repeatable()
  campaign(): Campaign {
    return new Campaign(this.seen.view);
  }
}

export const NoteConnection = connectionOf('Note', Note);
