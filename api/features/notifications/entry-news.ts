import { findEntry } from '../../kernel/reading/journal/entries';
import { upgradedEntry } from '../../kernel/store/records/upgraded';
import type { RuleSystem } from '../../kernel/rules/system';
import { type EntryRow, RecordRow } from '../../kernel/store/tables/journal';
import { findPost } from '../posts/reading';
import type { Topic } from '../webhooks/tables';
import type { Notice } from './notice';
import type { Recipient } from './recipients';

type EntryTopic = Exclude<Topic, 'TURN'>;
type News = Pick<Notice, 'text' | 'confidential'> | null;

/** Never its words: a notification may show on a locked screen. */
async function whisperIn({ own, owner, audience }: Recipient, created: number): Promise<News> {
  const row = await own.reader.db.manager.findOneBy(RecordRow, { campaignId: own.id, kind: 'post', created });
  const post = row && (await findPost(own, row.id))?.post;
  if (!post?.whisperTo) return null;
  const isNamed = post.whisperTo.includes(own.seat.id);
  if (!isNamed && !(post.whisperTo.length === 0 && own.sight.gameMaster)) return null;
  // An integration that plays for a game master has only a player's eyes.
  const readsAsMember = owner.seat.scopes?.includes('PLAY_FOR_MEMBERS') && !own.sight.gameMaster;
  if (!readsAsMember && !(await findPost(owner, post.id))) return null;
  const author = (await own.member(post.author))?.name ?? 'Someone';
  return { text: `${author} whispers to you.`, confidential: audience !== own };
}

async function awardIn({ own, audience }: Recipient, sequence: number): Promise<News> {
  const events = (await (await findEntry(audience, sequence))?.events()) ?? [];
  const awards = events.filter(
    ({ type, actor, target }) => own.system.awardEvents?.includes(type) && (target ?? actor)?.player === own.seat.id,
  );
  return awards.length > 0 ? { text: awards.map(({ text }) => text).join(' '), confidential: false } : null;
}

async function postIn({ own }: Recipient, sequence: number): Promise<News> {
  return (await findEntry(own, sequence)) && { text: 'There are new posts.', confidential: false };
}

const NEWS = { WHISPER: whisperIn, AWARD: awardIn, POST: postIn };

/** What an entry may be news of, to someone. Most entries are of nothing, and cost no look-up. */
export function topicsOf(system: RuleSystem, row: EntryRow): EntryTopic[] {
  const topics = upgradedEntry(system, row).events.flatMap(({ type }): EntryTopic[] => {
    if (type === 'POST_WRITTEN') return ['WHISPER', 'POST'];
    if (type === 'POST_EDITED') return ['POST'];
    return system.awardEvents?.includes(type) ? ['AWARD'] : [];
  });
  return [...new Set(topics)];
}

/** Null unless the entry stands, is someone else's, and concerns the member. */
export async function entryNotice(recipient: Recipient, topic: EntryTopic, sequence: number): Promise<Notice | null> {
  const { own } = recipient;
  const entry = await own.reader.entries.load({ campaignId: own.id, id: sequence });
  if (entry?.undoneBy !== null || entry.author === own.seat.id) return null;
  const news = await NEWS[topic](recipient, sequence);
  return news && { ...news, topic, recipient, decisions: [], sequence };
}
