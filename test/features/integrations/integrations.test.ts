import { refs } from 'bamf-sdk';
import { answer } from '../../../sdk/dist/examples/chat-bot';
import { newBot } from '../../support/bots';
import { newClock } from '../../support/clock';
import { newStore, startServer } from '../../support/server';
import { newTable, operator, post, textOf } from '../../support/table';

/** A campaign in a channel, in which the chat's "pat" plays Mirela. */
async function group(bot, channel, terms = {}, url = undefined) {
  const table = await newTable({ name: channel, url });
  const { gm, campaignId } = table;
  const { member: seat } = await gm.installIntegration({
    campaignId,
    integrationId: bot.integrationId,
    scopes: ['AWARD_PLUS_POINTS', 'PLAY_FOR_MEMBERS'],
    ...terms,
  });
  const link = async (person, externalId, more) =>
    person.redeemLinkCode({
      code: (await bot.createLinkCode({ provider: 'chat', externalId, ...more })).code,
      campaignId,
    });
  await link(gm, channel);
  const pat = await table.join('Pat');
  await link(pat, 'pat', { campaignId });
  const mirela = await table.character('Mirela', { player: pat, skills: { Stealth: 55 } });
  const hers = refs.character('chat', channel, 'pat');
  const award = (amount, more = {}) => bot.awardPlusPoints({ characterIds: [hers], amount, reason: 'Wit', ...more });
  return { ...table, seat, pat, mirela, hers, link, award, points: async () => (await table.sheet(mirela)).plusPoints };
}

describe('one integration in many campaigns', () => {
  test('finds the right character in each, with the scopes of each, and hears all on one feed', async () => {
    const bot = await newBot();
    const [north, south] = [await group(bot, 'north/1'), await group(bot, 'south', { scopes: [] })];
    const feed = bot.watchFeed({})[Symbol.asyncIterator]();
    await feed.next();
    await north.award(3, { source: 'message 1' });
    await expect(south.award(3)).toBeRefused('FORBIDDEN', null, /lacks the scope AWARD_PLUS_POINTS/);
    await south.gm.rollDice({ campaignId: south.campaignId, notation: 'd6' });
    const heard = [(await feed.next()).value, (await feed.next()).value].map(({ campaign }) => campaign.name);
    await feed.return();
    expect([await north.points(), await south.points(), heard.sort()]).toEqual([3, 0, ['north/1', 'south']]);
    const { nodes } = await north.gm.plusPointLedger({ characterId: north.mirela.id });
    expect(nodes).toMatchObject([{ amount: 3, source: 'message 1', integration: { name: 'Scribe' } }]);
  });

  test('cannot use another’s links, and says what is not linked', async () => {
    const [bot, rival] = [await newBot(), await newBot()];
    const { gm, campaignId, hers } = await group(bot, 'north');
    await gm.installIntegration({ campaignId, integrationId: rival.integrationId, scopes: ['PLAY_FOR_MEMBERS'] });
    await expect(rival.character({ id: hers })).toBeRefused(
      'NOT_FOUND',
      'id',
      /No campaign is linked to chat id "north"/,
    );
    await expect(rival.onBehalfOf('chat', 'pat').campaign({ id: campaignId })).toBeRefused(
      'FORBIDDEN',
      null,
      /No member.*linked/,
    );
    await expect(bot.character({ id: refs.character('chat', 'north', 'eve') })).toBeRefused('NOT_FOUND', 'id', /"eve"/);
    await expect(bot.character({ id: 'character@chat/%' })).toBeRefused('BAD_USER_INPUT', 'id', /reads/);
    expect((await rival.externalIds({ campaignId })).externalIds).toEqual([]);
  });

  test('loses its links when it is removed, and stops when its owner is suspended or deletes it', async () => {
    const bot = await newBot();
    const [north, south] = [await group(bot, 'north'), await group(bot, 'south')];
    await north.gm.removeMember({ memberId: north.seat.id });
    await expect(north.award(1)).toBeRefused('NOT_FOUND', 'characterIds.0');
    await operator().suspendUser({ userId: bot.owner.userId });
    await expect(south.award(1)).toBeRefused('FORBIDDEN', null, /suspended/);
    await operator().reinstateUser({ userId: bot.owner.userId });
    await bot.owner.deleteRegisteredIntegration({ integrationId: bot.integrationId });
    await expect(bot.viewer()).toBeRefused('UNAUTHENTICATED');
    expect((await south.gm.members({ campaignId: south.campaignId })).map(({ name }) => name)).toEqual(['Gwen', 'Pat']);
  });
});

