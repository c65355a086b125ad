import { newBot } from '../support/bots';
import { newTable } from '../support/table';
import { button, field, main, PHONE, withBrowser } from './support/browser';

const { open } = withBrowser();

test('a game master installs a bot from a channel’s link, and a stranger joins by theirs', async () => {
  const [bot, { gm, campaignId }] = [await newBot(), await newTable()];
  await gm.createCampaign({ name: 'Salt and Iron', system: 'BAMF' });
  const scopes = ['PLAY_FOR_MEMBERS', 'AWARD_PLUS_POINTS', 'RUN_TABLE'];
  const channel = await bot.createLinkCode({ provider: 'chat', externalId: '7', label: '#glass-coast', scopes });
  const gwen = await open(channel.url);
  await field(gwen, 'Sign-in code').fill((await gm.createSignInCode({})).code);
  await button(gwen, 'Sign in').click();
  await gwen.getByLabel('The Glass Coast').check();
  await gwen.getByLabel('Award plus points').uncheck();
  await gwen.getByLabel('Let people join').check();
  await button(gwen, 'Install').click();
  await expect(main(gwen)).toShow('Scribe now knows #glass-coast on chat');
  expect((await gm.members({ campaignId }))[1]).toMatchObject({ scopes: ['READ', 'PLAY_FOR_MEMBERS'] });

  const here = 'campaign@chat/7';
  const offer = (externalId) => bot.createLinkCode({ provider: 'chat', externalId, campaignId: here });
  const nell = await open((await offer('nell')).url, PHONE);
  await expect(main(nell)).toShow('Join The Glass Coast');
  await field(nell, 'Your name').fill('Nell');
  await button(nell, 'Join as a player').click();
  await nell.getByRole('link', { name: 'Open the table' }).click();
  await nell.getByRole('navigation', { name: 'Campaign', exact: true }).waitFor();
  await expect(nell.locator('body')).toShow('The Glass Coast');

  await gwen.goto((await offer('gwen')).url);
  await button(gwen, 'Link as Gwen').click();
  await expect(main(gwen)).toShow('Linked');
  const authorFor = async (id) =>
    (await bot.onBehalfOf('chat', id).rollDice({ campaignId: here, notation: 'd6' })).entry.author.name;
  expect([await authorFor('nell'), await authorFor('gwen')]).toEqual(['Nell', 'Gwen']);
});
