import { newBot, visit } from '../../support/bots';
import { limited } from '../../support/limited-tokens';
import { anonymous, newTable, newUser } from '../../support/table';

const localOf = (id) => id.replace('campaign_', '');
const seatsOf = ({ gm, campaignId }) => gm.members({ campaignId });

async function installed(terms = {}) {
  const [bot, table] = [await newBot(), await newTable()];
  const { gm, campaignId } = table;
  const install = { campaignId, integrationId: bot.integrationId, scopes: ['PLAY_FOR_MEMBERS'], ...terms };
  const { member: seat } = await gm.installIntegration(install);
  const offer = (externalId, more = {}) => bot.createLinkCode({ provider: 'chat', externalId, campaignId, ...more });
  const rollAs = async (id) =>
    (await bot.onBehalfOf('chat', id).rollDice({ campaignId, notation: 'd6' })).entry.author.name;
  return { ...table, bot, seat, offer, rollAs };
}

describe('the page of a member’s link', () => {
  test('changes nothing until it is submitted, shows labels as text, and works once', async () => {
    const { join, offer, rollAs } = await installed();
    const pat = await join('Pat');
    const { url } = await offer('42', { label: '<b>pat</b>' });
    expect((await visit(url, pat)).text).toContain('&lt;b&gt;pat&lt;/b&gt;');
    await expect(rollAs('42')).toBeRefused('FORBIDDEN');
    expect((await visit(url, await limited(pat, { scopes: ['READ', 'PLAY'] }), {})).status).toBe(403);
    expect((await visit(url, pat, {})).status).toBe(200);
    expect(await rollAs('42')).toBe('Pat');
    expect((await visit(url, pat, {})).status).toBe(404);
  });

  test('seats nobody, and does not name the campaign, unless the game master allows newcomers', async () => {
    const table = await installed({ seatsNewcomers: true });
    const { url, code } = await table.offer('42');
    await table.gm.updateIntegration({ memberId: table.seat.id, seatsNewcomers: false });
    const eve = await newUser('Eve');
    for (const visitor of [undefined, eve]) {
      const { text } = await visit(url, visitor);
      expect([text.includes('for an invite'), text.includes('Glass Coast')]).toEqual([true, false]);
      expect((await visit(url, visitor, { name: 'Eve' })).status).toBe(404);
    }
    await expect(eve.redeemLinkCode({ code })).toBeRefused('NOT_FOUND', 'code');
    expect(await seatsOf(table)).toHaveLength(2);
  });

  test('makes one player of a stranger, however often it is submitted', async () => {
    const table = await installed({ seatsNewcomers: true });
    const { url } = await table.offer('42');
    expect((await visit(url, undefined, { name: ' ' })).status).toBe(400);
    const replies = await Promise.all([1, 2, 3].map(() => visit(url, undefined, { name: 'Nell' })));
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 404, 404]);
    const [token] = /bamf_[\w.-]+/.exec(replies.find(({ status }) => status === 200).text);
    expect((await anonymous().withToken(token).viewer()).name).toBe('Nell');
    expect((await seatsOf(table)).slice(2)).toMatchObject([{ name: 'Nell', role: 'PLAYER' }]);
    expect((await table.journal()).at(-1)).toMatchObject({ author: { name: 'Nell' }, via: { name: 'Scribe' } });
    expect(await table.rollAs('42')).toBe('Nell');
    expect((await visit((await table.offer('42')).url, undefined, { name: 'Nell' })).text).toContain('already');
  });

  test('seats a user from elsewhere, but not one who was removed', async () => {
    const table = await installed({ seatsNewcomers: true });
    const eve = await newUser('Eve');
    await eve.redeemLinkCode({ code: (await table.offer('eve')).code });
    expect(await table.rollAs('eve')).toBe('Eve');
    await table.gm.removeMember({ memberId: (await seatsOf(table))[2].id });
    await expect(eve.redeemLinkCode({ code: (await table.offer('eve')).code })).toBeRefused(
      'NOT_FOUND',
      'code',
      /invite you back/,
    );
  });
});

describe('installing', () => {
  test('by a channel’s link gives the scopes that were ticked, and links the channel', async () => {
    const [bot, table] = [await newBot(), await newTable()];
    const scopes = ['PLAY_FOR_MEMBERS', 'AWARD_PLUS_POINTS', 'RUN_TABLE'];
    const { url } = await bot.createLinkCode({ provider: 'chat', externalId: 'north', scopes });
    const { text } = await visit(url, table.gm);
    expect([...text.matchAll(/name="scope" value="(\w+)" checked/g)].map(([, scope]) => scope).sort()).toEqual([
      'AWARD_PLUS_POINTS',
      'PLAY_FOR_MEMBERS',
    ]);
    expect(text).not.toContain('AWARD_GEMS');

    const form = { campaign: localOf(table.campaignId), scope: 'PLAY_FOR_MEMBERS', budget: '7', newcomers: 'yes' };
    expect((await visit(url, await table.join('Pat'), form)).status).toBe(400);
    expect((await visit(url, undefined, { ...form, name: 'Eve' })).status).toBe(403);
    for (const budget of ['-1', '1.5', '9'.repeat(400)])
      expect((await visit(url, table.gm, { ...form, budget })).text).toContain('That did not work');
    expect((await visit(url, table.gm, form)).status).toBe(200);
    expect((await seatsOf(table))[2]).toMatchObject({
      scopes: ['READ', 'PLAY_FOR_MEMBERS'],
      dailyBudget: 7,
      seatsNewcomers: true,
      needsApproval: false,
    });
    expect((await bot.campaign({ id: 'campaign@chat/north' })).id).toBe(table.campaignId);
  });

  test('a second channel leaves the terms as they are', async () => {
    const table = await installed();
    const { url } = await table.bot.createLinkCode({ provider: 'chat', externalId: 'south', scopes: ['RUN_TABLE'] });
    expect((await visit(url, table.gm, { campaign: localOf(table.campaignId), scope: 'RUN_TABLE' })).status).toBe(200);
    expect((await seatsOf(table))[1].scopes).toEqual(['READ', 'PLAY_FOR_MEMBERS']);
  });

  test('by the integration’s own address needs no channel', async () => {
    const [bot, table] = [await newBot(), await newTable()];
    const { installUrl } = bot.integration;
    expect((await visit(installUrl, table.gm)).text).toContain('a user called Odile');
    await visit(installUrl, table.gm, { campaign: localOf(table.campaignId), scope: 'AWARD_PLUS_POINTS' });
    expect((await seatsOf(table))[1]).toMatchObject({ name: 'Scribe', scopes: ['READ', 'AWARD_PLUS_POINTS'] });
    expect((await visit(installUrl.replace(/.{4}$/, '0000'), table.gm)).status).toBe(404);
  });
});