describe('links', () => {
  test('a code works once, and only a game master links a campaign', async () => {
    const bot = await newBot();
    const { pat, gm, campaignId } = await group(bot, 'north');
    const { code } = await bot.createLinkCode({ provider: 'chat', externalId: 'lobby' });
    await expect(pat.redeemLinkCode({ code, campaignId })).toBeRefused('FORBIDDEN', 'code');
    await gm.redeemLinkCode({ code, campaignId });
    await expect(gm.redeemLinkCode({ code, campaignId })).toBeRefused('NOT_FOUND', 'code', /works once/);
  });

  test('a member with two characters chooses, through the bot too, and can unlink', async () => {
    const bot = await newBot();
    const { pat, character, hers, campaignId } = await group(bot, 'north');
    const tam = await character('Tam', { player: pat });
    await expect(bot.character({ id: hers })).toBeRefused('NOT_FOUND', 'id', /Pat has no active character/);
    await bot.onBehalfOf('chat', 'pat').setActiveCharacter({ characterId: tam.id });
    expect((await bot.character({ id: hers })).name).toBe('Tam');
    await pat.archiveCharacter({ characterId: tam.id });
    expect((await bot.character({ id: hers })).name).toBe('Mirela');
    await pat.unlinkExternalId({ campaignId, provider: 'chat', externalId: 'pat' });
    await expect(bot.onBehalfOf('chat', 'pat').rollDice({ campaignId, notation: 'd6' })).toBeRefused('FORBIDDEN');
  });
});

describe('on behalf of a member', () => {
  test('the journal names both, through an export too, and the bot can do no more than the member', async () => {
    const bot = await newBot();
    const { gm, hers, character, campaignId } = await group(bot, 'north');
    const asPat = bot.onBehalfOf('chat', 'pat');
    const { entry } = await asPat.checkBamfSkill({ characterId: hers, skill: 'stealth' });
    expect([entry.author.name, entry.via.name]).toEqual(['Pat', 'Scribe']);
    await expect(asPat.checkBamfSkill({ characterId: (await character('Thug')).id, skill: 'stealth' })).toBeRefused(
      'FORBIDDEN',
    );
    await expect(asPat.leaveCampaign({ campaignId })).toBeRefused('FORBIDDEN', null, /for a member/);
    await expect(bot.checkBamfSkill({ characterId: hers, skill: 'stealth' })).toBeRefused('FORBIDDEN');
    const { campaign: copy } = await gm.importCampaign({ document: await gm.exportCampaign({ id: campaignId }) });
    const { nodes } = await gm.journal({ campaignId: copy.id, first: 100 });
    expect(nodes.find(({ sequence }) => sequence === entry.sequence).via.name).toBe('Scribe');
  });

  test('a game master lends only a player’s powers, unless the bot may run the table', async () => {
    const bot = await newBot();
    const { gm, link, campaignId, character, seat } = await group(bot, 'north');
    await link(gm, 'gwen', { campaignId });
    const { id } = await character('Lurker', { visibility: 'GAME_MASTER' });
    const asGwen = bot.onBehalfOf('chat', 'gwen');
    expect(await asGwen.character({ id })).toBeNull();
    await gm.updateIntegration({ memberId: seat.id, scopes: ['PLAY_FOR_MEMBERS', 'RUN_TABLE'] });
    expect((await asGwen.character({ id })).name).toBe('Lurker');
    await expect(asGwen.createInvite({ campaignId, role: 'GAME_MASTER' })).toBeRefused('FORBIDDEN');
  });

  test('is for integrations with the scope', async () => {
    const bot = await newBot();
    const { gm, campaignId } = await group(bot, 'north', { scopes: [] });
    await expect(bot.onBehalfOf('chat', 'pat').campaign({ id: campaignId })).toBeRefused(
      'FORBIDDEN',
      null,
      /PLAY_FOR_MEMBERS/,
    );
    await expect(gm.onBehalfOf('chat', 'pat').viewer()).toBeRefused('FORBIDDEN');
  });
});

