import iconv from 'iconv-lite';
import { party } from '../support/spreadsheets';
import { newTable } from '../support/table';
import { workbook } from '../support/workbook';
import { barriers, button, card, dialog, doubleTap, field, overflow, PHONE, withBrowser } from './support/browser';
import { answer } from './support/campaign';

const { seat } = withBrowser();

const AWARDS = { view: 'campaign', tab: 'awards' };

test('a game master sees that a bot’s awards wait, decides them, and pays people once for an occasion', async () => {
  const table = await newTable();
  const { gm } = table;
  const [pat, bot] = [await table.join('Pat'), await table.bot('AWARD_PLUS_POINTS')];
  const mirela = await table.character('Mirela', { player: pat });
  const points = async () => (await table.sheet(mirela)).plusPoints;
  await gm.updateIntegration({ memberId: bot.memberId, needsApproval: true });
  const page = await seat(table, gm, AWARDS);
  for (const [reason, amount] of Object.entries({ Wit: 1, Luck: 2, Nerve: 4 }))
    await bot.awardPlusPoints({ characterIds: [mirela.id], amount, reason });
  await expect(page.getByRole('navigation', { name: 'Campaign', exact: true })).toShow('Campaign 3');
  await button(page, 'Approve: Nerve').waitFor();
  expect(await barriers(page)).toEqual([]);
  await doubleTap(button(page, 'Approve: Wit'));
  await button(page, 'Decline: Luck').click();
  await expect(card(page, 'Waiting for you').getByRole('listitem')).toNumber(1);
  expect(await points()).toBe(1);

  for (const told of ['1 person was awarded. Passed over: Visitor.', '1 had been paid for this already.']) {
    await button(page, 'Award people').click();
    await field(page, 'Pat (Mirela)').check();
    await field(page, 'Plus points each').fill('10');
    await field(page, 'Occasion').fill('2026-12-15');
    await page.getByRole('dialog').getByText('More').click();
    await page.getByLabel('Names or e-mail addresses').fill('Visitor');
    await field(page, 'Pass over those who play nobody here').check();
    await answer(page, 'Award');
    await expect(page.locator('body')).toShow(told);
    expect(await points()).toBe(11);
  }

  for (const [action, amount, left] of [
    ['Award plus points', '5', 16],
    ['Take plus points away', '2', 14],
  ] as const) {
    await button(card(page, 'To characters'), action).click();
    await field(dialog(page), 'Plus points').fill(amount);
    await field(dialog(page), 'Reason').fill('The toll');
    await answer(page, action);
    expect(await points()).toBe(left);
  }
});

test('a spreadsheet is previewed, its questions answered, and each row paid once', async () => {
  const table = await party({ names: ['Mirela', 'Bran'] });
  const page = await seat(table, table.gm, AWARDS, { ...PHONE, tolerating: /status of 413/ });
  const sheet = card(page, 'From a spreadsheet');
  async function upload(name, buffer) {
    await field(page, 'A CSV or Excel file').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
    await button(page, 'Preview').click();
  }
  async function pay(name, told) {
    await doubleTap(button(page, name));
    await expect(sheet.getByRole('status')).toShow(told);
  }

  await upload('huge.csv', Buffer.alloc(1_000_000, 'Mirela,1\n'));
  await expect(sheet.getByRole('alert')).toShow('too large to send');
  await upload('awards.csv', iconv.encode('Character;Amount;Reason\r\nMirela;3;Бой\r\n', 'windows-1251'));
  await page.getByLabel('can be read in several ways').selectOption({ label: 'Бой' });
  await expect(sheet.getByRole('table')).toShow('2 Mirela 3 Бой');
  await pay('Pay 3 plus points', '1 row paid now');

  const header = ['Character', 'Amount', 'Source'];
  await upload('awards.xlsx', workbook({ March: [header, ['Mirela', 50, 'S1']], April: [header, ['Bran', 2, 'S2']] }));
  await page.getByLabel('Several sheets hold awards').selectOption({ label: 'April' });
  await pay('Pay 2 plus points', '1 row paid now');
  expect(await table.points()).toEqual([3, 2]);

  await field(page, 'Where it is').selectOption({ label: 'I will paste it' });
  const pasted = field(page, 'The rows, with their header');
  const rows = 'Character\tAmount\tSource\nBran\t5\tS2\nMirela\t1\tS3\n';
  await pasted.fill(rows.replace('Mirela', 'Mirella'));
  await button(page, 'Preview').click();
  await expect(sheet.getByRole('alert')).toShow('Did you mean "Mirela"?');
  await pasted.fill(rows);
  await expect(page.getByRole('group', { name: 'Preview' })).toNumber(0);
  await button(page, 'Preview').click();
  await expect(sheet).toShow('Nothing is paid until');
  await expect(page.getByRole('button', { name: /^Pay/ })).toNumber(0);
  await page.getByLabel('Row 2: it may be').selectOption({ label: 'Corrected: pay the difference' });
  await button(page, 'Pay 4 plus points').waitFor();
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await pay('Pay 4 plus points', '2 rows paid now');

  await button(page, 'Preview').click();
  await expect(sheet).toShow('There is nothing new to pay. 2 rows paid before');
  expect(await table.points()).toEqual([4, 5]);
});
