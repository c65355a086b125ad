import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { verifyWebhook } from 'bamf-sdk';
import { Webhook } from 'standardwebhooks';
import { recruit } from '../../support/battle-dice';
import { newSoldier } from '../../support/chaos-earth';
import { ALLOW_LOOPBACK, mark, newHook } from '../../support/hooked';
import { until } from '../../support/receiver';
import { newStore, ROOT, startServer } from '../../support/server';
import { newTable, operator } from '../../support/table';

let store, server, table, gm, campaignId;
let hooks = [];
beforeAll(async () => {
  store = await newStore();
  server = await startServer({ ...store.env, ...ALLOW_LOOPBACK, BAMF_LOG_LEVEL: 'debug' });
});
beforeEach(async () => {
  table = await newTable({ url: server.url });
  ({ gm, campaignId } = table);
});
afterEach(async () => {
  for (const { owner, made } of hooks) {
    await owner.deleteWebhook({ webhookId: made.webhookId }).catch(() => undefined);
    made.close();
  }
  hooks = [];
});
afterAll(async () => {
  await server.stop();
  await store.remove();
});

async function hook(owner = gm, choices = {}) {
  const made = await newHook(owner, choices);
  hooks.push({ owner, made });
  return made;
}

const isSignedBy = ({ body, headers }, secret) => {
  try {
    return Boolean(new Webhook(secret).verify(body, headers));
  } catch {
    return false;
  }
};

test('an award arrives signed, as the journal tells it, and is logged', async () => {
  const { id } = await table.character('Mirela');
  const made = await hook(await table.bot('READ'));
  const { entry } = await gm.awardPlusPoints({ characterIds: [id], amount: 2, reason: 'Ó Sé 🎲' });
  const [{ body, headers }] = await made.received(1);
  const message = {
    type: 'journal.entry',
    version: 1,
    timestamp: entry.at,
    data: {
      campaign: { id: campaignId, name: 'The Glass Coast' },
      entryId: entry.id,
      sequence: entry.sequence,
      command: 'awardPlusPoints',
      author: { id: entry.author.id, name: 'Gwen' },
      via: null,
      undoes: null,
      events: [
        {
          type: 'PLUS_POINTS_AWARDED',
          text: expect.stringContaining('Mirela'),
          chatText: { discord: expect.stringContaining('Mirela'), slack: expect.stringContaining('Mirela') },
          actor: null,
          target: { id, name: 'Mirela' },
          detail: {
            __typename: 'PlusPointsEvent',
            amount: 2,
            parts: [],
            reason: 'Ó Sé 🎲',
            balance: null,
            short: null,
          },
        },
      ],
    },
  };
  expect(new Webhook(made.secret).verify(body, headers)).toEqual(message);
  const [delivery] = await made.logged('DELIVERED');
  expect(verifyWebhook({ body, headers, secret: made.secret })).toEqual({ ...message, id: delivery.id });
  expect(delivery).toMatchObject({
    campaignId,
    sequence: entry.sequence,
    attempts: [{ httpStatus: 204, error: null }],
  });
});

test('entries come once and in order, past the end of a page, and only of the types asked for', async () => {
  const made = await hook(gm, { eventTypes: ['DICE_ROLLED'], active: false });
  const reasons = Array.from({ length: 55 }, (_, index) => `roll${index}`);
  await table.character();
  for (const reason of reasons) await mark(table, reason);
  expect(made.requests).toEqual([]);
  await gm.updateWebhook({ webhookId: made.webhookId, active: true });
  expect(await made.received(55)).toHaveLength(55);
  expect(made.reasons()).toEqual(reasons);
  const sequences = [];
  for await (const { sequence } of gm.webhookDeliveries({ webhookId: made.webhookId, first: 20 }))
    sequences.push(sequence);
  expect(sequences).toEqual(made.requests.map(({ message }) => message.data.sequence).reverse());
});

test('a secret reaches only a game master’s webhook that asks for their own sight', async () => {
  const player = await table.join();
  const all = [await hook(gm, { audience: 'OWNER' }), await hook(gm), await hook(player, { audience: 'OWNER' })];
  await table.character('Lurker', { visibility: 'GAME_MASTER' });
  await mark(table, 'last');
  await until(() => all.every((each) => each.reasons().includes('last')));
  expect(all.map(({ requests }) => JSON.stringify(requests).includes('Lurker'))).toEqual([true, false, false]);
  expect(all.map(({ requests }) => requests.length)).toEqual([2, 1, 1]);
});

