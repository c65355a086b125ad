import fc from 'fast-check';
import iconv from 'iconv-lite';
import { downloaded } from '../../support/exported-file';
import { party } from '../../support/spreadsheets';

const sheet =
  (header) =>
  (...rows) =>
    [header, ...rows].join('\n');
const bare = sheet('Character,Amount');
const dated = sheet('Date,Character,Amount');
const reasoned = sheet('Character,Amount,Reason');
const sourced = sheet('Character,Amount,Source');
const sessions = sheet('Session,Character,Amount');
const cyrillic = (encoding) => [iconv.encode(reasoned('Mirela,2,Победа'), 'windows-1251'), { encoding }];

/** A file, or a file and what is sent with it. */
const sent = (file) => (Array.isArray(file) ? file : [file, {}]);

async function havingPaid(...files) {
  const table = await party({ names: ['Mirela', 'Bo'] });
  for (const file of files) await table.send(...sent(file));
  return table;
}

test.each([
  ['a week more', bare('Mirela,2', 'Bo,1'), bare('Mirela,2', 'Bo,1', 'Mirela,2', 'Bo,3'), [4, 4]],
  ['a week more, on top', dated('2026-03-01,Mirela,2'), dated('2026-03-08,Mirela,2', '2026-03-01,Mirela,2'), [4, 0]],
  ['another date', dated('2026-03-01,Mirela,2'), dated('2026-03-08,Mirela,2'), [4, 0]],
  ['a date with day and month swapped', dated('2026-02-03,Mirela,2'), dated('2026-03-02,Mirela,2'), [4, 0]],
  ['another session', sessions('12,Mirela,2'), sessions('13,Mirela,2', '13,Bo,1'), [4, 1]],
  ['another reason', reasoned('Mirela,2,Wit'), reasoned('Mirela,2,Luck'), [4, 0]],
  ['the next week as its reason', reasoned('Mirela,2,Week 1'), reasoned('Mirela,2,Week 2'), [4, 0]],
  [
    'another reason for the file',
    [bare('Mirela,2'), { reason: 'Wit' }],
    [bare('Mirela,2'), { reason: 'Luck' }],
    [4, 0],
  ],
  ['only some dated rows', dated('2026-03-01,Mirela,2', '2026-03-01,Bo,1'), dated('2026-03-01,Bo,1'), [2, 1]],
  ['its columns moved', dated('2026-03-01,Mirela,2'), 'amount;NAME;date\n2,00;mirela;2026-03-01', [2, 0]],
  ['the next session as its source', sourced('Mirela,2,Session 1'), sourced('Mirela,2,session 2'), [4, 0]],
  ['one source for another character', sourced('Mirela,2,Session 1'), sourced('Bo,2,Session 1'), [2, 2]],
  ['other reasons and amounts', reasoned('Mirela,2,Wit', 'Bo,1,Wit'), reasoned('Mirela,2,Luck', 'Bo,3,Luck'), [4, 4]],
  ['the next long id', sourced('Mirela,2,1323456789012345678'), sourced('Mirela,2,1323456789012345679'), [4, 0]],
  ...[
    ['12/1/2026', '12/15/2026'],
    ['01/12/2026', '15/12/2026'],
    ['12/1/26', '12/15/26'],
    ...['1.12.2026', '1-Dec-26', '"December 1, 2026"', '2026/12/1'].map((date) => [date, '12/8/2026']),
  ].flatMap(([date, later]) => [
    [`its source as ${date}`, sourced('Mirela,2,2026-12-01'), sourced(`Mirela,2,${date}`, `Bo,1,${later}`), [2, 1]],
    [`its date as ${date}`, dated('2026-12-01,Mirela,2'), dated(`${date},Mirela,2`, `${later},Bo,1`), [2, 1]],
  ]),
  [
    'a column that puts the month first',
    dated('2026-03-04,Mirela,2'),
    dated('4/3/2026,Mirela,2', '4/17/2026,Bo,1'),
    [4, 1],
  ],
  ['a date that tells the order', dated('3/1/2026,Mirela,2'), dated('3/1/2026,Mirela,2', '3/15/2026,Mirela,2'), [4, 0]],
  [
    'no date left that tells the order',
    dated('3/1/2026,Mirela,2', '3/15/2026,Bo,1'),
    dated('3/1/2026,Mirela,2'),
    [2, 1],
  ],
  [
    'a source that tells the order',
    sourced('Mirela,2,3/1/2026'),
    sourced('Mirela,2,3/1/2026', 'Bo,1,3/15/2026'),
    [2, 1],
  ],
  ['two sources that mirror each other', sourced('Bo,1,s1'), sourced('Mirela,2,1-13', 'Mirela,2,13-1'), [4, 1]],
  ...[
    ['2026-03-01', '3/8/2026'],
    ['2026-03', '2026-04'],
    ['1-Mar', '8-Mar'],
    ['26-03-15', '26-03-22'],
    ['3/1', '3/8'],
    ['1 mars 2026', '8 mars 2026'],
    ['2026-03-01T19:30:00+01:00', '2026-03-08T19:30:00+01:00'],
  ].flatMap(([first, next]) => [
    [`the date ${next} after ${first}`, dated(`${first},Mirela,2`), dated(`${next},Mirela,2`), [4, 0]],
    [`the source ${next} after ${first}`, sourced(`Mirela,2,${first}`), sourced(`Mirela,2,${next}`), [4, 0]],
  ]),
  ['the next commit', sourced('Mirela,2,3f9a123'), sourced('Mirela,2,b71c0de'), [4, 0]],
  ['its seconds gone', dated('2026-03-15 19:30:15,Mirela,2'), dated('3/15/2026 7:30 PM,Mirela,2'), [2, 0]],
])('a file with %s pays what is new, once', async (_, first, second, expected) => {
  const { points } = await havingPaid(first, second, second);
  expect(await points()).toEqual(expected);
});

