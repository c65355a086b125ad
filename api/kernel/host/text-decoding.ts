import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import type * as Detector from 'jschardet';
import { groupBy } from '../rules/grouping';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-32'];
const WIDE_UNICODE = ['utf-16-le', 'utf-16-be', 'utf-32-le', 'utf-32-be'];

/** What spreadsheets save CSV in, on Windows, on a Mac and "for MS-DOS". The commonest come first. */
const CODE_PAGES = [
  ...['windows-1252', 'macroman', 'cp850', 'windows-1250', 'windows-1251', 'cp932', 'gb18030', 'big5', 'cp949'],
  ...['windows-1254', 'windows-1253', 'windows-1255', 'windows-1256', 'windows-1257', 'cp874', 'cp852', 'ibm866'],
];

/** A verdict for the commonest code page needs half the usual lead, and one for the Mac's old one twice that lead. */
const TRUST: Partial<Record<string, number>> = { 'windows-1252': 2, macroman: 0.5 };

/** The detector leaves out a code page of which it knows nothing, for or against. */
const LEAST_CONFIDENCE = 0.001;
/** Its confidence in UTF-8 when nothing fits. */
const NO_MATCH = 0.1;

/** Enough to tell one form of Unicode from another, and too few to reach any text that a user wrote. */
const SAMPLE_BYTES = 64;

/** Refuses a file that is not text, in the reader's own words. */
type NotText = () => never;

/** Its models take 25 MB for good, so it is loaded only for a file that needs it. */
const loadDetector = () => createRequire(__filename)('jschardet') as typeof Detector;

const isPlainUtf8 = (bytes: Uint8Array): boolean =>
  isUtf8(bytes) && bytes.every((byte) => byte >= 0x20 || '\t\n\r'.includes(String.fromCharCode(byte)));

/** The detector's candidates, the likeliest first. There are none for bytes that are no text. */
function candidatesFor(bytes: Uint8Array, includeEncodings: string[], maxBytes: number) {
  if (isPlainUtf8(bytes.subarray(0, maxBytes))) return [{ encoding: 'utf-8', confidence: 1 }];
  const { chardet } = loadDetector();
  const options = { includeEncodings, maxBytes, noMatchEncoding: 'utf-8', ignoreThreshold: true };
  return chardet.detectAll(bytes, options).flatMap(({ encoding, confidence }) =>
    // The decoder has no name for UTF-8 with a byte order mark, and a stream may not stay ASCII.
    encoding ? { encoding: encoding.toLowerCase().replace(/^(ascii|utf-8-sig)$/, 'utf-8'), confidence } : [],
  );
}

export const isEncoding = (name: string): boolean => iconv.encodingExists(name);

export interface Reading {
  text: string;
  encoding: string;
}

/**
 * The bytes outside ASCII, each run once and with the letters beside it. In a whole sheet the detector would score mostly
 * headings and figures, which all code pages share. Zeros mean wide Unicode or no text, and either is judged whole.
 */
function sampleOf(bytes: Buffer): Buffer {
  if (bytes.includes(0)) return bytes;
  const runs = new Set(bytes.toString('latin1').match(/[A-Za-z]?[\x80-\xff]+[@-~]?/g));
  return Buffer.from(`${[...runs].join('\n')}\n`, 'latin1');
}

/**
 * The share of the best confidence from which another reading is a rival. A longer sample is better evidence. The figures
 * are fitted to short rows in many languages.
 */
const rivalShare = (encoding: string, sample: Buffer): number =>
  Math.min(Math.max(0.155, sample.length / 60), 0.4) * (TRUST[encoding] ?? 1);

/**
 * The text or, if the detector is unsure, each text that the bytes may mean, the likeliest first. Bytes that the encoding does
 * not allow come out as U+FFFD.
 */
export function decodeText(bytes: Buffer, named: string | null | undefined, notText: NotText): [Reading, ...Reading[]] {
  const readAs = (encoding: string) => ({ text: iconv.decode(bytes, encoding), encoding });
  if (named != null) return [readAs(named)];
  const sample = sampleOf(bytes);
  const scored = candidatesFor(sample, [...UNICODE, ...WIDE_UNICODE, ...CODE_PAGES], sample.length + 1);
  const [verdict = notText()] = scored;
  if (verdict.encoding.startsWith('utf') && verdict.confidence > NO_MATCH) return [readAs(verdict.encoding)];

  // Code pages that give the same text are one reading, under the name of the commonest.
  const readings = [...groupBy(CODE_PAGES, (encoding) => iconv.decode(sample, encoding))]
    .filter(([text]) => !text.includes('\uFFFD'))
    .map(([, alike]) => ({
      encoding: alike[0] ?? verdict.encoding,
      confidence: Math.max(scored.find(({ encoding }) => alike.includes(encoding))?.confidence ?? 0, LEAST_CONFIDENCE),
    }))
    .sort((a, b) => b.confidence - a.confidence);
  const [best = notText(), ...others] = readings;
  const isSure = others.every(({ confidence }) => confidence < rivalShare(best.encoding, sample) * best.confidence);
  return [readAs(best.encoding), ...(isSure ? [] : others.map(({ encoding }) => readAs(encoding)))];
}

/** For JSON, which is always Unicode. Windows PowerShell saves redirected output as UTF-16. */
export async function* decodeUnicode(chunks: AsyncIterable<Uint8Array>, notText: NotText): AsyncGenerator<string> {
  const decoderFor = (sample: Buffer) =>
    iconv.getDecoder(candidatesFor(sample, UNICODE, SAMPLE_BYTES)[0]?.encoding ?? notText());
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length <= SAMPLE_BYTES) continue;
    yield (decoder ??= decoderFor(held)).write(held);
    held = Buffer.alloc(0);
  }
  decoder ??= decoderFor(held);
  yield decoder.write(held) + (decoder.end() ?? '');
}