test('a resend has the same id, and is filtered anew', async () => {
  const made = await hook(gm, { eventTypes: ['CHARACTER_CREATED'] });
  const { id } = await table.character('Lurker');
  const [{ id: deliveryId }] = await made.logged('DELIVERED');
  await gm.resendWebhookDelivery({ deliveryId });
  expect((await made.received(2)).map(({ headers }) => headers['webhook-id'])).toEqual([deliveryId, deliveryId]);
  await made.logged('DELIVERED');
  await gm.hideCharacter({ characterId: id });
  await gm.resendWebhookDelivery({ deliveryId });
  await made.logged('WITHHELD');
  expect(made.requests).toHaveLength(2);
});

test('one webhook covers later campaigns from the joining, and stops with the seat', async () => {
  const player = await table.join();
  const [all, one] = [await hook(player), await hook(player, { campaignId })];
  const later = await newTable({ url: server.url });
  await mark(later, 'before');
  await player.acceptInvite({
    code: (await later.gm.createInvite({ campaignId: later.campaignId, role: 'PLAYER' })).code,
  });
  await mark(later, 'seated');
  await until(() => all.reasons().length > 0);
  await player.leaveCampaign({ campaignId: later.campaignId });
  await mark(later, 'gone');
  await mark(table, 'home');
  await all.logged('DELIVERED');
  await one.logged('DELIVERED');
  expect([all.reasons(), one.reasons()]).toEqual([['seated', 'home'], ['home']]);
});

test('an export holds nothing of a webhook, and the past of an import is not sent', async () => {
  await mark(table, 'past');
  const made = await hook();
  const document = await gm.exportCampaign({ id: campaignId });
  expect(document).not.toMatch(/whsec_|\/hook/);
  await mark({ gm, campaignId: (await gm.importCampaign({ document })).campaign.id }, 'new');
  await made.logged('DELIVERED');
  expect(made.reasons()).toEqual(['new']);
});

test('a failed message is retried before those behind it, and holds up no other campaign', async () => {
  const made = await hook(gm, {
    eventTypes: ['DICE_ROLLED'],
    answer: ({ body }) => (body.includes('first') ? 500 : 204),
  });
  await mark(table, 'first');
  await mark(table, 'second');
  await made.received(1);
  await mark({ gm, campaignId: (await gm.createCampaign({ name: 'Other', system: 'BAMF' })).campaign.id }, 'other');
  await until(() => made.reasons().includes('other'));
  expect(made.reasons()).not.toContain('second');
  made.answer = () => 204;
  const log = await made.logged('DELIVERED', 'DELIVERED', 'DELIVERED');
  expect(made.reasons().slice(-2)).toEqual(['first', 'second']);
  expect(log[2].attempts[0]).toMatchObject({ httpStatus: 500, error: 'The receiver answered 500.' });
  expect(log[2].attempts.at(-1)).toMatchObject({ httpStatus: 204 });
});

test('a receiver that never answers holds up no command and no other receiver', async () => {
  const [dead, live] = [await hook(gm, { answer: () => null }), await hook()];
  await mark(table, 'first');
  await dead.received(1);
  await mark(table, 'second');
  await live.received(2);
  expect(await dead.log()).toMatchObject([{ status: 'PENDING', attempts: [] }]);
});

test('422 gives one message up, and 410 stops the webhook until it is resumed', async () => {
  const made = await hook(gm, { answer: ({ body }) => (body.includes('first') ? 422 : 410) });
  await mark(table, 'first');
  await mark(table, 'second');
  await until(async () => (await gm.webhooks())[0].state === 'GONE');
  await mark(table, 'third');
  made.answer = () => 200;
  await gm.updateWebhook({ webhookId: made.webhookId, active: true });
  await made.logged('DELIVERED', 'DELIVERED', 'FAILED');
  expect(made.reasons()).toEqual(['first', 'second', 'second', 'third']);
});

test('a suspended user’s webhook waits', async () => {
  const player = await table.join();
  const [waiting, other] = [await hook(player), await hook()];
  await operator(server.url).suspendUser({ userId: player.userId });
  await mark(table, 'meanwhile');
  await other.logged('DELIVERED');
  expect(waiting.requests).toEqual([]);
  await operator(server.url).reinstateUser({ userId: player.userId });
  await waiting.logged('DELIVERED');
});

test('an old secret signs beside the new one for the overlap, and a replay issues afresh only while unused', async () => {
  const made = await hook();
  const { webhookId } = made;
  const rotation = { webhookId, idempotencyKey: 'rotate' };
  const lost = (await gm.rotateWebhookSecret(rotation)).secret;
  const second = (await gm.rotateWebhookSecret(rotation)).secret;
  await mark(table, 'overlap');
  await made.logged('DELIVERED');
  await expect(gm.rotateWebhookSecret(rotation)).toBeRefused('IDEMPOTENCY_KEY_REUSED');
  const third = (await gm.rotateWebhookSecret({ webhookId, overlapHours: 0 })).secret;
  await mark(table, 'alone');
  const signers = (await made.received(2)).map((request) =>
    [made.secret, lost, second, third].filter((each) => isSignedBy(request, each)),
  );
  expect(signers).toEqual([[made.secret, second], [third]]);
});

