import { REQUEST_LIMITS } from '../../rules/limits';
import { Overrun, type Work } from '../limits/work';

/** About a millisecond of `JSON.stringify`. */
const PIECE_CHARACTERS = 128 * 1024;
const CHARACTERS_A_POINT = 100;
const SCALAR_CHARACTERS = 8;

/** The JSON of the data that were too large to write in one go. */
const written = new WeakMap<object, string>();

/** Roughly what is left of some characters once a value is written. It stops counting below zero. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string') return room - value.length;
  if (!isBranch(value)) return room - SCALAR_CHARACTERS;
  let left = room - SCALAR_CHARACTERS;
  if (Array.isArray(value)) for (let at = 0; at < value.length && left >= 0; at++) left = roomAfter(value[at], left);
  else for (const key in value) if ((left = roomAfter(value[key], left - key.length)) < 0) break;
  return left;
}

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function* piecesOf(value: unknown): Generator<string> {
  if (!isBranch(value) || roomAfter(value, PIECE_CHARACTERS) >= 0) {
    yield JSON.stringify(value);
    return;
  }
  const isList = Array.isArray(value);
  let before = isList ? '[' : '{';
  for (const [key, each] of Object.entries(value)) {
    yield isList ? before : `${before}${JSON.stringify(key)}:`;
    yield* piecesOf(each);
    before = ',';
  }
  yield isList ? ']' : '}';
}

/** About a piece's worth of text; empty at the end. */
function nextText(pieces: Iterator<string>): string {
  const taken: string[] = [];
  for (let length = 0, piece; length < PIECE_CHARACTERS && !(piece = pieces.next()).done; length += piece.value.length)
    taken.push(piece.value);
  return taken.join('');
}

async function write(data: object, work: Work): Promise<void> {
  const most = REQUEST_LIMITS.replyBytes;
  const pieces = piecesOf(data);
  const next = () => work.step(PIECE_CHARACTERS / CHARACTERS_A_POINT, () => nextText(pieces));
  let [text, bytes] = ['', 0];
  for (let more = await next(); more !== ''; more = await next()) {
    text += more;
    bytes += Buffer.byteLength(more);
    if (bytes > most) throw new Overrun(`A reply takes at most ${most} bytes.`);
  }
  written.set(data, text);
  work.holdReply(bytes);
}

/** Holds large data to the limit on bytes, and writes their JSON in the request's turns. */
export const writeIfLarge = ({ data }: { data?: object | null }, work: Work): Promise<void> | undefined =>
  data && roomAfter(data, PIECE_CHARACTERS) < 0 ? write(data, work) : undefined;

export const writtenText = (data: object | null | undefined): string | undefined =>
  data ? written.get(data) : undefined;

/** The JSON of a reply, with its errors first. */
export function replyText({
  errors,
  data,
}: {
  errors?: readonly unknown[] | undefined;
  data?: object | null | undefined;
}): string {
  const text = writtenText(data);
  if (text === undefined) return `${JSON.stringify({ errors, data })}\n`;
  return `{${errors ? `"errors":${JSON.stringify(errors)},` : ''}"data":${text}}\n`;
}
