import { setTimeout } from 'node:timers/promises';
import { verifyNotification } from 'bamf-sdk';
import { oauthPost, refresh, signedInApp } from '../../support/apps';
import { newBot } from '../../support/bots';
import { newSoldier } from '../../support/chaos-earth';
import { ALLOW_LOOPBACK } from '../../support/hooked';
import { limited } from '../../support/limited-tokens';
import { GAMES, newMatchup } from '../../support/matchups';
import { caughtUp, newListener, perform, suggestedTo, untilTurn } from '../../support/notified';
import { until } from '../../support/receiver';
import { newStore, startServer } from '../../support/server';
import { anonymous, mutate, newTable, operator } from '../../support/table';

const topics = ['TURN', 'WHISPER', 'AWARD'];
let store, server, url;
beforeAll(async () => {
  store = await newStore();
  ({ url } = server = await startServer({ ...store.env, ...ALLOW_LOOPBACK }));
});
afterAll(async () => {
  const { stderr } = await server.stop();
  await store.remove();
  if (stderr) throw new Error(stderr);
});

const namesIn = (turns) => turns.flatMap(({ decisions }) => decisions.map(({ character }) => character?.name ?? null));

async function link(bot, person, campaignId, externalId) {
  const { code } = await bot.createLinkCode({ provider: 'chat', externalId, campaignId });
  await person.redeemLinkCode({ code });
}

test('the game master is told each time that a typed mutation leaves Bamf’s clock stopped with nobody awaited', async () => {
  const table = await newTable({ url });
  const { gm, campaignId } = table;
  const pat = await table.join();
  const cast = [await table.character('Mirela', { player: pat }), await table.character('Tam', { player: pat })];
  const combatants = cast.map(({ id, name }) => ({ characterId: id, side: name }));
  const { id: encounterId } = (await gm.startBamfEncounter({ campaignId, name: 'A duel', combatants })).encounter;
  await gm.advanceEncounter({ encounterId });
  const gwens = await newListener(gm);
  for (const stops of [1, 2]) {
    expect(await gm.gameMasterSteps()).toEqual([]);
    for (const { combatant } of await pat.pendingDecisions())
      await pat.declareBamfAction({
        encounterId,
        combatantId: combatant.id,
        action: { other: { description: 'Waits', segments: 3 } },
      });
    expect(await pat.pendingDecisions()).toEqual([]);
    expect(await gm.gameMasterSteps()).toMatchObject([{ encounter: { id: encounterId } }]);
    await until(() => gwens.turns().length === stops);
    await gm.advanceEncounter({ encounterId });
  }
  expect(gwens.turns().map(({ text }) => text)).toEqual(Array(2).fill('A duel waits for the game master.'));
});

describe.each(GAMES)('in %s', (system) => {
  test('a player is told once of each decision, and nobody of those that the server makes', async () => {
    const { gm, pat, campaignId, foes, start } = await newMatchup(system, 1, 1, { url });
    const [pats, gwens] = [await newListener(pat, { topics }), await newListener(gm)];
    await gm.setAutopilot({ characterIds: foes, on: true });
    const { encounterId } = await start();
    let decisions = 0;
    while (!(await gm.encounter({ id: encounterId })).ended) {
      const action = await suggestedTo(pat, encounterId);
      if (action) {
        await until(() => pats.turns().length > decisions);
        await caughtUp(pats, gm, campaignId, pat.memberId);
        // The last is left waiting, or the news of the next would race the count.
        if (++decisions === 4) break;
        await perform(pat, action);
      } else await perform(gm, await suggestedTo(gm, encounterId));
    }
    expect(namesIn(pats.turns())).toEqual(Array(decisions).fill('Hero 1'));
    expect(namesIn(gwens.turns())).not.toContain('Foe 1');
  });
});

test('a turn is signed, names the decision, and is told again when an undo brings it back', async () => {
  const matchup = await newMatchup('BAMF', 1, 1, { url });
  const { gm, pat, campaignId, party } = matchup;
  const id = await untilTurn(matchup);
  const listener = await newListener(pat, { topics });
  const [{ body, headers }] = await listener.received(1);
  const [{ combatant }] = await pat.pendingDecisions();
  expect(verifyNotification({ body, headers, secret: listener.secret })).toMatchObject({
    type: 'member.turn',
    data: {
      campaign: { id: campaignId },
      member: { id: pat.memberId, name: 'Pat', externalIds: [] },
      text: 'Hero 1 must decide in Ambush.',
      private: true,
      decisions: [{ encounter: { id, name: 'Ambush' }, combatantId: combatant.id, character: { id: party[0] } }],
    },
  });
  const { entry } = await mutate(gm, 'endEncounter', { encounterId: id }, 'entry { id }');
  await caughtUp(listener, gm, campaignId, pat.memberId);
  await gm.undoEntry({ entryId: entry.id });
  await until(() => listener.turns().length === 2);
});

