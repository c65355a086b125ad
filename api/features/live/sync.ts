import { isDeepStrictEqual } from 'node:util';
import { giveWay } from '../../kernel/host/turns';
import { requireBearerOrLimited } from '../../kernel/identity/caller';
import { encodeId } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { FULL_PAGE, weightOfRecords } from '../../kernel/reading/paging/record-weights';
import type { Reader } from '../../kernel/reading/reader';
import { LIMITS } from '../../kernel/rules/limits';
import type { RecordKind } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { findMark, NO_MARK } from '../../kernel/store/queries/entry-marks';
import { type Candidate, isBeyond, listChanged, listMade, type Place, type Span } from './changed';
import { type Bookmark, type Bookmarks, readCursor, requireSamePast, seatMark, writeCursor } from './cursor';
import { knownAt, shownAt } from './past-sight';

/** Records to look at for one reply, however few of them the viewer may know of. */
const MOST_SCANNED = 5_000;
const LARGEST_BATCH = 200;
const START: Place = { created: 0, id: '' };

export interface Changes {
  cursor: string;
  hasMore: boolean;
  removedIds: string[];
  campaigns: CampaignView[];
  records: { view: CampaignView; kind: RecordKind; local: string }[];
}

/**
 * Whether the viewer would have read it the same all through a span. To send it then would hint at a secret behind its
 * rolls or its links. Each moment counts, since the client may have been sent it, or told to drop it, at any of them.
 */
async function readsAlike(view: CampaignView, { id, moments }: Candidate, since: number): Promise<boolean> {
  if (moments === null) return false;
  const record = view.loadedRecord(id);
  const before = await shownAt(view, record, since);
  for (const moment of moments) if (!isDeepStrictEqual(await shownAt(view, record, moment), before)) return false;
  return true;
}

/** The next records of a span: first the older ones that it changed, and then those that it made. */
async function nextOf(view: CampaignView, span: Span, after: Place, limit: number): Promise<Candidate[]> {
  const changed = after.created > span.since ? [] : await listChanged(view.reader.db, span);
  const older = changed.filter((each) => isBeyond(each, after)).slice(0, limit);
  return older.length === limit
    ? older
    : [...older, ...(await listMade(view.reader.db, span, after, limit - older.length))];
}

/**
 * A record is sent only if it was known at the end of the span as well as now. So a client never holds what was unknown
 * at its cursor, and what was known there is all that can need removing.
 */
async function judge(view: CampaignView, { since, through }: Span, candidates: readonly Candidate[]) {
  const ids = candidates.map(({ id }) => id);
  const older = candidates.flatMap(({ id, created }) => (created <= since ? id : []));
  const [before, atEnd] = await Promise.all([knownAt(view, older, since), knownAt(view, ids, through), view.load(ids)]);
  async function verdictOn(candidate: Candidate): Promise<'SEND' | 'REMOVE' | null> {
    const { id, kind } = candidate;
    if (!atEnd.has(id) || view.known(kind, id) === null) return before.has(id) ? 'REMOVE' : null;
    return before.has(id) && (await readsAlike(view, candidate, since)) ? null : 'SEND';
  }
  return Promise.all(candidates.map(async (candidate) => ({ candidate, verdict: await verdictOn(candidate) })));
}

/** One reply of a sync. */
class Reply {
  readonly changes: Omit<Changes, 'cursor'> = { hasMore: false, removedIds: [], campaigns: [], records: [] };
  private scanned = 0;
  /** With the record that did not fit, if there was one. */
  private weight = 0;

  constructor(private readonly size: number) {}

  get isFull(): boolean {
    const { campaigns, records } = this.changes;
    const count = Math.max(campaigns.length, records.length);
    return count >= this.size || this.scanned >= MOST_SCANNED || this.weight > FULL_PAGE;
  }

  /** Returns how far it got. */
  async add(view: CampaignView, from: Bookmark): Promise<Bookmark> {
    let { after = START } = from.partly ?? {};
    const through = from.partly?.through ?? view.sequence;
    const mark = from.partly ? from.mark : await findMark(view.reader.db, view.id, through);
    const span = { campaignId: view.id, since: from.sequence, through, mark };
    const { campaigns, records, removedIds } = this.changes;
    const weights = weightOfRecords(view);
    campaigns.push(view);
    for (let limit = this.size - records.length + 1; ; limit = Math.min(limit * 2, LARGEST_BATCH)) {
      const batch = await nextOf(view, span, after, limit);
      const judged = await judge(view, span, batch);
      await weights.prepare(judged.flatMap(({ candidate, verdict }) => (verdict === 'SEND' ? candidate : [])));
      for (const { candidate, verdict } of judged) {
        const { id, kind, created } = candidate;
        if (verdict === 'SEND') this.weight += await weights.of(candidate);
        if (records.length >= this.size || (records.length > 0 && this.weight > FULL_PAGE))
          return { ...from, mark, partly: { through, after } };
        if (verdict === 'SEND') records.push({ view, kind, local: id });
        if (verdict === 'REMOVE') removedIds.push(view.globalId(kind, id));
        after = { created, id };
      }
      this.scanned += batch.length;
      if (batch.length < limit) return { sequence: through, seat: from.seat, mark };
      if (this.isFull) return { ...from, mark, partly: { through, after } };
      await giveWay(view.id);
    }
  }
}

/** All that changed for the caller since a cursor, in all their campaigns; without one, all that is in use. */
export async function changesSince(
  reader: Reader,
  server: string,
  since: string | null | undefined,
  size: number,
): Promise<Changes> {
  const issuer = { server, principal: requireBearerOrLimited(reader.caller).id, purpose: 'changes' as const };
  if (size < 1) refuse('BAD_USER_INPUT', 'first', 'first is at least 1.');
  if (size > LIMITS.pageSize)
    refuse('LIMIT_EXCEEDED', 'first', `A page holds at most ${LIMITS.pageSize}; ${size} were asked for.`);
  const given = readCursor(issuer, since, 'since') ?? new Map<string, Bookmark>();
  const views = await reader.everyCampaign();
  const seated = new Set(views.map(({ id }) => id));
  await requireSamePast(reader.db, new Map([...given].filter(([id]) => seated.has(id))), 'since');
  const reply = new Reply(size);
  const reached: Bookmarks = new Map();
  const kept = new Set<string>();
  for (const view of views) {
    const seat = seatMark(view.seat);
    const last = given.get(view.id);
    // From another seat or role the campaign looks different throughout, so it is dropped and sent anew.
    let bookmark = last?.seat === seat ? last : { sequence: 0, seat, mark: NO_MARK };
    if (bookmark === last) kept.add(view.id);
    if (bookmark.sequence < view.sequence && !reply.isFull) bookmark = await reply.add(view, bookmark);
    if (bookmark.sequence < view.sequence) reply.changes.hasMore = true;
    reached.set(view.id, bookmark);
  }
  const dropped = [...given.keys()].filter((id) => !kept.has(id)).map((id) => encodeId('campaign', id));
  return {
    ...reply.changes,
    removedIds: [...dropped, ...reply.changes.removedIds],
    cursor: writeCursor(issuer, reached),
  };
}
