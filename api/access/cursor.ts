import { createHash } from 'node:crypto';
import { refuse } from '../rules/core/refusal';
import type { Seat } from '../store/command-load';

/** How far a client has got in one campaign. */
export interface Bookmark {
  sequence: number;
  /** Of the seat that it was read from: another sees other things. */
  seat: string;
  /** Where a reply stopped short: the span's end, and the last record sent. */
  partly?: { through: number; afterId: string };
}

export type Bookmarks = Map<string, Bookmark>;

/** Whose cursor it is, and for what. */
export interface Issuer {
  server: string;
  principal: string;
  purpose: 'changes' | 'feed';
}

const BOOKMARK = /^([0-9a-z]{16}):(\d{1,10}):([\w-]{4})(?::(\d{1,10}):([0-9a-z]{0,40}))?$/;

const digest = (text: string, length: number) => createHash('sha256').update(text).digest('base64url').slice(0, length);

export const seatMark = ({ id, role }: Seat): string => digest(`${id} ${role}`, 4);

export function writeCursor({ server, principal, purpose }: Issuer, bookmarks: Bookmarks): string {
  const body = [...bookmarks]
    .map(([campaign, { sequence, seat, partly }]) =>
      [campaign, sequence, seat, ...(partly ? [partly.through, partly.afterId] : [])].join(':'),
    )
    .join();
  return Buffer.from([server, digest(`${purpose} ${principal} ${body}`, 8), body].join(' ')).toString('base64url');
}

function refuseCursor(field: string, cause: string): never {
  refuse('BAD_USER_INPUT', field, `This cursor ${cause}. Drop what you have stored, and sync afresh without one.`);
}

export function readCursor(issuer: Issuer, cursor: string | null | undefined, field: string): Bookmarks | null {
  if (cursor == null) return null;
  const [server = '', , body = ''] = Buffer.from(cursor, 'base64url').toString().split(' ');
  if (/^[0-9a-f]{12}$/.test(server) && server !== issuer.server)
    refuseCursor(field, 'is from another server, or from before this one was restored from a backup');
  const bookmarks: Bookmarks = new Map();
  for (const part of body.split(',')) {
    const [, campaign, sequence, seat = '', through, afterId = ''] = BOOKMARK.exec(part) ?? [];
    if (campaign)
      bookmarks.set(campaign, {
        sequence: Number(sequence),
        seat,
        ...(through && { partly: { through: Number(through), afterId } }),
      });
  }
  if (writeCursor(issuer, bookmarks) !== cursor)
    refuseCursor(field, `is damaged, or is not one that \`${issuer.purpose}\` gave this caller`);
  return bookmarks;
}

export function requireNotAhead({ sequence, partly }: Bookmark, latest: number, field: string): void {
  if ((partly?.through ?? sequence) > latest)
    refuseCursor(field, 'is from the future: it is past the end of a campaign’s journal');
}