test('a turn that already waits is told once to a notifier that gains the topic, and to a bot that gains the link', async () => {
  const matchup = await newMatchup('BAMF', 1, 1, { url });
  const { gm, pat, campaignId } = matchup;
  const bot = await matchup.bot('RUN_TABLE');
  await link(bot, gm, campaignId, 'gwen');
  await untilTurn(matchup);
  const deaf = { topics: ['WHISPER'] };
  const [updated, remade] = [await newListener(pat, deaf), await newListener(pat, deaf)];
  const bots = await newListener(bot, { topics });
  await caughtUp(bots, pat, campaignId, (await gm.viewerMember({ campaignId })).id);
  for (const own of [updated, remade]) await caughtUp(own, gm, campaignId, pat.memberId);
  for (const [listener, change] of [
    [updated, () => pat.updateNotifier({ notifierId: updated.notifierId, topics })],
    [remade, () => pat.createWebhookNotifier({ url: remade.url, topics })],
    [bots, () => link(bot, pat, campaignId, 'pat')],
  ]) {
    await change();
    await until(() => namesIn(listener.turns()).includes('Hero 1'));
    await change();
  }
  for (const listener of [updated, remade, bots]) {
    await caughtUp(listener, gm, campaignId, pat.memberId);
    expect(namesIn(listener.turns()).filter((name) => name === 'Hero 1')).toHaveLength(1);
  }
});

test('a bot’s notifiers wait while the user who registered it is suspended', async () => {
  const [table, bot] = [await newTable({ url }), await newBot(url)];
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  await gm.installIntegration({ campaignId, integrationId: bot.integrationId, scopes: ['PLAY_FOR_MEMBERS'] });
  await link(bot, pat, campaignId, 'pat');
  const [bots, own] = [await newListener(bot, { topics }), await newListener(pat, { topics })];
  await operator(url).suspendUser({ userId: bot.owner.userId });
  await caughtUp(own, gm, campaignId, pat.memberId);
  await caughtUp(own, gm, campaignId, pat.memberId);
  expect(bots.requests).toEqual([]);
  await operator(url).reinstateUser({ userId: bot.owner.userId });
  await until(() => bots.whispers().length === 2);
});

test('revokeOthers stops a notifier whose maker has signed out', async () => {
  const pat = await (await newTable({ url })).join('Pat');
  const { codes } = await pat.createRecoveryCodes({});
  await newListener(pat);
  await pat.revokeToken({ tokenId: (await pat.tokens())[0].id });
  const { token } = await anonymous(url).redeemRecoveryCode({ code: codes[0], revokeOthers: true });
  expect(await pat.withToken(token).notifiers()).toMatchObject([{ state: 'PAUSED' }]);
});

test('a decision that is gone by the next attempt is not sent', async () => {
  const matchup = await newMatchup('BAMF', 1, 1, { url });
  const { gm, pat, campaignId } = matchup;
  const encounterId = await untilTurn(matchup);
  const listener = await newListener(pat, {
    topics,
    answer: ({ message }) => (message.type === 'member.turn' ? 503 : 204),
  });
  await until(async () => (await pat.notifiers())[0].lastError === 'The receiver answered 503.');
  await mutate(gm, 'endEncounter', { encounterId });
  await caughtUp(listener, gm, campaignId, pat.memberId);
  expect(listener.requests.at(-1).message.type).toBe('member.whisper');
});

test('a game master is told of their own step, and an integration only if it runs the table', async () => {
  const { gm, campaignId, start, bot, pat } = await newMatchup('CHAOS_EARTH', 1, 1, { url });
  const [reader, runner] = [await bot('PLAY_FOR_MEMBERS'), await bot('RUN_TABLE')];
  for (const each of [reader, runner]) await link(each, gm, campaignId, 'gwen');
  await link(reader, pat, campaignId, 'pat');
  const [own, readers, runners] = await Promise.all([gm, reader, runner].map((each) => newListener(each, { topics })));
  await start();
  await Promise.all([own.received(1), runners.received(1)]);
  const step = { text: 'Ambush waits for the game master.', private: true, decisions: [{ combatantId: null }] };
  expect([...own.turns(), ...runners.turns()]).toMatchObject([step, step]);
  await caughtUp(readers, gm, campaignId, pat.memberId);
  await caughtUp(readers, gm, campaignId, pat.memberId);
  expect(readers.turns()).toEqual([]);
});

