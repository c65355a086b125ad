import { ArgsType, Int, Resolver, Root } from 'type-graphql';
import { CheckedArgs, Required } from '../../kernel/graphql/declare/input';
import { plain } from '../../kernel/graphql/declare/kinds';
import { AddedField, Costs, enumOf, Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { PageArgs, pageOf, TwoWayPageArgs } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import type { Page } from '../../kernel/reading/paging/pages';
import { type ChatService, escapeForChat } from '../chat-text/escape';
import { ChatText, ServiceArg } from '../chat-text/fields';
import { ChangeSet } from '../live/changes';
import { type Digest as Written, digestOf } from './digest';
import type { DigestFormat as Format } from './digest-formats';
import { pageOfPosts, seePost } from './reading';
import { Post, PostConnection, PostRoll } from './types';

const DigestFormat = enumOf<Format>('DigestFormat', 'How a digest is written.', {
  TEXT: 'Plain text.',
  MARKDOWN: 'CommonMark. For a chat, use `DISCORD` or `SLACK`.',
  HTML: 'A whole document, without scripts or links.',
  DISCORD: 'For Discord, where it mentions nobody and links nothing.',
  SLACK: 'For Slack, where it mentions nobody and links nothing.',
});

@ArgsType()
class DigestArgs extends PageArgs {
  @Required(plain(DigestFormat), 'How to write it.') format!: Format;
}

@Output('Posts as one document, for one reader.')
class Digest implements Written {
  @Field(String, 'The document, with users’ text escaped for its format.') text!: string;
  @Field(Int, 'How many posts it holds.') count!: number;
  @Maybe(String, 'Send it as `after` for the next digest; null until there has been a post.')
  cursor!: string | null;
  @Field(Boolean, 'Whether to ask again at once.') hasMore!: boolean;
}

@Resolver(() => Campaign)
export class PostFields {
  @AddedField(PostConnection, 'The posts that the caller may read, oldest first.')
  posts(@Root() { view }: Campaign, @CheckedArgs(TwoWayPageArgs) args: TwoWayPageArgs): Promise<Page<Post>> {
    return pageOf(Post, pageOfPosts(view, args));
  }

  @AddedField(Digest, 'A page of the posts that are new, edited or revealed since `after`, written out to be sent on.')
  @Costs(2_000)
  digest(@Root() { view }: Campaign, @CheckedArgs(DigestArgs) args: DigestArgs): Promise<Digest> {
    return digestOf(view, args.format, args);
  }
}

@Resolver(() => PostRoll)
export class PostRollChatText {
  @ChatText('The `text`')
  chatText(@Root() { text }: PostRoll, @ServiceArg() service: ChatService): string {
    return escapeForChat(service, text);
  }
}

@Resolver(() => ChangeSet)
export class ChangedPosts {
  @AddedField([Post], 'As they now are. Order them by `sequence`.')
  posts(@Root() changes: ChangeSet): Post[] {
    return changes.all(Post, seePost);
  }
}
