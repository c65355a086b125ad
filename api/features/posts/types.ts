import { ID, Int } from 'type-graphql';
import { Node } from '../../kernel/graphql/declare/node';
import { connectionOf, enumOf, Field, Maybe, OnRequest, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Character } from '../../kernel/graphql/types/character';
import { JournalEntry } from '../../kernel/graphql/types/entry';
import { Member, memberOf } from '../../kernel/graphql/types/member';
import { ExplainedRoll } from '../../kernel/graphql/types/rolls';
import { findCharacter } from '../../kernel/reading/records/characters';
import { type Part, type PartKind, readMarkup } from './markup';
import { entriesOf, rollsOf, type SeenPost, type SeenPostRoll, timeOf } from './reading';

const PostPartKind = enumOf<PartKind>('PostPartKind', 'What the marks around a part of a post make it.', {
  NARRATION: 'Unmarked: what happens, and what a character does.',
  SPEECH: 'In quotes: what is said aloud.',
  POSSIBLE_ACTION: 'Between double colons: what a character would do, depending on how things turn out.',
  NOTE: 'In square brackets: a remark to or from the game master. Whoever reads the post reads it.',
});

@Output('A stretch of a post.')
class PostPart implements Part {
  @Field(PostPartKind, 'How it was marked.') kind!: PartKind;
  @Field(String, 'Plain text, without the marks.') text!: string;
  @Field(String, 'What sets it apart from the part before: nothing, a space, or one or two line feeds.')
  gap!: Part['gap'];
}

@Output('A roll that a post carries. It is read from the journal, never from the text.')
export class PostRoll implements SeenPostRoll {
  @Field(Int, 'Of the journal entry that holds it.') sequence!: number;
  @Field(String, 'As the journal tells it.') text!: string;
  @Field([ExplainedRoll], 'The throws, with their arithmetic.') dice!: ExplainedRoll[];
  @Field(Boolean, 'Whether its entry has since been undone.') undone!: boolean;
}

@Output('A turn of play in writing.', { implements: Node })
export class Post {
  constructor(private readonly seen: SeenPost) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.seen.view.globalId('post', this.seen.post.id);
  @Field(Int, 'Of the journal entry that made it.') readonly sequence = this.seen.post.sequence;
  @Field(String, 'As it was typed.') readonly text = this.seen.post.text;
  @Field(Boolean, 'Whether its author has rewritten it.') readonly edited = this.seen.post.edited;
  @Field(Int, 'Rises with every change.') readonly version = this.seen.view.versionOf(this.seen.post.id);

  @Field(Date, 'When it was first posted.')
  at(): Promise<Date> {
    return timeOf(this.seen);
  }

  @Field([PostPart], 'The text, read by its marks.')
  parts(): Part[] {
    return readMarkup(this.seen.post.text);
  }

  @Field([PostRoll], 'Those that the caller may see: of the entries that it cites, and then its own.')
  rolls(): Promise<SeenPostRoll[]> {
    return rollsOf(this.seen);
  }

  @OnRequest()
  @Field([JournalEntry], 'Those that the caller may see: the entries that it cites, and then the one that made it.')
  async entries(): Promise<JournalEntry[]> {
    return (await entriesOf(this.seen)).map((entry) => new JournalEntry(entry));
  }

  @Maybe(Member, 'Who wrote it.')
  author(): Promise<Member | null> {
    return memberOf(this.seen.view, this.seen.post.author);
  }

  @Maybe(Character, 'Who it speaks for.')
  character(): Promise<Character | null> {
    const { view, post } = this.seen;
    return oneOf(Character, post.character === null ? null : findCharacter(view, post.character));
  }

  @Maybe([Member], 'Who reads a whisper, besides its author and the game masters. Null for an open post.')
  async whisperTo(): Promise<Member[] | null> {
    const { view, post } = this.seen;
    if (post.whisperTo === null) return null;
    return (await Promise.all(post.whisperTo.map((id) => memberOf(view, id)))).filter((member) => member !== null);
  }

  @Field(Campaign, 'The campaign that it belongs to.')
  campaign(): Campaign {
    return new Campaign(this.seen.view);
  }
}

export const PostConnection = connectionOf('Post', Post);