test('an integration is told of a linked member’s turn under its own id for them, in the table’s words', async () => {
  const matchup = await newMatchup('BAMF', 1, 1, { url });
  const { gm, pat, campaignId, party } = matchup;
  const [bot, rival] = [await matchup.bot('RUN_TABLE'), await matchup.bot('READ')];
  await link(bot, pat, campaignId, '1234');
  await link(rival, pat, campaignId, 'known-to-the-rival');
  await gm.setCharacterAlias({ characterId: party[0], alias: '@everyone' });
  await untilTurn(matchup);
  const listener = await newListener(bot);
  const [{ body }] = await listener.received(1);
  expect(listener.turns()).toMatchObject([
    {
      member: { externalIds: [{ provider: 'chat', id: '1234' }] },
      text: '@everyone must decide in Ambush.',
      chatText: { discord: '@\u200beveryone must decide in Ambush.' },
      private: false,
    },
  ]);
  expect(body).not.toMatch(/Hero 1|known-to-the-rival/);
});

test('a hidden combatant’s turn is not told to an integration that cannot see it, and is nameless to one that can', async () => {
  const { gm, pat, campaignId, foes, bot, start } = await newMatchup('BAMF', 1, 1, { url });
  const [reader, runner] = [await bot('PLAY_FOR_MEMBERS'), await bot('RUN_TABLE')];
  for (const each of [reader, runner]) await link(each, gm, campaignId, 'gwen');
  await link(reader, pat, campaignId, 'pat');
  await gm.hideCharacter({ characterId: foes[0] });
  const [readers, runners] = [await newListener(reader, { topics }), await newListener(runner)];
  await untilTurn({ gm, pat, campaignId, start }, gm);
  await runners.received(1);
  expect(runners.turns()).toMatchObject([{ private: true, decisions: [{ character: null, combatantId: null }] }]);
  expect(runners.requests[0].body).not.toContain('Foe');
  await caughtUp(readers, gm, campaignId, pat.memberId);
  await caughtUp(readers, gm, campaignId, pat.memberId);
  expect(readers.turns().filter(({ member }) => member.name === 'Gwen')).toEqual([]);
});

test('a whisper is told without its words, to those it is for, and not to an integration that only reads', async () => {
  const { gm, campaignId, join, bot, character } = await newTable({ url });
  const [pat, sam, reader] = [await join('Pat'), await join('Sam'), await bot('READ')];
  const { id } = await character('Mirela', { player: pat });
  await link(reader, pat, campaignId, 'pat');
  const [gwens, pats, readers] = await Promise.all([gm, pat, reader].map((each) => newListener(each, { topics })));
  await sam.createPost({ campaignId, text: 'Hello all' });
  await sam.createPost({ campaignId, text: 'The butler', whisperToIds: [pat.memberId] });
  await pat.createPost({ campaignId, text: 'The butler?', whisperToIds: [] });
  await gm.awardPlusPoints({ characterIds: [id], amount: 3, reason: 'Wit' });
  await Promise.all([gwens.received(1), pats.received(2), readers.received(1)]);
  expect(gwens.requests.map(({ message }) => message.data.text)).toEqual(['Pat whispers to you.']);
  expect(pats.whispers()).toMatchObject([{ text: 'Sam whispers to you.' }]);
  expect(pats.requests[0].body).not.toContain('butler');
  expect(readers.requests.map(({ message }) => message.type)).toEqual(['member.award']);
  expect(pats.awards()).toMatchObject([{ text: expect.stringMatching(/Mirela.* 3 .*Wit/) }]);
});

test('an award is told to its character’s player alone, and only if they chose that topic', async () => {
  const table = await newTable({ url, system: 'CHAOS_EARTH' });
  const { gm, campaignId } = table;
  const [pat, sam] = [await table.join('Pat'), await table.join('Sam')];
  await newSoldier(table, 'Ash', { playerId: pat.userId });
  const pats = await newListener(pat, { topics });
  const [deaf, sams] = [await newListener(pat, { topics: ['WHISPER'] }), await newListener(sam, { topics })];
  await mutate(gm, 'performText', { campaignId, text: 'award 2 Ash for grit' });
  await caughtUp(deaf, gm, campaignId, pat.memberId);
  await caughtUp(sams, gm, campaignId, sam.memberId);
  await pats.received(1);
  expect([pats, deaf, sams].map((each) => each.awards().length)).toEqual([1, 0, 0]);
});