const DOUBTS = [
  ['a source in other letters', sourced('Mirela,2,aB'), sourced('Mirela,2,Ab')],
  ...['session 1', 'Session1', 'SESSION-1', 'Session #1', 'Session 01', 'Sesion 1', 'S1'].map((typed) => [
    `its source retyped as ${typed}`,
    sourced('Mirela,2,Session 1'),
    sourced(`Mirela,2,${typed}`),
  ]),
  ['a rounded id', sourced('Mirela,2,1323456789012345678'), sourced('Mirela,2,1.32346E+18')],
  ['an id in full that was rounded', sourced('Mirela,2,1.32346E+18'), sourced('Mirela,2,1323456789012345678')],
  ['an id cut to 15 digits', sourced('Mirela,2,1323456789012345678'), sourced('Mirela,2,1323456789012340000')],
  ['a date as a count of days', sourced('Mirela,2,2026-03-01'), sourced('Mirela,2,46082')],
  ['a date the other way round', dated('3/1/2026,Mirela,2'), dated('1/3/2026,Mirela,2')],
  ['a date whose order is open', dated('2026-03-04,Mirela,2'), dated('4/3/2026,Mirela,2')],
  ['a source the other way round', sourced('Mirela,2,1-13'), sourced('Mirela,2,13-1')],
  ...[
    ['2026-12-01', '12/1/2026'],
    ['2026-03', 'Mar-26'],
    ['2026-03', 'Mrz 26'],
    ['March 2026', 'Mar-26'],
    ['2026-03-01', '1-Mar'],
    ['1-13', '13-Jan'],
    ['2026-03-15', '26-03-15'],
    ['2026-03-01 19:30:00', '3/1/2026'],
    ['19:30', '7:30:00 PM'],
    ['12345', '"12,345"'],
    ['12e3', '1.20E+04'],
    ['50%', '0.5'],
  ].flatMap(([typed, saved]) =>
    [
      ['source', (cell) => sourced(`Mirela,2,${cell}`)],
      ['reason', (cell) => reasoned(`Mirela,2,${cell}`)],
      ['date', (cell) => dated(`${cell},Mirela,2`)],
      ['cell', (cell) => `Character,Amount,Other\nMirela,2,${cell}`],
    ].map(([column, file]) => [`the ${column} ${typed} saved as ${saved}`, file(typed), file(saved)]),
  ),
  [
    'a date that was paid for another reason',
    [dated('2026-03-01,Mirela,2'), { reason: 'Best roleplay' }],
    [dated('2026-03-01,Mirela,2', '2026-03-01,Bo,2'), { reason: 'Attendance' }],
  ],
  ['a column added', bare('Mirela,2'), 'Character,Amount,Paid\nMirela,2,yes'],
  ['dates added', bare('Mirela,2'), dated('2026-03-01,Mirela,2')],
  ['sources added', bare('Mirela,2'), sourced('Mirela,2,s1')],
  ['sources taken out', sourced('Mirela,2,s1'), bare('Mirela,2')],
  ['a comment added', reasoned('Mirela,2,Wit'), 'Character,Amount,Reason,Comment\nMirela,2,Wit,paid'],
  ['a reason given this time', bare('Mirela,2'), [bare('Mirela,2'), { reason: 'Wit' }]],
  [
    'a week more, under another reason',
    [bare('Mirela,2'), { reason: 'Week 1' }],
    [bare('Mirela,2', 'Bo,1'), { reason: 'Week 2' }],
  ],
  ['a reason mended', reasoned('Mirela,2,Wti', 'Bo,1,Luck'), reasoned('Mirela,2,Wit', 'Bo,1,Luck')],
  ['its only reason mended', reasoned('Mirela,2,Wti'), reasoned('Mirela,2,Wit')],
  ['its only reason made longer', reasoned('Mirela,2,Dragon'), reasoned('Mirela,2,Slew the dragon')],
  ['a date mended', dated('2026-03-02,Mirela,2', '2026-03-01,Bo,1'), dated('2026-03-01,Mirela,2', '2026-03-01,Bo,1')],
  ['one row of an undated file', bare('Mirela,2', 'Bo,1'), bare('Mirela,2')],
  ['another encoding', cyrillic('windows-1252'), cyrillic('windows-1251')],
];