describe('running the table', () => {
  test('is a game master’s play, but not their membership, and never their last seat', async () => {
    const bot = await newBot();
    const { gm, campaignId, seat, mirela } = await group(bot, 'north', { scopes: ['RUN_TABLE'] });
    await bot.hideCharacter({ characterId: mirela.id });
    expect((await bot.character({ id: mirela.id })).name).toBe('Mirela');
    await expect(bot.updateIntegration({ memberId: seat.id, dailyBudget: null })).toBeRefused('FORBIDDEN');
    await expect(bot.deleteCampaign({ campaignId, name: 'north' })).toBeRefused('FORBIDDEN');
    await expect(gm.leaveCampaign({ campaignId })).toBeRefused('RULE_VIOLATION', 'campaignId', /own the campaign/);
  });

  test('a reply for the table holds no secret: not in a payload, a read, a suggestion, a refusal or a feed', async () => {
    const bot = await newBot();
    const { campaignId, character } = await group(bot, 'north', { scopes: ['RUN_TABLE'] });
    const { id: characterId } = await character('Prince Aldous', {
      alias: 'The beggar',
      skills: { Stealth: 77 },
      abilities: { Flight: 1 },
    });
    const open = bot.asTable();
    const check = await open.checkBamfSkill({ characterId, skill: 'Stealth' });
    const journal = open.watchJournal({ campaignId, afterSequence: check.entry.sequence - 1 });
    const replies = [
      check,
      (await journal.next()).value,
      await open.character({ id: characterId }),
      await open.changes(),
      await open.suggestions({ campaignId, prefix: 'pri' }),
      await open.rollDice({ campaignId, notation: 'd6', reason: 'Aldous', secret: true }),
      await open
        .activateSpecialAbility({ characterId, specialAbility: 'Smite' })
        .catch(({ code, message }) => ({ code, message })),
    ];
    await journal.return();
    expect(textOf(check)).toContain('The beggar');
    expect(replies.at(-1).code).toBe('RULE_VIOLATION');
    expect(JSON.stringify(replies)).not.toMatch(/Aldous|Flight|against 77/);
    await expect(bot.activateSpecialAbility({ characterId, specialAbility: 'Smite' })).toBeRefused(
      'RULE_VIOLATION',
      'specialAbility',
      /Aldous/,
    );
  });

  test('an audience that is not understood is refused', async () => {
    const { token } = await newBot();
    const { errors } = await post({ query: '{ viewer { name } }' }, { token, headers: { 'bamf-audience': 'tabel' } });
    expect(errors[0].extensions.code).toBe('BAD_USER_INPUT');
  });
});

test('suggestions go by the start of any word, over what the caller may see', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const pat = await table.join('Zora');
  const { id: characterId } = await table.character('Old Zoë', {
    player: pat,
    abilities: { Flight: 5, 'Fog Weave': 5 },
  });
  await table.character('Zorro', { alias: 'The fop' });
  await gm.hideSpecialAbility({ characterId, specialAbility: 'Flight' });
  const found = async (caller, more) =>
    (await caller.suggestions({ campaignId, ...more })).map(({ kind, name }) => `${kind} ${name}`);
  const kinds = ['character', 'member', 'monster'];
  expect(await found(gm, { prefix: 'ZO', kinds })).toEqual([
    'character Zorro',
    'member Zora',
    'monster Zombie',
    'character Old Zoë',
  ]);
  expect(await found(pat, { prefix: 'zo', kinds })).toEqual(['member Zora', 'character Old Zoë']);
  expect(await found(pat, { prefix: 'f', characterId })).toEqual(['specialAbility Fog Weave']);
  expect(await found(pat, { prefix: 'zoe', first: 1 })).toEqual(['character Old Zoë']);
});

