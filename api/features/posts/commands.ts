import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, listOf, name, nested, prose } from '../../kernel/graphql/declare/kinds';
import { Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { ExpectedVersion, InCampaignInput, KeyedInput } from '../../kernel/graphql/types/inputs';
import { EntryPayload, subjectOf } from '../../kernel/graphql/types/payloads';
import { sequenceOf } from '../../kernel/identity/ids';
import { GAME_MASTERS, PLAYERS } from '../../kernel/identity/permission';
import { bySelfOrCharacter } from '../../kernel/pipeline/characters';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { campaignOwning, theRecord } from '../../kernel/pipeline/load-plan';
import { activeSeats } from '../../kernel/pipeline/seats';
import { refuse } from '../../kernel/rules/refusal';
import { EntryRow } from '../../kernel/store/tables/journal';
import { findPost } from './reading';
import { rewritePost, withdrawPost, writePost } from './rules';
import { MOST_ROLLS_IN_POST } from './stored';
import { Post } from './types';

/** Another's entry is answered as one that does not exist, since it may be hidden from the caller. */
async function citedEntries(context: CommandContext, entryIds: readonly string[]): Promise<number[]> {
  const { campaignId, seat, db } = context;
  const cited = new Set<number>();
  for (const [index, entryId] of entryIds.entries()) {
    const field = `entryIds.${index}`;
    const sequence = sequenceOf(context.localId('entry', entryId, field));
    const entry = await db.manager.findOneBy(EntryRow, { campaignId, sequence });
    if (!entry || (entry.author !== seat.id && seat.role !== 'GAME_MASTER'))
      refuse('NOT_FOUND', field, 'You sent no such entry.');
    if (entry.rolls.length === 0) refuse('RULE_VIOLATION', field, `Entry ${sequence} has no rolls.`);
    cited.add(sequence);
  }
  return [...cited];
}

@Output('With the post.')
class PostPayload extends EntryPayload {
  @Maybe(Post, 'The post as it now is; null if it has been undone, or the reply may not show it.')
  post(): Promise<Post | null> {
    return oneOf(Post, findPost(this.outcome.view, subjectOf(this.outcome)));
  }
}

@Input('Dice for the server to roll with a post.')
class PostDiceInput {
  @Required(name, 'As for `rollDice`, such as `3d6+2`.') notation!: string;
  @Optional(name, 'What the roll is for.') reason?: string | null;
}

const TEXT = 'Narration, with `"speech"`, `::possible actions::` and `[notes]`.';
const few = { most: MOST_ROLLS_IN_POST };

@Input('A new post.')
class NewPostInput extends InCampaignInput {
  @Required(prose, TEXT) text!: string;
  @Optional(id, 'The character that it speaks for.') characterId?: string | null;
  @Optional(listOf(id), 'Makes it a whisper to these members. Game masters read every whisper; `[]` is for them alone.')
  whisperToIds?: string[] | null;
  @Optional(listOf(nested(PostDiceInput), few), 'Rolled as it is posted.')
  dice?: PostDiceInput[] | null;
  @Optional(listOf(id, few), 'Entries whose rolls it shows, such as a check. A player may cite only their own.')
  entryIds?: string[] | null;
}

export const createPost = command({
  name: 'createPost',
  description: 'Posts to the table, or whispers, in any rule system.',
  input: NewPostInput,
  payload: PostPayload,
  ...bySelfOrCharacter,
  async run(context, { text, characterId, whisperToIds, dice, entryIds }) {
    const draft = {
      sequence: context.sequence,
      author: context.seat.id,
      character: characterId == null ? null : context.character({ characterId }).id,
      whisperTo: whisperToIds == null ? null : await activeSeats(context, whisperToIds, 'whisperToIds'),
      cites: await citedEntries(context, entryIds ?? []),
      text,
    };
    return { made: writePost(context.scene, draft, dice ?? []).id };
  },
});

@Input('A command on one post.')
class PostInput extends KeyedInput {
  @Required(id, 'The post.') postId!: string;
  @ExpectedVersion('post') expectedVersion?: number | null;
}

@Input('A post’s new text.')
class PostTextInput extends PostInput {
  @Required(prose, TEXT) text!: string;
}

export const updatePost = command({
  name: 'updatePost',
  description: 'Replaces the text of the caller’s own post. Its rolls and its readers stay.',
  input: PostTextInput,
  payload: PostPayload,
  allow: PLAYERS,
  loads: ({ postId }) => theRecord('post', postId, 'postId'),
  authorize(context, { postId }) {
    if (context.find('post', postId, 'postId').author !== context.seat.id)
      refuse('FORBIDDEN', 'postId', 'Only its author may edit a post.');
  },
  run(context, { postId, text }) {
    rewritePost(context.scene, context.find('post', postId, 'postId'), text);
  },
});

export const removePost = command({
  name: 'removePost',
  description:
    'Takes a post out of the story, edited or not. Its rolls stay in the journal, and an undo brings it back.',
  input: PostInput,
  payload: EntryPayload,
  allow: GAME_MASTERS,
  loads: ({ postId }) => ({
    ...campaignOwning('post', postId, 'postId'),
    targets: [{ kind: 'post', id: postId, field: 'postId', removed: true }],
  }),
  run(context, { postId }) {
    withdrawPost(context.scene, context.find('post', postId, 'postId'));
  },
});