describe.each([
  ['paidRows', 2],
  ['newRows', 4],
])('a row that could be either is asked about, and once among %s is settled', (answer, expected) => {
  test.each(DOUBTS)('%s', async (name, first, second) => {
    const { send, preview, points } = await havingPaid(first);
    const [file, more] = sent(second);
    expect((await preview(file, more)).questions).toMatchObject([{ row: 2, answers: ['NEW', 'PAID'] }]);
    await expect(send(file, more)).toBeRefused(
      'BAD_USER_INPUT',
      typeof file === 'string' ? 'csv' : 'base64',
      /^Row 2: it may be/,
    );
    // If the mended row is new, so may Bo's be.
    const answers = { paidRows: name === 'a reason mended' ? [3] : [] };
    answers[answer] = [...(answers[answer] ?? []), 2];
    for (const given of [answers, answers, {}]) await send(file, { ...more, ...given });
    expect((await points())[0]).toBe(expected);
  });
});

test.each([
  ['#', '1,Wit', '2,Luck', '2,Wit', '1,Luck'],
  ['Running total', '2,Wit', '5,Luck', '5,Wit', '3,Luck'],
  ['Paid', 'no,Wit', 'no,Luck', 'yes,Wit', 'yes,Luck'],
  ['Present', 'TRUE,Wit', 'TRUE,Luck', 'WAHR,Wit', 'WAHR,Luck'],
  ['Score', '3/5,Wit', '3/5,Luck', '4/5,Wit', '4/5,Luck'],
  ['Date,Paid on', '2026-03-01,,Wit', '2026-03-01,,Luck', '2026-03-01,2026-03-02,Wit', '2026-03-01,2026-03-02,Luck'],
  ['Date', '2026-03-01 19:30:05,Wit', '2026-03-01 19:31:00,Luck', '3/1/2026,Wit', '3/1/2026,Luck'],
  ['Date', '2025-01-03,Wit', '2025-01-03,Luck', '2026-01-03,Wit', '2026-01-03,Luck'],
  ['Date', '2026-03-01,Dragn', '2026-03-01,Dragn', '2026-03-01,Dragon', '2026-03-01,Dragon'],
  ['Session,Season total', '1,2,Wit', '1,3,Luck', '1,6,Wit', '1,4,Luck'],
])('a sheet with %s whose every row has changed, as from %s, is asked about', async (columns, ...cells) => {
  const file = (mirela, bo) => sheet(`Character,Amount,${columns},Reason`)(`Mirela,2,${mirela}`, `Bo,3,${bo}`);
  const { send, preview, points } = await havingPaid(file(cells[0], cells[1]));
  const changed = file(cells[2], cells[3]);
  expect((await preview(changed)).questions).toMatchObject([{ row: 2 }, { row: 3 }]);
  await send(changed, { paidRows: [2, 3] });
  await send(changed);
  expect(await points()).toEqual([2, 3]);
});

