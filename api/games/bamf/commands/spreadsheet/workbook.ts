import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { LIMITS } from '../../../../kernel/rules/limits';
import { Refusal, refuse } from '../../../../kernel/rules/refusal';
import { listed } from '../../../../kernel/rules/text/wording';
import type { Grid } from './grid';
import { headingKey, isHeader, MOST_TITLE_ROWS, refuseHeaderless } from './header';
import type { WorkbookReply } from './workbook-process';

const MOST_UNPACKED_MB = 30;
const MOST_BYTES = MOST_UNPACKED_MB * 1024 * 1024;
const MOST_HEAP_MB = 192;
const MOST_MS = 15_000;
const MOST_AT_ONCE = 4;
const MOST_SHEETS_TOLD = 20;
const LONGEST_NAME_TOLD = 40;
const FIELD = 'base64';

let reading = 0;

/**
 * The size of the zip does not bound the work: one cell in the far corner of a sheet has the library fill in seventeen
 * billion empty ones. So it runs in a process of its own, which may run out of memory or time without harm.
 */
function readApart(bytes: Buffer): Promise<WorkbookReply> {
  const heap = [`--max-old-space-size=${MOST_HEAP_MB}`, '--max-semi-space-size=2'];
  const flags = [...heap, join(__dirname, 'workbook-process.js'), String(MOST_BYTES)];
  return new Promise((resolve, reject) => {
    const bounds = { timeout: MOST_MS, killSignal: 'SIGKILL', maxBuffer: MOST_BYTES, env: {} } as const;
    const child = execFile(process.execPath, flags, bounds, (error, output) => {
      if (!error) resolve(JSON.parse(output) as WorkbookReply);
      else if (error.signal || error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') resolve({ fault: 'TOO_LARGE' });
      else reject(new Error('The reader of workbooks failed.', { cause: error }));
    });
    // A process that dies before it has read everything is reported above.
    child.stdin?.on('error', () => undefined).end(bytes);
  });
}

async function sheetsOf(bytes: Buffer): Promise<{ name: string; rows: string[][] }[]> {
  if (reading >= MOST_AT_ONCE) refuse('UNAVAILABLE', null, 'The server is busy reading other workbooks; try again.');
  reading++;
  const reply = await readApart(bytes).finally(() => reading--);
  if ('sheets' in reply) return reply.sheets;
  if (reply.fault === 'UNREADABLE')
    refuse('BAD_USER_INPUT', FIELD, 'This is a damaged workbook, or an archive of another kind. Send .xlsx or CSV.');
  refuse(
    'LIMIT_EXCEEDED',
    FIELD,
    `The workbook unpacks to more than ${MOST_UNPACKED_MB} MB, or its cells lie too far apart. Save the sheet as CSV.`,
  );
}

const namesOf = (sheets: readonly { name: string }[], conjunction: string): string =>
  listed(
    sheets.slice(0, MOST_SHEETS_TOLD).map(({ name }) => `"${name.slice(0, LONGEST_NAME_TOLD)}"`),
    conjunction,
  );

function refuseSeveral(sheets: readonly { name: string }[]): never {
  const message = `Several sheets hold awards. Name the sheet: ${namesOf(sheets, 'or')}.`;
  const choices = sheets
    .filter(({ name }) => name.length <= LIMITS.nameLength)
    .slice(0, LIMITS.listLength)
    .map(({ name }) => ({ value: name, label: name }));
  throw new Refusal('BAD_USER_INPUT', [{ field: 'sheet', message, choices }]);
}

/** The sheet of that name, or else the only one with a header of awards. */
export async function readWorkbook(bytes: Buffer, wanted: string | null | undefined): Promise<Grid & { name: string }> {
  const all = await sheetsOf(bytes);
  const exact = all.filter(({ name }) => wanted == null || name === wanted);
  const named = exact.length > 0 ? exact : all.filter(({ name }) => headingKey(name) === headingKey(wanted ?? ''));
  if (wanted != null && named.length === 0)
    refuse('BAD_USER_INPUT', 'sheet', `The workbook has no sheet "${wanted}", only ${namesOf(all, 'and')}.`);
  const grids = named.flatMap(({ name, rows }) => {
    const at = rows.slice(0, MOST_TITLE_ROWS).findIndex(isHeader);
    return at < 0 ? [] : { name, headerRow: at + 1, rows: rows.slice(at) };
  });
  if (grids.length > 1) refuseSeveral(grids);
  return grids[0] ?? refuseHeaderless(FIELD);
}