describe('a limited token’s notifier', () => {
  async function twoTables() {
    const [here, there] = [await newTable({ url }), await newTable({ url })];
    const pat = await here.join('Pat');
    const { code } = await there.gm.createInvite({ campaignId: there.campaignId, role: 'PLAYER' });
    const { campaign } = await mutate(pat, 'acceptInvite', { code }, 'campaign { viewerMember { id } }');
    const own = await newListener(pat, { topics });
    const whisperHere = () => caughtUp(own, here.gm, here.campaignId, pat.memberId);
    const whisperThere = () => caughtUp(own, there.gm, there.campaignId, campaign.viewerMember.id);
    return { here, there, pat, own, whisperHere, whisperThere };
  }

  test('covers only the token’s campaigns, knows of no other notifier, and ends with the token', async () => {
    const { here, there, pat, own, whisperHere, whisperThere } = await twoTables();
    const app = await limited(pat, { scopes: ['READ'], campaignIds: [here.campaignId] });
    const relay = await newListener(app, { topics });
    await whisperThere();
    await whisperHere();
    await relay.received(1);
    expect(relay.whispers().map(({ campaign }) => campaign.id)).toEqual([here.campaignId]);
    expect((await app.notifiers()).map(({ id }) => id)).toEqual([relay.notifierId]);
    for (const [attempt, code] of [
      [() => app.createWebhookNotifier({ url: relay.url, campaignId: there.campaignId }), 'NOT_FOUND'],
      [() => app.deleteNotifier({ notifierId: own.notifierId }), 'NOT_FOUND'],
      [() => app.createEmailNotifier({ address: 'app@players.example' }), 'FORBIDDEN'],
      [
        () => pat.updateWebhook({ webhookId: relay.notifierId.replace('notifier', 'webhook'), active: true }),
        'NOT_FOUND',
      ],
    ])
      await expect(attempt()).rejects.toMatchObject({ code });
    expect(await pat.webhooks()).toEqual([]);
    await pat.revokeToken({ tokenId: app.tokenId });
    expect((await pat.notifiers()).map(({ id }) => id)).toEqual([own.notifierId]);
  });

  test('of an app that signed in by OAuth outlasts a refresh, keeps to its campaigns, and ends with the grant', async () => {
    const { here, pat, own, whisperHere, whisperThere } = await twoTables();
    const app = await signedInApp(pat, { url, campaignIds: [here.campaignId] });
    const relay = await newListener(app, { topics });
    const { access_token, refresh_token } = await refresh(app, url);
    await whisperThere();
    await whisperHere();
    await relay.received(1);
    expect(relay.whispers().map(({ campaign }) => campaign.id)).toEqual([here.campaignId]);
    expect((await app.withToken(access_token).notifiers()).map(({ id }) => id)).toEqual([relay.notifierId]);
    await oauthPost('revoke', { client_id: app.clientId, token: refresh_token }, url);
    expect((await pat.notifiers()).map(({ id }) => id)).toEqual([own.notifierId]);
  });

  test('sends nothing once the token has expired', async () => {
    const { pat, whisperHere } = await twoTables();
    const end = Date.now() + 4_000;
    const relay = await newListener(await limited(pat, { scopes: ['PLAY'], expiresAt: new Date(end).toISOString() }), {
      topics,
    });
    await setTimeout(end - Date.now());
    await whisperHere();
    await whisperHere();
    expect(relay.requests).toEqual([]);
  });

  test('cannot get the secret of the user’s own by replaying its request, nor use up their room', async () => {
    const pat = await (await newTable({ url })).join('Pat');
    const app = await limited(pat, { scopes: ['PLAY'] });
    const { url: hook } = await newListener(app);
    const request = { url: hook, idempotencyKey: 'the same key' };
    const { notifier } = await pat.createWebhookNotifier(request);
    const replay = await app.createWebhookNotifier(request).catch(() => null);
    expect(replay === null || (!replay.replayed && replay.notifier.id !== notifier.id)).toBe(true);
    for (const n of [2, 3, 4, 5]) await app.createWebhookNotifier({ url: `${hook}${n}` });
    await expect(app.createWebhookNotifier({ url: `${hook}6` })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect((await pat.createWebhookNotifier({ url: `${hook}6` })).notifier.state).toBe('ACTIVE');
  });
});
