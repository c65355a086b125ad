import { ArgsType, Ctx, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Optional } from '../../kernel/graphql/declare/input';
import { name } from '../../kernel/graphql/declare/kinds';
import { AddedField, MaybeQueryField, Repeatable } from '../../kernel/graphql/declare/output';
import { ArchiveArgs, oneOf, PageArgs, pageOf } from '../../kernel/graphql/declare/paging';
import { byId, findInCampaign, LookUp, LookUpArgs } from '../../kernel/graphql/look-up';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character } from '../../kernel/graphql/types/character';
import type { Page } from '../../kernel/reading/paging/pages';
import { pageOfRecords } from '../../kernel/reading/paging/record-lists';
import { ChangeSet } from '../live/changes';
import { findNote, hasTag, pageOfLinksBack, seeNote } from './reading';
import { Note, NoteConnection } from './types';

@ArgsType()
class NotesArgs extends ArchiveArgs {
  @Optional(name, 'Only those with this tag, whatever its case, spacing or accents.') tag?: string | null;
}

@Resolver(() => Campaign)
export class NoteFields {
  @MaybeQueryField(Note, byId('note'))
  @Repeatable()
  note(@LookUp() args: LookUpArgs, @Ctx() context: RequestContext): Promise<Note | null> {
    return oneOf(Note, findInCampaign(context, 'note', args, findNote));
  }

  @AddedField(NoteConnection, 'The notes that the caller may read, oldest first.')
  @Repeatable()
  notes(@Root() { view }: Campaign, @CheckedArgs(NotesArgs) args: NotesArgs): Promise<Page<Note>> {
    return pageOf(
      Note,
      pageOfRecords(view, 'note', args, args, (local) => {
        const seen = seeNote(view, local);
        return seen && (args.tag == null || hasTag(seen.note, args.tag)) ? seen : null;
      }),
    );
  }
}

const LINKS_BACK = 'The notes that link to it and that the caller may read, oldest first, without the archived.';

@Resolver(() => Note)
export class NoteLinksBack {
  @AddedField(NoteConnection, LINKS_BACK)
  linkedFrom(@Root() { seen }: Note, @CheckedArgs(PageArgs) args: PageArgs): Promise<Page<Note>> {
    return pageOf(Note, pageOfLinksBack(seen.view, seen.note.id, args));
  }
}

@Resolver(() => Character)
export class CharacterNotes {
  @AddedField(NoteConnection, LINKS_BACK)
  notes(@Root() { seen }: Character, @CheckedArgs(PageArgs) args: PageArgs): Promise<Page<Note>> {
    return pageOf(Note, pageOfLinksBack(seen.view, seen.local, args));
  }
}

@Resolver(() => ChangeSet)
export class ChangedNotes {
  @AddedField([Note], 'As they now are, archived ones too.')
  notes(@Root() changes: ChangeSet): Note[] {
    return changes.all(Note, seeNote);
  }
}
