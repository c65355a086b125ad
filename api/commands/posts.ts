import { sequenceOf, notFound } from '../access/ids';
import { PLAYERS } from '../access/permission';
import { type PostDice, rewritePost, writePost } from '../rules/core/posts';
import { refuse } from '../rules/core/refusal';
import { MemberRow } from '../store/entities/campaigns';
import { EntryRow } from '../store/entities/journal';
import { atRecord } from './pipeline/aim';
import { command } from './pipeline/command';
import { bySelfOrCharacter, type MaybeInCharacter } from './pipeline/speaker';
import type { Table } from './pipeline/table';

interface NewPost extends MaybeInCharacter {
  text: string;
  whisperToIds?: string[] | null;
  dice?: PostDice[] | null;
  entryIds?: string[] | null;
}

async function listeners(table: Table, memberIds: readonly string[]): Promise<string[]> {
  const seats = await table.session.manager.findBy(MemberRow, { campaignId: table.campaignId, active: true });
  const ids = memberIds.map((memberId, index) => {
    const id = table.localId('member', memberId, `whisperToIds.${index}`);
    return seats.some((seat) => seat.id === id) ? id : notFound('member', `whisperToIds.${index}`);
  });
  return [...new Set(ids)];
}

/** Another's entry is answered as one that does not exist, since it may be hidden from the caller. */
async function citedEntries(table: Table, entryIds: readonly string[]): Promise<number[]> {
  const { campaignId, seat, session } = table;
  const cited = new Set<number>();
  for (const [index, entryId] of entryIds.entries()) {
    const field = `entryIds.${index}`;
    const sequence = sequenceOf(table.localId('entry', entryId, field));
    const entry = await session.manager.findOneBy(EntryRow, { campaignId, sequence });
    if (!entry || (entry.author !== seat.id && seat.role !== 'GAME_MASTER'))
      refuse('NOT_FOUND', field, 'You sent no such entry.');
    if (entry.rolls.length === 0) refuse('RULE_VIOLATION', field, `Entry ${sequence} has no rolls.`);
    cited.add(sequence);
  }
  return [...cited];
}

export const createPost = command<NewPost>()({
  name: 'createPost',
  ...bySelfOrCharacter,
  async run(table, { text, characterId, whisperToIds, dice, entryIds }) {
    const draft = {
      sequence: table.sequence,
      author: table.seat.id,
      character: characterId == null ? null : table.character({ characterId }).id,
      whisperTo: whisperToIds == null ? null : await listeners(table, whisperToIds),
      cites: await citedEntries(table, entryIds ?? []),
      text,
    };
    return { made: writePost(table.scene, draft, dice ?? []).id };
  },
});

export const updatePost = command<{ postId: string; text: string }>()({
  name: 'updatePost',
  allow: PLAYERS,
  aim: ({ postId }) => atRecord('post', postId, 'postId'),
  authorize(table, { postId }) {
    if (table.find('post', postId, 'postId').author !== table.seat.id)
      refuse('FORBIDDEN', 'postId', 'Only its author may edit a post.');
  },
  run(table, { postId, text }) {
    rewritePost(table.scene, table.find('post', postId, 'postId'), text);
  },
});
