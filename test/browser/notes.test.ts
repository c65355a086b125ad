import { mutate, newTable } from '../support/table';
import { barriers, button, card, dialog, field, main, overflow, PHONE, withBrowser } from './support/browser';

const { seat } = withBrowser();
const link = (page, name) => main(page).getByRole('link', { name });
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

test('a game master writes, links and shares notes, and a player reads only her share', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const [pat, quinn] = [await table.join('Pat'), await table.join('Quinn')];
  const mirela = await table.character('Mirela', { player: pat });
  const notes = async (reader) => (await reader.notes({ campaignId })).nodes;
  const page = await seat(table, gm, { view: 'notes' });

  const text = '# Rooms\n- **Cellar**, where [[Mirela]] hid\n- <img src=x onerror=alert(1)>\n\nA café by day.';
  await link(page, 'New note').click();
  await field(page, 'Text').fill(text);
  await field(page, 'Tags').fill('Places, Coast');
  await button(page, 'Save').click();
  await page.getByText('Fill this in.').waitFor();
  await page.reload();
  expect(await field(page, 'Text').inputValue()).toBe(text);
  await field(page, 'Title').fill('The inn');
  expect(await barriers(page)).toEqual([]);
  await button(page, 'Save').click();
  await heading(page, 'Rooms');
  expect(await main(page).getByRole('listitem').allInnerTexts()).toEqual([
    'Cellar, where Mirela hid',
    '<img src=x onerror=alert(1)>',
  ]);
  const [inn] = await notes(gm);
  expect(inn).toMatchObject({ text, tags: ['Places', 'Coast'], characters: [{ id: mirela.id }] });

  await link(page, 'Add a secret part').click();
  await field(page, 'Text').fill('The cook did it.');
  await button(page, 'Save').click();
  await heading(page, 'The inn: secrets');
  await page.getByRole('navigation', { name: 'Links to' }).getByRole('link', { name: 'The inn' }).click();
  await card(page, 'What links here').getByText('The inn: secrets').waitFor();
  await button(page, 'Share').click();
  await button(dialog(page), 'Show to Pat').click();
  await button(dialog(page), 'Hide from Pat').waitFor();
  expect(await barriers(page)).toEqual([]);
  expect([(await notes(pat)).length, (await notes(quinn)).length]).toEqual([1, 0]);
  await button(dialog(page), 'Close').click();
  await field(page, 'See as').selectOption('Pat');
  await card(page, 'What links here').waitFor({ state: 'detached' });
  await heading(page, 'Rooms');
  await field(page, 'See as').selectOption('Quinn');
  await page.getByText('They cannot read this note').waitFor();
  await field(page, 'See as').selectOption('Myself');

  const phone = await seat(table, pat, { view: 'notes', about: mirela.id }, PHONE);
  await field(phone, 'Search the notes').fill('cook');
  await phone.getByText('No note fits that.').waitFor();
  await field(phone, 'Search the notes').fill('cafe');
  await link(phone, 'The inn').waitFor();
  expect(await barriers(phone)).toEqual([]);
  const reply = phone.waitForResponse((response) => response.request().postData()?.includes('OpenNoteQuery'));
  await link(phone, 'The inn').click();
  await heading(phone, 'Rooms');
  const sent = [await (await reply).text(), JSON.stringify([await table.journal(pat), await pat.changes({})])];
  expect(sent.join()).not.toMatch(/inn: secrets|cook/);
  expect(await main(phone).innerText()).not.toMatch(/secrets|Edit|Share\b|Archive/);
  expect([await barriers(phone), await overflow(phone)]).toEqual([[], 0]);

  await link(page, 'Edit').click();
  await field(page, 'Text').fill('See [[the inn: secrets]] and [[Mirela]].');
  await expect(main(page)).toShow('The text names “The inn: secrets”, which the table has not been shown.');
  await field(page, 'Text').fill('Burnt down.');
  await gm.updateNote({ noteId: inn.id, name: 'The Gull', text: 'Sold to the cook.' });
  await page.getByRole('blockquote').getByText('Sold to the cook.').waitFor();
  await button(page, 'Save').click();
  await page.getByText('First choose whose version is to stand.').waitFor();
  expect((await gm.note({ id: inn.id })).text).toBe('Sold to the cook.');
  await button(page, 'Keep mine').click();
  await button(page, 'Save').click();
  await phone.getByText('Burnt down.').waitFor();
  expect(await gm.note({ id: inn.id })).toMatchObject({ name: 'The Gull', tags: ['Places', 'Coast'] });

  await button(page, 'Share').click();
  await button(dialog(page), 'Show the whole table').click();
  await button(dialog(page), 'Hide it again').click();
  await phone.getByText('This is gone, or is not yours to see.').waitFor();
  await button(dialog(page), 'Close').click();
  await button(page, 'Archive').click();
  await button(page, 'Restore').waitFor();
  await link(page, 'All notes').click();
  await link(page, /^Archived$/).click();
  await link(page, 'The Gull').click();
  await button(page, 'Restore').click();
  await button(page, 'Archive').waitFor();
  expect(await notes(gm)).toHaveLength(2);
});

test('a spectator reaches every one of many notes, and is offered no writing', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  for (let day = 1; day <= 102; day++) {
    const note = {
      campaignId,
      name: `Day ${day}.`,
      text: 'Rain.',
      visibility: 'TABLE',
      tags: day === 1 ? ['Storm'] : [],
    };
    await mutate(gm, 'createNote', note);
  }
  const page = await seat(table, await table.join('Sam', 'SPECTATOR'), { view: 'notes' });
  await link(page, 'Older notes').click();
  await link(page, 'Day 1.').waitFor();
  await page.goBack();
  await link(page, 'Day 102.').waitFor();
  await link(page, 'Storm').click();
  await expect(link(page, 'Day')).toNumber(1);
  expect(await link(page, 'Day').allInnerTexts()).toEqual([expect.stringContaining('Day 1.')]);
  expect(await link(page, 'New note').count()).toBe(0);
});
