import { linkMember } from '../support/bots';
import { anonymous, newTable } from '../support/table';
import { barriers, button, card, dialog, field, main, overflow, PHONE, tab, withBrowser } from './support/browser';
import { answer, closeDialog, section } from './support/campaign';

const { open, seat } = withBrowser();

const CAMPAIGN = { view: 'campaign' };
const row = (page, name) => card(page, 'At the table').getByRole('listitem').filter({ hasText: name }).first();
const codeOf = async (page) =>
  new URLSearchParams(new URL(await field(page, 'Invite link').inputValue()).hash.slice(1)).get('invite');

test('a game master invites, changes and removes people, and hands the campaign over', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const [sid, pat] = [await table.join('Sid', 'GAME_MASTER'), await table.join('Pat')];
  await table.bot('READ');
  const page = await seat(table, gm, CAMPAIGN);

  await button(page, 'Invite someone').click();
  await button(page, 'Make an invite link').click();
  await expect(dialog(page)).toShow(/as a player.*shown only this once/);
  await button(page, 'Invite someone else').click();
  await field(page, 'Role').selectOption({ label: 'Spectator' });
  await field(page, 'Good for').selectOption({ label: 'An hour' });
  await expect(field(page, 'Invite link')).toNumber(0);
  await button(page, 'Make an invite link').click();
  await expect(dialog(page)).toShow('as a spectator');
  expect(await barriers(page)).toEqual([]);
  const { campaign } = await anonymous().acceptInvite({ code: await codeOf(page), name: 'Wes' });
  expect(campaign.viewerRole).toBe('SPECTATOR');
  await closeDialog(page);
  await button(page, 'Revoke: Player').click();
  await answer(page, 'Revoke');
  expect(await gm.invites({ campaignId })).toEqual([]);

  await page.getByText('Manage Pat').click();
  await button(page, 'E-mail: Pat').click();
  await field(page, 'Addresses, one on each line').fill('Pat <Pat@example.org>\n\npat@work.example\n');
  await answer(page, 'Save');
  await expect(row(page, 'Pat')).toShow('pat@example.org · pat@work.example');
  await button(page, 'Change role: Pat').click();
  await field(page, 'Role').selectOption({ label: 'Spectator' });
  await answer(page, 'Change role');
  expect((await pat.viewerMember({ campaignId })).role).toBe('SPECTATOR');
  await button(page, 'Remove: Pat').click();
  await answer(page, 'Remove');
  await expect(card(page, 'No longer here')).toShow('Pat');
  await expect(page.locator(':focus')).toShow(/^At the table/);
  expect(await pat.campaign({ id: campaignId })).toBeNull();
  expect(await barriers(page)).toEqual([]);

  const offers = page.getByRole('button', { name: /^Make owner/, includeHidden: true });
  await expect(offers).toNumber(2);
  await page.getByText('Manage Sid').click();
  await button(page, 'Make owner: Sid').click();
  await answer(page, 'Make owner');
  await expect(offers).toNumber(0);
  await expect(row(page, 'Sid').locator('.tag').first()).toShow('Owner');
  expect((await sid.viewerMember({ campaignId })).ownsCampaign).toBe(true);
});

test('a player chooses a main character, links and unlinks a chat account, reads the settings, and leaves', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const [pat, bot] = [await table.join('Pat'), await table.bot('PLAY_FOR_MEMBERS')];
  for (const name of ['Mirela', 'Bran']) await table.character(name, { player: pat });
  await linkMember(bot, gm, 'gwen-1', campaignId);
  await gm.configureBamfCampaign({ campaignId, introduction: 'An orb takes you.' });
  const page = await seat(table, pat, CAMPAIGN, PHONE);
  await expect(row(page, 'Gwen').locator('button, summary')).toNumber(0);
  await expect(page.getByRole('navigation', { name: 'Sections' })).toShow(/^People Settings Bots Files$/);

  await page.getByText('Your seat').click();
  await button(page, 'Main character').click();
  await field(page, 'Character').selectOption({ label: 'Bran' });
  await answer(page, 'Choose');
  await expect(row(page, 'Pat')).toShow('Plays Bran');

  const { url } = await bot.createLinkCode({ provider: 'chat', externalId: 'pat-42', campaignId });
  const asPat = () => bot.onBehalfOf('chat', 'pat-42').rollDice({ campaignId, notation: 'd6' });
  await button(page, 'Link a chat account').click();
  await field(page, 'The bot’s link or code').fill(url);
  await answer(page, 'Link');
  await button(page, 'Unlink pat-42').click();
  expect((await asPat()).entry.author.name).toBe('Pat');
  await answer(page, 'Unlink');
  await expect(asPat()).rejects.toThrow();
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);

  await section(page, 'Settings');
  await expect(card(page, 'The world')).toShow('An orb takes you.');
  await expect(card(page, 'House rules')).toShow('Reach in feet 5');
  await expect(main(page).locator('.card button')).toNumber(0);
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);

  await page.goBack();
  await page.getByText('Your seat').click();
  await button(page, 'Leave the campaign').click();
  await answer(page, 'Leave the campaign');
  await expect(main(page)).toShow('Your campaigns');
  expect(await pat.campaign({ id: campaignId })).toBeNull();
});

