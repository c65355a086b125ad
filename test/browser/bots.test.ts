import { verifyWebhook } from 'bamf-sdk';
import { ALLOW_LOOPBACK, mark } from '../support/hooked';
import { newReceiver, until } from '../support/receiver';
import { newStore, startServer } from '../support/server';
import { anonymous, newTable, newUser } from '../support/table';
import { barriers, button, card, dialog, field, overflow, PHONE, withBrowser } from './support/browser';
import { answer, inputsOf, closeDialog } from './support/campaign';

const { seat } = withBrowser();

const BOTS = { view: 'campaign', tab: 'bots' };

let [store, server, receiver] = [];
beforeAll(async () => {
  [store, receiver] = [await newStore(), await newReceiver()];
  server = await startServer({ ...store.env, ...ALLOW_LOOPBACK });
});
afterAll(async () => {
  receiver.close();
  await server.stop();
  await store.remove();
});

async function secretShown(page, label) {
  const secret = await field(dialog(page), label).inputValue();
  await expect(dialog(page)).toShow('shown only this once');
  await closeDialog(page);
  return secret;
}

test('a bot is added, limited, given another token and removed; a published one is installed from its link', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const { id } = await table.character();
  const award = (token, amount) =>
    anonymous()
      .withToken(token)
      .awardPlusPoints({ characterIds: [id], amount, reason: 'Wit' });
  const page = await seat(table, gm, BOTS, PHONE);
  await button(page, 'Add your own').click();
  await field(page, 'What the journal calls it').fill('Tally');
  await field(page, 'Award plus points').check();
  await field(page, 'Most plus points in a day').fill('5');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await button(page, 'Add the bot').click();
  const first = await secretShown(page, 'Token');
  await award(first, 2);
  await expect(card(page, 'Bots')).toShow('Award plus points At most 5 a day, with 3 left today');

  await button(page, 'Change: Tally').click();
  await field(page, 'Most plus points in a day').fill('');
  await field(page, 'Each award waits for a game master').check();
  await answer(page, 'Save');
  await button(page, 'New token: Tally').click();
  await field(page, 'Where it will be used').fill('the attic');
  await button(page, 'Make a token').click();
  const second = await secretShown(page, 'Token');
  await page.getByRole('button', { name: /^Revoke: Token of/ }).click();
  const sent = inputsOf(page);
  await page.getByLabel('keep its links and webhooks').check();
  await answer(page, 'Revoke');
  expect(sent).toMatchObject([{ keepWhatItMade: true }]);
  await expect(award(first, 1)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect((await award(second, 50)).pendingAwardId).toEqual(expect.any(String));
  await button(page, 'Remove: Tally').click();
  await answer(page, 'Remove');
  await expect(card(page, 'Bots')).toShow('None yet');

  const maker = await newUser('Mako');
  const scribe = maker.withToken((await maker.registerIntegration({ name: 'Scribe' })).token);
  const [{ installUrl: link }] = await maker.integrations();
  await button(page, 'Install a bot').click();
  await field(page, 'The install link from its maker').fill(`${link}?scopes=RUN_TABLE`);
  await page.getByLabel('Play for people').check();
  await answer(page, 'Install');
  expect((await gm.members({ campaignId })).slice(1)).toMatchObject([
    { name: 'Scribe', scopes: ['READ', 'PLAY_FOR_MEMBERS'] },
  ]);
  await button(page, 'Link a channel').click();
  await field(page, 'The bot’s link or code').fill(
    (await scribe.createLinkCode({ provider: 'chat', externalId: '7' })).url,
  );
  await answer(page, 'Link');
  await expect(card(page, 'Chat channels')).toShow('Linked to 7 on chat');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
});

test('a webhook is made, sends a failed message again under a new secret, and is changed, paused and deleted', async () => {
  const table = await newTable({ url: server.url });
  const hook = async () => (await table.gm.webhooks())[0];
  const page = await seat(table, table.gm, BOTS);
  await button(page, 'New webhook').click();
  await field(page, 'Address to post to').fill(receiver.url);
  await field(page, 'Only some kinds of event').check();
  await field(page, 'Dice rolled').check();
  expect(await barriers(page)).toEqual([]);
  await button(page, 'Create the webhook').click();
  const secret = await secretShown(page, 'Signing secret');
  expect(await hook()).toMatchObject({ campaignId: table.campaignId, audience: 'TABLE', eventTypes: ['DICE_ROLLED'] });
  receiver.answer = () => 422;
  await mark(table, 'first');
  const [refused] = await receiver.received(1);
  expect(verifyWebhook({ ...refused, secret }).data.command).toBe('rollDice');
  const { id: webhookId } = await hook();
  await until(async () => (await table.gm.webhookDeliveries({ webhookId })).nodes[0].status === 'FAILED');

  await button(page, 'New secret').click();
  await field(page, 'The old secret stops signing').selectOption({ label: 'At once: it has leaked' });
  await button(page, 'Make a new secret').click();
  const renewed = await secretShown(page, 'Signing secret');
  receiver.answer = () => 204;
  await button(page, 'Deliveries').click();
  await expect(dialog(page).getByRole('listitem')).toShow(/Failed.*422/);
  expect(await barriers(page)).toEqual([]);
  await page.getByRole('button', { name: /^Send again/ }).click();
  const [, taken] = await receiver.received(2);
  expect(verifyWebhook({ ...taken, secret: renewed }).data.command).toBe('rollDice');
  expect(() => verifyWebhook({ ...taken, secret })).toThrow();
  await closeDialog(page);

  await button(page, 'Edit').click();
  await field(page, 'Only some kinds of event').uncheck();
  await answer(page, 'Save');
  await button(page, 'Pause').click();
  await expect(card(page, 'Your webhooks')).toShow('Paused');
  expect(await hook()).toMatchObject({ state: 'PAUSED', eventTypes: null });
  await button(page, 'Delete').click();
  await answer(page, 'Delete');
  expect(await table.gm.webhooks()).toEqual([]);
});
