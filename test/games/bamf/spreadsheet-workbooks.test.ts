import { strToU8, zipSync } from 'fflate';
import { party } from '../../support/spreadsheets';

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** `{ day }` is a date, as Excel's count of days. */
function cellXml(cell, address) {
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return cell.day ? `<c r="${address}" s="1"><v>${cell.day}</v></c>` : `<c r="${address}"><v>${cell}</v></c>`;
}
const rowsXml = (rows) =>
  rows
    .map(
      (cells, at) =>
        `<row r="${at + 1}">${cells.map((cell, column) => cellXml(cell, 'ABCDE'[column] + (at + 1))).join('')}</row>`,
    )
    .join('');

/** Each sheet is its rows, or their XML. */
function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  for (const [at, rows] of Object.values(sheets).entries())
    parts[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`;
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}

const HEADER = ['Character', 'Amount', 'Reason', 'Date'];
const MARCH_1 = { day: 46_082 };

test('a workbook is the same sheet as its CSV', async () => {
  const { send, preview, points } = await party();
  const rows = [['Awards'], [], HEADER, ['Zoë', 2.0000000000000004, 'Победа', MARCH_1], ['O’Neil', 3], ['Total', 5]];
  const file = workbook({ Notes: [['Nothing here']], March: rows });
  expect(await preview(file)).toMatchObject({
    sheet: 'March',
    totalRows: [6],
    awards: [{ row: 4, name: 'Zoë', amount: 2, reason: 'Победа' }, { amount: 3 }],
  });
  await send(file);
  expect(await send(`${HEADER}\nZoë,2,Победа,2026-03-01\nO’Neil,3`)).toMatchObject({ awarded: 0, skipped: 2 });
  expect(await points()).toEqual([2, 3]);
});

test('a long id that a workbook holds as a number is asked about', async () => {
  const { send, preview } = await party();
  await send('Character,Amount,Source\nZoë,2,1323456789012345678');
  const file = workbook({
    Awards: [
      ['Character', 'Amount', 'Source'],
      ['Zoë', 2, 1.32345678901234e18],
    ],
  });
  expect((await preview(file)).questions).toMatchObject([{ row: 2 }]);
});

test('of several sheets of awards, the caller names one', async () => {
  const { send, points } = await party();
  const file = workbook({ March: [HEADER, ['Zoë', 2]], April: [HEADER, ['O’Neil', 3]] });
  await expect(send(file)).toBeRefused('BAD_USER_INPUT', 'sheet', /"March" or "April"/);
  await expect(send(file)).rejects.toMatchObject({
    violations: [{ choices: ['March', 'April'].map((name) => ({ value: name, label: name })) }],
  });
  await expect(send(file, { sheet: 'May' })).toBeRefused('BAD_USER_INPUT', 'sheet', /no sheet "May"/);
  await send(file, { sheet: 'april' });
  expect(await points()).toEqual([0, 3]);
});

test.each([
  ['unpacks to too much', () => ' '.repeat(32 * 1024 * 1024)],
  ['has a cell in the far corner', () => `${rowsXml([HEADER])}<row r="1048576">${cellXml(1, 'XFD1048576')}</row>`],
])('a workbook that %s is refused, and the server goes on', async (_, rows) => {
  const { send, points } = await party();
  await expect(send(workbook({ Awards: rows() }))).toBeRefused('LIMIT_EXCEEDED', 'base64', /30 MB/);
  expect(await points()).toEqual([0, 0]);
});
