import { LessThan } from 'typeorm';
import type { CampaignSnapshot } from '../../kernel/delivery/campaign-snapshot';
import type { Subscriber } from '../../kernel/delivery/subscriber';
import { notFound, requireId } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { seeEntries, type SeenEntry } from '../../kernel/reading/journal/entries';
import { refuseLostCursor } from '../../kernel/reading/paging/pages';
import { refuse } from '../../kernel/rules/refusal';
import { findMark, markOf, NO_MARK } from '../../kernel/store/queries/entry-marks';
import { CampaignRow } from '../../kernel/store/tables/campaigns';
import { addMarks, type Bookmark, type Bookmarks, readCursor, requireSamePast, seatMark, writeCursor } from './cursor';
import { findJoining } from './look-ups';
import { knownAt } from './past-sight';

type Position = Pick<Bookmark, 'sequence' | 'mark'>;

/**
 * One page of what follows a position, hidden entries too. If more is left, the campaign is put back in line. `lost` is
 * called if the database has been taken back to before that position, which may happen while a subscription runs.
 */
async function* pageAfter(
  subscriber: Subscriber,
  campaignId: string,
  { sequence: position, mark }: Position,
  lost: () => never,
): AsyncGenerator<SeenEntry> {
  const snapshot = subscriber.snapshotOf(campaignId);
  if (snapshot && position > snapshot.sequence) lost();
  const view = snapshot && position < snapshot.sequence ? snapshot.viewOf(subscriber.bearer, position) : null;
  if (!snapshot || !view) return;
  const rows = await snapshot.entriesFrom(position);
  if (rows[0]?.sequence === position && markOf(rows[0]) !== mark) lost();
  const entries = await seeEntries(
    view,
    rows.filter(({ sequence }) => sequence > position),
  );
  if ((entries.at(-1)?.sequence ?? snapshot.sequence) < snapshot.sequence) subscriber.markChanged(campaignId);
  const held = snapshot.seatOf(subscriber.bearer);
  for (const entry of entries) {
    // A reader who lags may lose their seat in the middle of a page.
    const seat = subscriber.snapshotOf(campaignId)?.seatOf(subscriber.bearer);
    if (seat?.id !== held?.id || seat?.role !== held?.role) return;
    yield entry;
  }
}

const AFRESH = 'Drop what you have stored, and sync afresh.';

function refuseLostSequence(): never {
  const message = `That entry is from a future that was lost when the database was taken back. ${AFRESH}`;
  refuse('BAD_USER_INPUT', 'afterSequence', message);
}

export interface JournalStart {
  afterSequence?: number | null;
  afterAt?: Date | null;
}

/** Every entry of one campaign that the bearer may see, in order and once. */
export async function* journalOf(
  subscriber: Subscriber,
  id: string,
  { afterSequence, afterAt }: JournalStart,
): AsyncGenerator<SeenEntry> {
  const campaignId = requireId('campaign', id, 'campaignId').owner;
  const seated = () =>
    (subscriber.snapshotOf(campaignId)?.seatOf(subscriber.bearer) && subscriber.snapshotOf(campaignId)) ??
    notFound('campaign', 'campaignId');
  await subscriber.follow([campaignId]);
  if (subscriber.closed) return;
  const latest = seated().sequence;
  const sequence = afterSequence ?? latest;
  if (sequence < 0) refuse('BAD_USER_INPUT', 'afterSequence', 'afterSequence cannot be negative.');
  if (afterAt && afterSequence == null) refuse('BAD_USER_INPUT', 'afterAt', 'afterAt goes with afterSequence.');
  if (sequence > latest) {
    const message = `The journal ends at entry ${latest}, so ${sequence} is from the future or from another server. ${AFRESH}`;
    refuse('BAD_USER_INPUT', 'afterSequence', message);
  }
  const { database } = subscriber.hub.runtime;
  const reused = { id: campaignId, restoredSequence: LessThan(sequence) };
  if (afterSequence && !afterAt && (await database.manager.existsBy(CampaignRow, reused))) {
    const message = `This campaign was restored to an earlier entry, so ${sequence} may be from a future that was lost. Send that entry's \`at\` as afterAt too. If you lack it, drop what you have stored, and start from the journal's last entry.`;
    refuse('BAD_USER_INPUT', 'afterSequence', message);
  }
  const mark = await findMark(database, campaignId, sequence);
  if (afterAt && markOf({ at: afterAt }) !== mark) refuseLostSequence();
  let position: Position = { sequence, mark };
  for await (const moved of subscriber.changes()) {
    seated();
    for await (const entry of pageAfter(subscriber, moved, position, refuseLostSequence)) {
      position = { sequence: entry.sequence, mark: markOf(entry) };
      if (entry.visible) yield entry;
    }
  }
}

