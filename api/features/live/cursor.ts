import { createHash } from 'node:crypto';
import { refuseCursor, refuseLostCursor } from '../../kernel/reading/paging/pages';
import type { Seat } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { findMarks, NO_MARK } from '../../kernel/store/queries/entry-marks';
import type { Place } from './changed';

/** How far a client has got in one campaign. */
export interface Bookmark {
  sequence: number;
  /** Of the seat that it was read from: another sees other things. */
  seat: string;
  /** Of the last entry that it reaches. */
  mark: string;
  /** Where a reply stopped short: the span's end, and the last record sent. */
  partly?: { through: number; after: Place };
}

export type Bookmarks = Map<string, Bookmark>;

/** Whose cursor it is, and for what. */
interface Issuer {
  server: string;
  principal: string;
  purpose: 'changes' | 'feed';
}

const BOOKMARK = /^([0-9a-z]{16}):(\d{1,10}):([\w-]{4}):([0-9a-f]{0,8})(?::(\d{1,10}):(\d{1,10}):([0-9a-z]{0,40}))?$/;

const digest = (text: string, length: number) => createHash('sha256').update(text).digest('base64url').slice(0, length);

export const seatMark = ({ id, role }: Seat): string => digest(`${id} ${role}`, 4);

export function writeCursor({ server, principal, purpose }: Issuer, bookmarks: Bookmarks): string {
  const body = [...bookmarks]
    .map(([campaign, { sequence, seat, mark, partly }]) =>
      [campaign, sequence, seat, mark, ...(partly ? [partly.through, partly.after.created, partly.after.id] : [])].join(
        ':',
      ),
    )
    .join();
  return Buffer.from([server, digest(`${purpose} ${principal} ${body}`, 8), body].join(' ')).toString('base64url');
}

export function readCursor(issuer: Issuer, cursor: string | null | undefined, field: string): Bookmarks | null {
  if (cursor == null) return null;
  const [server = '', , body = ''] = Buffer.from(cursor, 'base64url').toString().split(' ');
  if (/^[0-9a-f]{12}$/.test(server) && server !== issuer.server)
    refuseCursor(field, 'is from another server, or from before this one was restored from a backup');
  const bookmarks: Bookmarks = new Map();
  for (const part of body.split(',')) {
    const [, campaign, sequence, seat = '', mark = '', through, created, id = ''] = BOOKMARK.exec(part) ?? [];
    if (campaign)
      bookmarks.set(campaign, {
        sequence: Number(sequence),
        seat,
        mark,
        ...(through && { partly: { through: Number(through), after: { created: Number(created), id } } }),
      });
  }
  if (writeCursor(issuer, bookmarks) !== cursor)
    refuseCursor(
      field,
      `is damaged, is from an earlier version, or is not one that \`${issuer.purpose}\` gave this caller`,
    );
  return bookmarks;
}

function marksNow(db: Db, bookmarks: readonly [string, Bookmark][]): Promise<string[]> {
  return findMarks(
    db,
    bookmarks.map(([campaignId, { sequence, partly }]) => ({ campaignId, sequence: partly?.through ?? sequence })),
  );
}

/** Refuses bookmarks unless each journal still has the very entry that its bookmark reached. */
export async function requireSamePast(db: Db, bookmarks: Bookmarks, field: string): Promise<void> {
  const given = [...bookmarks];
  const marks = await marksNow(db, given);
  if (given.some(([, { mark }], index) => mark !== marks[index])) refuseLostCursor(field);
}

/** Gives its mark to each bookmark that has none yet. */
export async function addMarks(db: Db, bookmarks: Bookmarks): Promise<void> {
  const unmarked = [...bookmarks].filter(([, { mark }]) => mark === NO_MARK);
  const marks = await marksNow(db, unmarked);
  for (const [index, [, bookmark]] of unmarked.entries()) bookmark.mark = marks[index] ?? NO_MARK;
}