test('strangers apply from an announcement’s link; one withdraws, one is seated and one is thanked', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const page = await seat(table, gm, { ...CAMPAIGN, tab: 'recruiting' });
  await button(page, 'Announce seats').click();
  await field(page, 'Title').fill('At the gates');
  await field(page, 'What the game is, and whom you seek').fill('A mystery, by post.');
  await answer(page, 'Announce');
  await button(page, 'Edit: At the gates').click();
  await field(page, 'Questions, one on each line').fill('Why this game?\nWhen do you write?');
  await answer(page, 'Save');
  const [{ id: recruitmentId, ...announced }] = (await gm.recruitments({ campaignId })).nodes;
  expect(announced).toMatchObject({ seats: 1, text: 'A mystery, by post.', questions: { length: 2 } });

  const ada = await open(await field(page, 'Link to the announcement').inputValue(), PHONE);
  await field(ada, 'Your name').fill('Ada');
  await field(ada, 'Why this game?').fill('I like fog.');
  await ada.reload();
  expect(await field(ada, 'Why this game?').inputValue()).toBe('I like fog.');
  expect([await barriers(ada), await overflow(ada)]).toEqual([[], 0]);
  await button(ada, 'Send application').click();
  await expect(page.getByRole('navigation', { name: 'Sections' })).toShow('Recruiting 1');
  await button(ada, 'Withdraw').click();
  await answer(ada, 'Withdraw');
  await expect(card(ada, 'Your application')).toShow('withdrawn');
  await page.evaluate("dispatchEvent(new Event('focus'))");
  await expect(card(page, 'At the gates')).toShow('Ada Withdrawn');
  await field(ada, 'When do you write?').fill('At night.');
  await button(ada, 'Send application').click();
  await expect(card(ada, 'Your application')).toShow('with the game master');

  const bo = await anonymous().sendApplication({ recruitmentId, name: 'Bo', answers: [] });
  await button(page, 'Accept: Bo').waitFor();
  await page.getByText('1 answer').click();
  await expect(card(page, 'At the gates')).toShow('When do you write? At night.');
  expect(await barriers(page)).toEqual([]);
  await button(page, 'Accept: Ada').click();
  await answer(page, 'Accept');
  await button(page, 'Finish: At the gates').click();
  await field(page, 'Your letter to them').fill('Next time!');
  await answer(page, 'Finish');
  await expect(card(page, 'At the gates')).toShow(/Ada Accepted.*Bo Declined/);
  const seen = await anonymous().withToken(bo.token).recruitment({ id: recruitmentId });
  expect(seen.viewerApplication.refusal).toBe('Next time!');

  await ada.reload();
  await ada.getByRole('link', { name: 'Go to the table' }).click();
  await tab(ada, 'Campaign');
  await expect(row(ada, 'Ada')).toShow('Player');
});

test('an exported campaign is imported, and a player invited back to her character', async () => {
  const table = await newTable();
  const { gm, url } = table;
  const mirela = await table.character('Mirela', { player: await table.join('Pat') });
  await gm.awardPlusPoints({ characterIds: [mirela.id], amount: 3, reason: 'A fine bluff' });
  const page = await seat(table, gm, { ...CAMPAIGN, tab: 'files' }, { tolerating: /status of 400/ });
  async function saved(name) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    const buffer = Buffer.concat(await (await download.createReadStream()).toArray());
    return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
  }
  const [ledger, exported] = [await saved('Download the ledger'), await saved('Export the campaign')];
  expect(ledger.buffer.toString()).toMatch(/Mirela.*A fine bluff/);
  expect(exported.name).toBe('The Glass Coast.json');
  expect(await barriers(page)).toEqual([]);

  await page.goto(new URL('table#', url).href);
  await button(page, 'Import a campaign').click();
  await field(page, 'The exported file').setInputFiles({ ...exported, buffer: exported.buffer.subarray(0, 500) });
  await button(dialog(page), 'Import').click();
  await dialog(page).getByRole('alert').waitFor();
  await field(page, 'The exported file').setInputFiles(exported);
  await answer(page, 'Import');
  await expect(row(page, 'Pat')).toShow('Empty seat');
  await button(page, 'Invite to this seat: Pat').click();
  await button(page, 'Make an invite link').click();
  const joined = await anonymous().acceptInvite({ code: await codeOf(page), name: 'Patricia' });
  expect(joined.campaign.id).not.toBe(table.campaignId);
  await expect(row(page, 'Patricia')).toShow('Plays Mirela');
});