test('bad choices are refused with their cause', async () => {
  const { url, webhookId } = await hook();
  for (const bad of ['bot', url.replace('http', 'ftp'), url.replace('//', '//me:secret@')])
    await expect(gm.updateWebhook({ webhookId, url: bad })).toBeRefused('BAD_USER_INPUT', 'url');
  await expect(gm.createWebhook({ url, eventTypes: ['DICE_ROLED'] })).toBeRefused(
    'BAD_USER_INPUT',
    'eventTypes.0',
    /DICE_ROLLED/,
  );
  expect(await (await table.join()).webhookDeliveries({ webhookId })).toBeNull();
  for (let count = 1; count < 20; count++) await gm.createWebhook({ url, active: false });
  await expect(gm.createWebhook({ url })).toBeRefused('LIMIT_EXCEEDED');
});

test('deleting a campaign takes its own webhooks and its part of the log', async () => {
  const [all] = [await hook(), await hook(gm, { campaignId })];
  await mark(table, 'first');
  await all.logged('DELIVERED');
  await gm.deleteCampaign({ campaignId, name: 'The Glass Coast' });
  expect(await gm.webhooks()).toMatchObject([{ id: all.webhookId }]);
  expect(await all.log()).toEqual([]);
  await expect(gm.deleteUser({ userId: gm.userId })).resolves.toMatchObject({ replayed: false });
});

test('the example receiver prints each event once, and turns away what is not signed', async () => {
  const { webhookId, secret } = await hook(gm, { active: false });
  const child = spawn(process.execPath, [join(ROOT, 'sdk/dist/examples/webhook-receiver.js')], {
    env: { WEBHOOK_SECRET: secret, PORT: '0' },
  });
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  try {
    const url = await until(() => /http:\S+/.exec(printed)?.[0]);
    expect((await fetch(url, { method: 'POST', body: '{}' })).status).toBe(401);
    await gm.updateWebhook({ webhookId, url, active: true });
    const { entry } = await mark(table, 'first');
    const delivered = (times) =>
      until(async () =>
        (await gm.webhookDeliveries({ webhookId, status: 'DELIVERED' })).nodes.find(
          ({ attempts }) => attempts.length === times,
        ),
      );
    await gm.resendWebhookDelivery({ deliveryId: (await delivered(1)).id });
    await delivered(2);
    expect(printed.split('\n').slice(1)).toEqual([`[The Glass Coast] ${entry.events[0].text}`, '']);
  } finally {
    child.kill();
    await once(child, 'close');
  }
});

test('the server’s log has no secret, no URL and no warning', async () => {
  const made = await hook(gm, { answer: () => 422 });
  await mark(table, 'first');
  await made.logged('FAILED');
  expect(server.output.stderr).toContain('"level":"info"');
  expect(server.output.stderr).not.toMatch(/whsec_|\/hook|"level":"(warn|error)"/);
});

test.each([
  ['BATTLE_DICE', recruit, 'checkBattleDiceSkill', { skill: 'melee', tier: 'EASY' }],
  ['CHAOS_EARTH', newSoldier, 'checkChaosEarthSkill', { skill: 'Driving' }],
])('a check and a post in %s arrive, and a whisper does not', async (system, enlist, check, input) => {
  const own = await newTable({ url: server.url, system });
  const { id: characterId } = await enlist(own, 'Mirela');
  const made = await hook(own.gm);
  await own.gm.createPost({ campaignId: own.campaignId, text: 'xyzzy', whisperToIds: [] });
  await own.gm[check]({ characterId, ...input });
  await own.gm.createPost({ campaignId: own.campaignId, text: 'Night falls.' });
  const received = await made.received(2);
  expect(received.map(({ message }) => message.data.command)).toEqual([check, 'createPost']);
  expect(received[0].message.data.events[0]).toMatchObject({ type: 'SKILL_CHECKED', actor: { id: characterId } });
});

test('a prepared encounter reaches a game master’s webhook, and not a player’s', async () => {
  const [own, theirs] = [await hook(gm, { audience: 'OWNER' }), await hook(await table.join(), { audience: 'OWNER' })];
  await gm.prepareEncounter({ campaignId, name: 'Xyzzy', groups: [{ template: 'Zombie' }] });
  await mark(table, 'after');
  await until(() => [own, theirs].every((each) => each.reasons().length > 0));
  const told = ({ requests }) => requests.some(({ body }) => /Xyzzy|prepare/i.test(body));
  expect([told(own), told(theirs)]).toEqual([true, false]);
});