export interface FeedItem {
  cursor(): string;
  view: CampaignView | null;
  entry: SeenEntry | null;
}

/** Whether the entries after a position wrote something that the bearer knew of before them, or knows of after. */
async function altersKnown(subscriber: Subscriber, snapshot: CampaignSnapshot, position: number): Promise<boolean> {
  const view = snapshot.viewOf(subscriber.bearer, position);
  if (!view) return false;
  const ids = await snapshot.writtenAfter(position);
  const known = await Promise.all([position, snapshot.sequence].map((sequence) => knownAt(view, ids, sequence)));
  return known.some(({ size }) => size > 0);
}

/**
 * Likewise for all the bearer's campaigns. One that they join later is followed from where they joined. An item without
 * an entry stands for a change that a sync would show and no entry tells of, such as the hiding of a character.
 */
export async function* feedOf(subscriber: Subscriber, after: string | null | undefined): AsyncGenerator<FeedItem> {
  const issuer = { server: subscriber.hub.serverId, principal: subscriber.bearer.id, purpose: 'feed' as const };
  const given = readCursor(issuer, after, 'after');
  await subscriber.followAll();
  const { database } = subscriber.hub.runtime;
  const bookmarks: Bookmarks = new Map();
  for (const view of subscriber.campaignIds.flatMap((id) => subscriber.viewOf(id) ?? [])) {
    const bookmark = given ? given.get(view.id) : { sequence: view.sequence, seat: seatMark(view.seat), mark: NO_MARK };
    if (bookmark) bookmarks.set(view.id, bookmark);
  }
  await (given ? requireSamePast(database, bookmarks, 'after') : addMarks(database, bookmarks));
  // An item has been sent by the time that the bookmarks move on.
  const cursor = () => writeCursor(issuer, bookmarks);
  const bare = { cursor, view: null, entry: null };
  yield bare;
  /** For each campaign, the position since which every entry has been hidden. */
  const quietSince = new Map<string, number>();

  for await (const campaignId of subscriber.changes()) {
    const snapshot = subscriber.snapshotOf(campaignId);
    const seat = snapshot?.seatOf(subscriber.bearer);
    if (!snapshot || !seat) {
      quietSince.delete(campaignId);
      if (bookmarks.delete(campaignId)) yield bare;
      continue;
    }
    let bookmark = bookmarks.get(campaignId);
    if (!bookmark) {
      const joining = await findJoining(database, campaignId, seat.id, snapshot.sequence);
      bookmark = { sequence: joining - 1, seat: seatMark(seat), mark: NO_MARK };
      await addMarks(database, bookmarks.set(campaignId, bookmark));
    }
    for await (const entry of pageAfter(subscriber, campaignId, bookmark, () => refuseLostCursor('after'))) {
      if (entry.visible) quietSince.delete(campaignId);
      else if (!quietSince.has(campaignId)) quietSince.set(campaignId, bookmark.sequence);
      bookmark.sequence = entry.sequence;
      bookmark.mark = markOf(entry);
      if (entry.visible) yield { cursor, view: entry.view, entry };
    }
    const since = quietSince.get(campaignId);
    if (since === undefined || bookmark.sequence !== snapshot.sequence) continue;
    quietSince.delete(campaignId);
    if (await altersKnown(subscriber, snapshot, since)) yield bare;
  }
}
