import { spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { actionButtons, rowsOf } from '../../sdk/dist/examples/discord/buttons';
import { newBot, visit } from '../support/bots';
import { newMelee, newSquad } from '../support/chaos-earth';
import { ALLOW_LOOPBACK } from '../support/hooked';
import { newReceiver, until } from '../support/receiver';
import { newStore, ROOT, startServer } from '../support/server';
import { faultsOfMessage, newDiscord } from './support/discord';

const [CHANNEL, GWEN, PAT, EVE] = [1, 2, 3, 4].map((last) => `30000000000000000${last}`);
let store, server, discord, relay, child, botUrl, secret, squad, gwen, pat;

const buttonsOf = ({ components }) => components.flatMap((row) => row.components);
const inChannel = () => discord.messages.filter(({ channel, onlyFor }) => channel === CHANNEL && onlyFor === null);
const posted = (text) => until(() => inChannel().find(({ content }) => content.includes(text)));

beforeAll(async () => {
  store = await newStore();
  server = await startServer({ ...store.env, ...ALLOW_LOOPBACK });
  // The bot needs the notifier's secret before it has a port, so the test hands it each notification.
  [discord, relay, squad] = await Promise.all([newDiscord(), newReceiver(), newSquad(server.url)]);
  const bot = await newBot(server.url);
  ({ secret } = await bot.createWebhookNotifier({ url: relay.url, topics: ['TURN'] }));
  child = spawn(process.execPath, [join(ROOT, 'sdk/dist/examples/discord/main.js')], {
    env: { ...discord.env, BAMF_URL: server.url, BAMF_TOKEN: bot.token, BAMF_NOTIFIER_SECRET: secret, PORT: '0' },
  });
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  botUrl = await until(() => /http:\S+/.exec(printed)?.[0]);
  discord.sendTo(`${botUrl}interactions`);
  [gwen, pat] = [discord.person(GWEN, CHANNEL, { manages: true }), discord.person(PAT, CHANNEL)];

  const open = async (reply, user, form = {}) => visit(buttonsOf(await reply)[0].url, user, form);
  const campaign = squad.campaignId.replace('campaign_', '');
  await open(gwen.type('setup'), squad.gm, [
    ['campaign', campaign],
    ['scope', 'PLAY_FOR_MEMBERS'],
    ['scope', 'AWARD_GEMS'],
  ]);
  await open(gwen.type('link'), squad.gm);
  await open(pat.type('link'), squad.pat);
});

afterEach(() => {
  if (discord.faults.length > 0) throw new Error(`Discord would have refused: ${discord.faults.splice(0).join('; ')}`);
});

afterAll(async () => {
  if (child?.kill()) await once(child, 'close');
  await Promise.all([discord.stop(), server.stop()]);
  relay.close();
  await store.remove();
});

test('it answers Discord’s ping, and nothing that is forged or stale', async () => {
  expect(await (await discord.deliver({ type: 1 })).json()).toEqual({ type: 1 });
  for (const spoiled of [{ key: generateKeyPairSync('ed25519').privateKey }, { age: 3600 }])
    expect((await discord.deliver({ type: 1 }, spoiled)).status).toBe(401);
  for (const path of ['interactions', 'turns'])
    expect((await fetch(botUrl + path, { method: 'POST', body: '{}' })).status).toBe(401);
});

test('links, sheets and refusals are private, and only a channel’s manager sets it up', async () => {
  expect(await pat.type('setup')).toMatchObject({ content: expect.stringContaining('manages'), components: [] });
  expect(await pat.type('sheet')).toMatchObject({ content: expect.stringMatching(/^Ana/), onlyFor: PAT });
  expect((await discord.person(EVE, CHANNEL).type('roll d6')).content).toContain('No member');
  expect(inChannel()).toEqual([]);
});

test('it completes a line, with its own words for someone who is not linked', async () => {
  expect(await until(async () => (await pat.complete('roll driv'))[0])).toMatch(/^roll driving/i);
  expect(await until(async () => (await pat.complete('')).length > 4)).toBe(true);
  expect(await discord.person(EVE, CHANNEL).complete('li')).toEqual(['link']);
});

test('the channel gets what the table may know, escaped, and the player the rest', async () => {
  await pat.type('roll 2d6 for @everyone **now**');
  expect(await posted('2d6')).toMatchObject({
    content: expect.stringContaining('@\u200beveryone \\*\\*now\\*\\*'),
    allowed_mentions: { parse: [] },
  });
  await pat.type('roll d6 for the vault in secret');
  await squad.gm.setSheetVisibility({ characterId: squad.ana.id, visibility: 'GAME_MASTER' });
  expect(await pat.type('roll driving')).toMatchObject({ content: expect.stringContaining('55'), onlyFor: PAT });
  expect((await posted('Driving')).content).not.toContain('55');
  expect(JSON.stringify(inChannel())).not.toContain('vault');
});

test('a game master’s award is theirs', async () => {
  await gwen.type('award bo for attending');
  await posted('Bo gets 1 gem');
  expect((await squad.journal()).at(-1)).toMatchObject({ author: { name: 'Gwen' }, via: { name: 'Scribe' } });
});

test('a turn pings its player once, whose buttons make the decision once', async () => {
  expect((await pat.type('turn')).content).toContain('Nothing waits');
  await newMelee(squad, [squad.ana, squad.bo]);
  const { body, headers } = await until(() => relay.requests.find((request) => request.body.includes(PAT)));
  const signed = Object.entries(headers).filter(([name]) => name.startsWith('webhook-'));
  for (let sent = 0; sent < 2; sent++)
    expect((await fetch(`${botUrl}turns`, { method: 'POST', body, headers: signed })).status).toBe(204);
  const pings = inChannel().filter(({ content }) => content.includes(`<@${PAT}>`));
  expect(pings).toMatchObject([{ content: expect.stringContaining('Ana'), allowed_mentions: { users: [PAT] } }]);

  const offer = await pat.press(buttonsOf(pings[0])[0]);
  const [suggested] = buttonsOf(offer);
  expect([offer.onlyFor, suggested.style]).toEqual([PAT, 1]);
  expect((await discord.person(EVE, CHANNEL).press(suggested)).content).toContain('No member');
  await pat.press(suggested);
  expect((await squad.journal()).at(-1)).toMatchObject({ author: { name: 'Pat' }, via: { name: 'Scribe' } });
  expect((await pat.press(suggested)).content).toContain('Play has moved on since that was offered');
});

test('a turn that is a secret goes by direct message', async () => {
  const member = { externalIds: [{ provider: 'discord', id: GWEN }] };
  const data = {
    campaign: { id: squad.campaignId },
    member,
    chatText: { discord: 'Lurker must decide.' },
    private: true,
  };
  const [body, seconds] = [JSON.stringify({ type: 'member.turn', data }), Math.floor(Date.now() / 1000)];
  const signature = new Webhook(secret).sign('one', new Date(seconds * 1000), body);
  const headers = { 'webhook-id': 'one', 'webhook-timestamp': String(seconds), 'webhook-signature': signature };
  await fetch(`${botUrl}turns`, { method: 'POST', body, headers });
  expect(discord.messages.filter(({ content }) => content.includes('Lurker'))).toMatchObject([{ channel: GWEN }]);
});

test('more and longer actions than Discord takes are cut to fit, and keep the suggested one', () => {
  const actions = Array.from({ length: 40 }, (_, at) => ({
    id: `action_${at}`,
    text: '🎲'.repeat(90),
    suggested: at === 39,
  }));
  const buttons = actionButtons(actions);
  const message = { content: 'Choose', components: rowsOf(buttons) };
  expect([faultsOfMessage(message), buttonsOf(message).length, buttons[0].custom_id]).toEqual([[], 25, 'do:action_39']);
  expect(faultsOfMessage({ content: '', components: [{ components: buttons }] })).toHaveLength(2);
});