describe('awards', () => {
  test('simultaneous ones cannot pass the budget', async () => {
    const { award, points, gm, campaignId } = await group(await newBot(), 'north', { dailyBudget: 10 });
    const codes = await Promise.all(
      Array.from({ length: 20 }, () =>
        award(3).then(
          () => 'awarded',
          ({ code }) => code,
        ),
      ),
    );
    expect(codes.filter((code) => code === 'awarded')).toHaveLength(3);
    expect(new Set(codes)).toEqual(new Set(['awarded', 'LIMIT_EXCEEDED']));
    expect([await points(), (await gm.members({ campaignId }))[1].budgetLeft]).toEqual([9, 1]);
  });

  test('a source is awarded once, and again only after an undo', async () => {
    const { award, points, gm } = await group(await newBot(), 'north');
    const { entry } = await award(2, { source: 'm1' });
    await expect(award(2, { source: 'm1' })).toBeRefused(
      'RULE_VIOLATION',
      'source',
      new RegExp(`entry ${entry.sequence}`),
    );
    await gm.undoEntry({ entryId: entry.id });
    await award(5, { source: 'm1' });
    expect(await points()).toBe(5);
  });

  test('wait for a game master, who is the only one to decide, and decides once', async () => {
    const bot = await newBot();
    const { award, points, gm, pat, campaignId, mirela } = await group(bot, 'north', {
      needsApproval: true,
      scopes: ['RUN_TABLE'],
    });
    const [first, second] = [await award(2, { source: 'm1' }), await award(4)].map(({ pendingAwardId }) => ({
      awardId: pendingAwardId,
    }));
    await expect(award(2, { source: 'm1' })).toBeRefused('RULE_VIOLATION', 'source', /waiting/);
    expect(await gm.pendingAwards({ campaignId })).toMatchObject([
      { source: 'm1', grants: [{ amount: 2 }] },
      { integration: { name: 'Scribe' } },
    ]);
    expect([await points(), await pat.pendingAwards({ campaignId })]).toEqual([0, []]);
    await expect(bot.approvePendingAward(first)).toBeRefused('FORBIDDEN');
    await gm.approvePendingAward(first);
    await gm.declinePendingAward(second);
    await expect(gm.approvePendingAward(first)).toBeRefused('NOT_FOUND', 'awardId');
    expect((await gm.plusPointLedger({ characterId: mirela.id })).nodes).toMatchObject([
      { amount: 2, source: 'm1', integration: { name: 'Scribe' } },
    ]);
  });
});

test('the allowance is for each campaign apart, and the budget for each day', async () => {
  const [store, clock] = await Promise.all([newStore(), newClock()]);
  const server = await startServer({ ...store.env, ...clock.env, BAMF_RATE_LIMIT: '30' });
  try {
    const bot = await newBot(server.url);
    const [busy, quiet] = [
      await group(bot, 'busy', {}, server.url),
      await group(bot, 'quiet', { dailyBudget: 2 }, server.url),
    ];
    const errors = await Promise.all(
      Array.from({ length: 40 }, () =>
        busy.award(1).then(
          () => [],
          (error) => error,
        ),
      ),
    );
    // One of the 30 went on Pat's link code.
    expect(errors.flat()).toHaveLength(11);
    expect(errors.flat()[0]).toMatchObject({ code: 'RATE_LIMITED', retryAfterSeconds: expect.any(Number) });
    await quiet.award(2);
    await expect(quiet.award(1)).toBeRefused('LIMIT_EXCEEDED', 'amount', /0 left of its 2/);
    clock.advance(24 * 60 * 60);
    await quiet.award(2);
    expect(await quiet.points()).toBe(4);
  } finally {
    await server.stop();
    await Promise.all([store.remove(), clock.remove()]);
  }
});

test('the example bot links, shows a sheet, rolls, and awards a repeated message once', async () => {
  const bot = await newBot();
  const table = await newTable();
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  const mirela = await table.character('Mirela', { player: pat, skills: { Stealth: 55 } });
  await gm.installIntegration({
    campaignId,
    integrationId: bot.integrationId,
    scopes: ['AWARD_PLUS_POINTS', 'PLAY_FOR_MEMBERS'],
  });
  const send = (service, author, text) =>
    answer(bot, { service, id: text, channel: 'north', author, text, moderator: author === 'gwen' });
  const say = async (author, text) => (await send('SLACK', author, text))?.messages[0].text;
  const codeIn = (text) => /\/link\/(\S+)$/.exec(text)[1];

  expect(await say('pat', '/sheet')).toMatch(/No campaign is linked/);
  await gm.redeemLinkCode({ code: codeIn(await say('gwen', '/setup')), campaignId });
  await pat.redeemLinkCode({ code: codeIn(await say('pat', '/link')) });
  expect(await say('pat', '/roll stealth')).toMatch(/^Mirela .*Stealth.*against 55/);
  expect(await say('pat', '/gm award 9 to mirela')).toMatch(/Only a moderator/);
  expect(await send('SLACK', 'pat', '/award 9 to mirela')).toMatchObject({ private: true });
  const award = () => say('gwen', '/gm award 2 to mirela for a fine bluff');
  expect(await award()).toBe(await award());
  expect((await table.sheet(mirela)).plusPoints).toBe(2);
  expect(await say('pat', '/sheet')).toMatch(/^Mirela/);
  expect((await send('DISCORD', 'pat', '/roll 2d6 for @everyone')).messages).toMatchObject([
    { content: expect.stringContaining('(@\u200beveryone)'), allowed_mentions: { parse: [] } },
  ]);
  expect(await say('pat', '/roll d6 for <!channel>')).toContain('&lt;!channel&gt;');
  expect(await say('pat', 'hello')).toBeUndefined();
});