test('a row whose source is mended in a sheet that is otherwise the same is asked about', async () => {
  const { send, points } = await havingPaid(sourced('Mirela,2,Prologue', 'Bo,1,Finale'));
  const file = sourced('Mirela,2,Opening', 'Bo,1,Finale');
  await expect(send(file)).toBeRefused('BAD_USER_INPUT', 'csv', /another source/);
  await send(file, { paidRows: [2] });
  expect(await points()).toEqual([2, 1]);
});

test('a source that is retyped again and again is never paid again', async () => {
  const { send, points } = await havingPaid(sourced('Mirela,2,Week 12'));
  for (const typed of ['week 12', 'WEEK12', 'Week 12']) {
    const file = sourced(`Mirela,2,${typed}`);
    await expect(send(file)).toBeRefused('BAD_USER_INPUT', 'csv', /source/);
    await send(file, { paidRows: [2] });
  }
  expect(await points()).toEqual([2, 0]);
});

test.each([
  ['at once', [reasoned('Mirela,2,Wit', 'Bo,1,Luck')]],
  ['row by row', [reasoned('Mirela,2,Wit'), reasoned('Mirela,2,Wit', 'Bo,1,Luck')]],
])('an undated sheet that was paid %s is asked about when all its reasons have changed', async (_, files) => {
  const { send, preview, points } = await havingPaid(...files);
  const rows = ['Mirela,2,Witz', 'Bo,1,Glück'];
  for (const file of [reasoned(...rows), reasoned(...rows, 'Bo,4,Mut')])
    expect((await preview(file)).questions).toMatchObject([{ row: 2 }, { row: 3 }]);
  await send(reasoned(...rows), { paidRows: [2, 3] });
  await send(reasoned(...rows, 'Bo,4,Mut'));
  expect(await points()).toEqual([2, 5]);
});

describe.each([
  ['paidRows', [2, 1, 0]],
  ['newRows', [2, 1, 2]],
])('a row that has moved to another character is asked about, and once among %s is settled', (answer, expected) => {
  test.each([
    ['reasons', (who) => reasoned(`${who},2,Wit`, 'Bo,1,Luck')],
    ['dates', (who) => dated(`2026-03-01,${who},2`, '2026-03-01,Bo,1')],
    ['sources', (who) => sourced(`${who},2,s1`, 'Bo,1,s1')],
    ['nothing else', (who) => bare(`${who},2`, 'Bo,1')],
  ])('in a sheet with %s', async (_, file) => {
    const { send, preview, points } = await party({ names: ['Mirela', 'Bo', 'Cy'] });
    await send(file('Mirela'));
    expect((await preview(file('Cy'))).questions).toMatchObject([
      { row: 2, answers: ['NEW', 'PAID'], text: expect.stringContaining('another character') },
    ]);
    // If the moved row is new, so may Bo's be.
    await send(file('Cy'), answer === 'newRows' ? { newRows: [2], paidRows: [3] } : { paidRows: [2] });
    await send(file('Cy').replace('Wit', 'wit'));
    expect(await points()).toEqual(expected);
  });
});

