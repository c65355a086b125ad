import { isDeepStrictEqual } from 'node:util';
import { requireBearerOrLimited } from '../../kernel/identity/caller';
import { encodeId } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import type { Reader } from '../../kernel/reading/reader';
import { LIMITS } from '../../kernel/rules/limits';
import type { RecordKind } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { canMention, isChronological } from '../../kernel/rules/stored/record-kinds';
import { NO_MARK } from '../../kernel/store/queries/entry-marks';
import type { StoredRecord } from '../../kernel/store/records/stored-record';
import { upgraded } from '../../kernel/store/records/upgraded';
import { addMarks, type Bookmark, type Bookmarks, readCursor, requireSamePast, seatMark, writeCursor } from './cursor';
import { listChanged } from './look-ups';
import { knownAt, mentionsToldAt, rollsToldAt } from './past-sight';

/** Records to look at for one reply, however few of them the viewer may know of. */
const MOST_SCANNED = 5_000;
const BATCH = 200;

export interface Changes {
  cursor: string;
  hasMore: boolean;
  removedIds: string[];
  campaigns: CampaignView[];
  records: { view: CampaignView; kind: RecordKind; local: string }[];
}

/** Those that were not written, and that the viewer reads as before. To send one would hint at a secret behind its rolls or its links. */
async function readingAlike(view: CampaignView, rows: readonly StoredRecord[], since: number, through: number) {
  const alike = rows
    .filter(({ document: { kind }, created }) => (isChronological(kind) || canMention(kind)) && created <= since)
    .map(async (row) => {
      const then = await view.reader.revisions.load({ campaignId: view.id, id: row.id, sequence: since });
      if (then?.version !== row.version) return [];
      const record = upgraded(view.system, row);
      const [first, ...later] = await Promise.all(
        [...new Set([since, through, view.sequence])].map((at) =>
          Promise.all([rollsToldAt(view, record, at), mentionsToldAt(view, record, at)]),
        ),
      );
      return later.every((reading) => isDeepStrictEqual(reading, first)) ? row.id : [];
    });
  return new Set((await Promise.all(alike)).flat());
}

/**
 * One reply of a sync. A record is sent only if it was known at the end of the span as well as now. So a client never
 * holds what was unknown at its cursor, and what was known there is all that can need removing.
 */
class Reply {
  readonly changes: Omit<Changes, 'cursor'> = { hasMore: false, removedIds: [], campaigns: [], records: [] };
  private scanned = 0;

  constructor(private readonly size: number) {}

  get isFull(): boolean {
    const { campaigns, records } = this.changes;
    return Math.max(campaigns.length, records.length) >= this.size || this.scanned >= MOST_SCANNED;
  }

  /** Returns how far it got. */
  async add(view: CampaignView, from: Bookmark): Promise<Bookmark> {
    const since = from.sequence === 0 ? null : from.sequence;
    const { through = view.sequence } = from.partly ?? {};
    let { afterId = '' } = from.partly ?? {};
    this.changes.campaigns.push(view);
    do {
      const rows = await listChanged(view.reader.db, { campaignId: view.id, since, through, afterId }, BATCH);
      const ids = rows.map(({ id }) => id);
      for (const row of rows) view.keep(row);
      const [before, atEnd, alike] = await Promise.all([
        knownAt(view, since === null ? [] : ids, from.sequence),
        knownAt(view, ids, through),
        since === null ? new Set() : readingAlike(view, rows, since, through),
        view.load(ids),
      ]);
      for (const {
        id,
        document: { kind },
      } of rows) {
        if (this.changes.records.length >= this.size) return { ...from, mark: NO_MARK, partly: { through, afterId } };
        const known = atEnd.has(id) && view.known(kind, id) !== null;
        if (known && !(before.has(id) && alike.has(id))) this.changes.records.push({ view, kind, local: id });
        if (!known && before.has(id)) this.changes.removedIds.push(view.globalId(kind, id));
        afterId = id;
      }
      this.scanned += rows.length;
      if (rows.length < BATCH) return { sequence: through, seat: from.seat, mark: NO_MARK };
    } while (!this.isFull);
    return { ...from, mark: NO_MARK, partly: { through, afterId } };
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
  await addMarks(reader.db, reached);
  const dropped = [...given.keys()].filter((id) => !kept.has(id)).map((id) => encodeId('campaign', id));
  return {
    ...reply.changes,
    removedIds: [...dropped, ...reply.changes.removedIds],
    cursor: writeCursor(issuer, reached),
  };
}
