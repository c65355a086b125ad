import { party } from '../../support/spreadsheets';
import { cellXml, rowsXml, workbook } from '../../support/workbook';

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