test('an award is known however many have come after it', async () => {
  const later = Array.from({ length: 200 }, (_, at) => `Mirela,1,Scene ${at}`);
  const { preview } = await havingPaid(
    dated('2026-03-15,Mirela,2'),
    sourced('Mirela,3,2026-04-15', 'Mirela,4,s1'),
    'Character,Amount,Reason,Paid\nMirela,5,Wit,no',
    reasoned(...later),
  );
  for (const file of [dated('3/15/2026,Mirela,2'), sourced('Mirela,3,4/15/2026'), sourced('Mirela,4,s1')])
    expect(await preview(file)).toMatchObject({ problems: [], totalPlusPoints: 0 });
  for (const file of [
    dated('15-Mar,Mirela,2'),
    sourced('Mirela,3,15-Apr'),
    sourced('Mirela,6,s1'),
    'Character,Amount,Reason,Paid\nMirela,5,Wit,yes',
    reasoned(later[0]),
  ])
    expect((await preview(file)).questions).toMatchObject([{ row: 2 }]);
});

test.each([
  ['under one source', (amount) => sourced(`Mirela,${amount},s1`), ['PAID', 'CORRECTED']],
  ['on one date', (amount) => dated(`2026-03-01,Mirela,${amount}`), ['NEW', 'PAID', 'CORRECTED']],
  ['in a bare sheet', (amount) => bare(`Mirela,${amount}`, 'Bo,1'), ['NEW', 'PAID', 'CORRECTED']],
])('an amount that is corrected %s pays the difference, on request', async (_, file, answers) => {
  const { gm, send, preview, points } = await havingPaid(file(2));
  expect((await preview(file(5))).questions).toMatchObject([
    { row: 2, answers, text: expect.stringContaining('3 more') },
  ]);
  const { entry } = await send(file(5), { correctedRows: [2] });
  expect(await send(file(5))).toMatchObject({ awarded: 0 });
  expect((await points())[0]).toBe(5);
  for (const lower of [4, 0])
    expect((await preview(file(lower))).problems).toEqual([expect.stringContaining('take nothing back')]);
  await gm.undoEntry({ entryId: entry.id });
  expect(await send(file(2))).toMatchObject({ awarded: 0 });
  expect((await points())[0]).toBe(2);
});

test('an answer falls with the award that it was about', async () => {
  const { gm, send, points } = await havingPaid();
  const { entry } = await send(bare('Mirela,2'));
  await send(dated('2026-03-01,Mirela,2'), { paidRows: [2] });
  await gm.undoEntry({ entryId: entry.id });
  await send(dated('2026-03-01,Mirela,2'));
  expect(await points()).toEqual([2, 0]);
});

test('answers travel with an export', async () => {
  const csv = dated('2026-03-01,Mirela,2');
  const { gm, campaignId } = await havingPaid(bare('Mirela,2'), [csv, { paidRows: [2] }]);
  const copy = await gm.uploadCampaign({ file: await downloaded(gm, campaignId) });
  expect(await gm.awardPlusPointsFromCsv({ campaignId: copy.campaignId, csv })).toMatchObject({
    awarded: 0,
    skipped: 1,
  });
});

test('an answer that does not fit is refused', async () => {
  const { send } = await havingPaid(sourced('Mirela,2,s1'));
  await expect(send(bare('Bo,1'), { paidRows: [2] })).toBeRefused('BAD_USER_INPUT', 'csv', /is like none/);
  await expect(send(sourced('Mirela,5,s1'), { newRows: [2] })).toBeRefused('BAD_USER_INPUT', 'csv', /same source/);
  await expect(send(bare('Bo,1'), { newRows: [2], paidRows: [2] })).toBeRefused(
    'BAD_USER_INPUT',
    'paidRows',
    /two answers/,
  );
});

