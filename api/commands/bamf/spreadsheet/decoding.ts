import iconv from 'iconv-lite';
import { refuse } from '../../../rules/core/refusal';

const WORKBOOKS = [Buffer.from('PK\x03\x04', 'latin1'), Buffer.from('d0cf11e0', 'hex')];

/** Without a byte-order mark, UTF-16 shows by the zero half of each ASCII letter. */
function encodingOf(bytes: Buffer): string {
  const start = bytes.subarray(0, 4).toString('hex');
  if (start === 'fffe0000' || start === '0000feff') return 'utf-32';
  if (start.startsWith('fffe') || start.startsWith('feff')) return 'utf-16';
  const sample = bytes.subarray(0, 200);
  if (sample.filter((byte) => byte === 0).length > sample.length / 4) return 'utf-16';
  const isUtf8 = start.startsWith('efbbbf') || Buffer.from(bytes.toString()).equals(bytes);
  return isUtf8 ? 'utf-8' : 'windows-1252';
}

/** The text of a file as a spreadsheet program saved it. */
export function decode(bytes: Buffer, field: string): string {
  if (WORKBOOKS.some((magic) => bytes.subarray(0, magic.length).equals(magic)))
    refuse('BAD_USER_INPUT', field, 'This is a workbook or an archive, not CSV. Save the sheet as CSV, and send that.');
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-16' && bytes.length % 2 === 1)
    refuse('BAD_USER_INPUT', field, 'The file is cut off in the middle of a letter.');
  return iconv.decode(bytes, encoding);
}
