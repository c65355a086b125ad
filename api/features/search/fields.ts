import { ArgsType, Int, Resolver, Root } from 'type-graphql';
import { CheckedArgs, Optional } from '../../kernel/graphql/declare/input';
import { id, listOf, name, plain, searchText } from '../../kernel/graphql/declare/kinds';
import { AddedField, connectionOf, Costs, enumOf, Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { CostsEach, PageArgs, pageOf } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { JournalEntry } from '../../kernel/graphql/types/entry';
import { decodeId, notFound } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import type { Page } from '../../kernel/reading/paging/pages';
import { findCharacter } from '../../kernel/reading/records/characters';
import { refuse } from '../../kernel/rules/refusal';
import { Note } from '../notes/types';
import { Post } from '../posts/types';
import type { Criteria } from './criteria';
import type { Hit } from './hits';
import type { SearchKind as Kind } from './lexemes';
import { pageOfSearch } from './pages';
import { termsOf } from './words';

const SearchKind = enumOf<Kind>('SearchKind', 'What a search can find.', {
  NOTE: 'A note, by its title, text and tags.',
  POST: 'A post, by its text.',
  ENTRY: 'A journal entry, by the text of one of its events.',
});

const KINDS = { note: 'NOTE', post: 'POST', entry: 'ENTRY' } as const;

@Output('Something that a search found.')
class SearchHit {
  constructor(private readonly hit: Hit) {}

  @Field(SearchKind, 'Which of `note`, `post` and `entry` it has.') readonly kind = KINDS[this.hit.found.kind];
  @Field(Int, 'Of the entry, or of the one that made the note or the post.') readonly sequence = this.hit.sequence;
  @Field(Date, 'When that entry was written.') readonly at = this.hit.at;
  @Field(String, 'One line of plain text: the event, or an excerpt near the first word that was found.')
  readonly text = this.hit.text;
  @Field(Boolean, 'Whether it is an entry that has been undone.')
  readonly undone = this.hit.found.kind === 'entry' && this.hit.found.undoneBy !== null;

  @Maybe(Note, 'If it is a note.')
  note(): Note | null {
    const { view, found } = this.hit;
    return found.kind === 'note' ? new Note({ view, note: found }) : null;
  }

  @Maybe(Post, 'If it is a post.')
  post(): Post | null {
    const { view, found } = this.hit;
    return found.kind === 'post' ? new Post({ view, post: found }) : null;
  }

  @Maybe(JournalEntry, 'If it is an entry.')
  entry(): JournalEntry | null {
    const { found } = this.hit;
    return found.kind === 'entry' ? new JournalEntry(found) : null;
  }
}

@ArgsType()
class SearchArgs extends PageArgs {
  @Optional(searchText, 'Words that must all be there, whatever their case or accents. Three letters may begin a word.')
  text?: string | null;
  @Optional(listOf(plain(SearchKind), { least: 1 }), 'Only these kinds.') kinds?: Kind[] | null;
  @Optional(
    id,
    'Only notes that link to this character, posts in its name, and events that it is the actor or target of.',
  )
  characterId?: string | null;
  @Optional(name, 'Only notes with this tag.') tag?: string | null;
  @Optional(plain(Date), 'Only what was written at this time or later.') from?: Date | null;
  @Optional(plain(Date), 'Only what was written before this time.') until?: Date | null;
}

async function knownCharacter(view: CampaignView, characterId: string): Promise<string> {
  const address = decodeId('character', characterId);
  const seen = address?.owner === view.id ? await findCharacter(view, address.local) : null;
  return seen?.local ?? notFound('character', 'characterId');
}

async function criteriaOf(view: CampaignView, args: SearchArgs): Promise<Criteria> {
  const { text, kinds, characterId, tag = null, from = null, until = null } = args;
  const terms = termsOf(text ?? '');
  if (terms.length === 0 && text?.trim()) refuse('BAD_USER_INPUT', 'text', 'There is no word in that to look for.');
  const character = characterId == null ? null : await knownCharacter(view, characterId);
  return { terms, kinds: kinds ? [...new Set(kinds)] : null, character, tag, from, until };
}

@Resolver(() => Campaign)
export class SearchFields {
  @Costs(10_000)
  @AddedField(
    connectionOf('SearchHit', SearchHit),
    'Notes, posts and journal entries as the caller reads them, newest first.',
  )
  @CostsEach(100)
  async search(@Root() { view }: Campaign, @CheckedArgs(SearchArgs) args: SearchArgs): Promise<Page<SearchHit>> {
    return pageOf(SearchHit, pageOfSearch(view, await criteriaOf(view, args), args));
  }
}