test('a row that was deleted is asked about once', async () => {
  const rows = ['Mirela,2,Wit', 'Bo,1,Wit', 'Bo,3,Luck', 'Mirela,4,Grit', 'Mirela,5,Pluck'];
  const { send, points } = await havingPaid(reasoned(...rows.slice(0, 2)), reasoned(...rows.slice(0, 3)));
  await send(reasoned(...rows.slice(1, 4)), { paidRows: [2], newRows: [4] });
  await send(reasoned(...rows.slice(1)));
  expect(await points()).toEqual([11, 4]);
});

test('a sheet that grows at random, and is sorted and saved anew each week, pays its sum', async () => {
  const award = fc.record({ who: fc.nat(1), amount: fc.integer({ min: 1, max: 2 }), why: fc.constantFrom('', 'Wit') });
  const seasons = fc.sample(fc.array(fc.array(award, { minLength: 1, maxLength: 4 }), { minLength: 6, maxLength: 6 }), {
    seed: 8,
    numRuns: 8,
  });
  for (const [season, weeks] of seasons.entries()) {
    const { send, points } = await havingPaid();
    const rows = [];
    for (const [week, awards] of weeks.entries()) {
      rows.push(...awards.map((each) => ({ ...each, day: 13 + 3 * week })));
      const date = (day) => (season % 2 ? '' : [`2026-03-${day}`, `3/${day}/2026`, `${day}.3.2026`][week % 3]);
      const lines = rows.map(({ who, amount, why, day }) => `${['Mirela', 'Bo'][who]},${amount},${why},${date(day)}`);
      const file = sheet('Character,Amount,Reason,Date')(...(week % 2 ? lines.sort() : lines.reverse()));
      expect(await send(file)).toMatchObject({ awarded: awards.length });
    }
    expect(await points()).toEqual(
      [0, 1].map((who) => rows.reduce((sum, row) => sum + (row.who === who ? row.amount : 0), 0)),
    );
  }
});

describe('rows that 0.1.0 paid', () => {
  const ROWS = ['Mirela,2,Wit', 'Bo,1,'];
  // The hashes that it gave `reasoned(...ROWS)`, whatever other columns there were.
  const [UNLABELLED, WEEK_1] = ['6dc098c19054a565', '7f0325b0353bf0a4'];
  const paidUnder = (hash) =>
    havingPaid(`Character,Amount,Reason,Source\n${ROWS[0]},csv:${hash}:2\n${ROWS[1]},csv:${hash}:1`);

  test('are not paid again when the sheet has grown', async () => {
    const { send, points } = await paidUnder(UNLABELLED);
    expect(await send(reasoned(...ROWS))).toMatchObject({ awarded: 0, skipped: 2 });
    for (const awarded of [1, 0]) expect(await send(reasoned(...ROWS, ROWS[0]))).toMatchObject({ awarded });
    expect(await points()).toEqual([4, 1]);
  });

  test('keep their batch', async () => {
    const { send, points } = await paidUnder(WEEK_1);
    await send(reasoned(...ROWS, 'Bo,5,Luck'), { batch: 'week 1' });
    expect(await points()).toEqual([2, 6]);
    await send(reasoned(...ROWS), { batch: 'week 2' });
    expect(await points()).toEqual([4, 7]);
  });

  test('are asked about where the sheet says more than the ledger kept', async () => {
    const { send, preview, points } = await paidUnder(UNLABELLED);
    const file = sheet('Character,Amount,Reason,Date,Comment')(
      'Mirela,2,Wit,2026-03-08,',
      'Mirela,2,Wit,2026-03-01,',
      'Bo,1,,2026-03-01,Late',
    );
    expect((await preview(file)).questions).toMatchObject([{ row: 3 }, { row: 4 }]);
    await send(file, { paidRows: [3, 4] });
    await send(file);
    expect(await points()).toEqual([4, 1]);
  });
});
