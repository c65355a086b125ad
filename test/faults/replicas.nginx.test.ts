import { once } from 'node:events';
import { get } from 'node:https';
import { setTimeout } from 'node:timers/promises';
import { newMelee, newSquad } from '../support/chaos-earth';
import { newClock } from '../support/clock';
import { freePort } from '../support/cluster';
import { downloaded } from '../support/exported-file';
import { ALLOW_LOOPBACK, newHook } from '../support/hooked';
import { metricsOf } from '../support/metrics';
import { startNginx } from '../support/nginx';
import { until as within } from '../support/receiver';
import { bamf, newPostgresStore, OPERATOR_TOKEN, startServer } from '../support/server';
import { newTable, post } from '../support/table';

const PAUSE_MS = 100;
const until = (isSo) => within(isSo, 120);
const three = (make) => Promise.all([1, 2, 3].map(make));

let store, clock, replicas, nginx;
const ending = new AbortController();
const logs = [];

async function startReplica(port) {
  const settings = { PORT: port, BAMF_TRUST_PROXY: 'loopback', BAMF_RATE_LIMIT: '100000', ...ALLOW_LOOPBACK };
  const server = await startServer({ ...store.env, ...clock.env, ...settings });
  logs.push(server.output);
  return { ...server, port };
}

beforeAll(async () => {
  [store, clock] = await Promise.all([newPostgresStore(), newClock()]);
  replicas = await three(async () => startReplica(await freePort()));
  nginx = await startNginx(replicas);
});
afterAll(async () => {
  ending.abort();
  await Promise.all([nginx, ...replicas].map((server) => server.stop()));
  await Promise.all([store.remove(), clock.remove()]);
});

const gauge = (name) => Promise.all(replicas.map(async (replica) => (await metricsOf(replica))[name]));

test('over TLS, nginx serves the API and keeps the metrics in', async () => {
  async function statusOf(path) {
    const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
    const [response] = await once(get({ ...nginx.tls, path, headers, agent: false }), 'response');
    return response.resume().statusCode;
  }
  expect(await Promise.all(['/graphql?query={__typename}', '/metrics'].map(statusOf))).toEqual([200, 404]);
});

test('files pass both ways, and the limit on a body is the server’s own', async () => {
  const { gm, campaignId, url } = await newTable({ url: nginx.url });
  const file = await downloaded(gm, campaignId);
  const copy = await gm.uploadCampaign({ file: file + ' '.repeat(2_000_000) });
  expect(await downloaded(gm, copy.campaignId)).toBe(file);
  // A connection that is reset while nginx still writes to it gives a 502, but only now and then.
  for (let tries = 0; tries < 100; tries++) {
    const { errors } = await post({ query: ' '.repeat(1_048_576) }, { url });
    expect(errors[0].extensions.code).toBe('LIMIT_EXCEEDED');
  }
});

/** A campaign with a webhook, and a client that retries as an app's would. */
async function hookedTable(retries) {
  const table = await newTable({ url: nginx.url });
  const { campaignId } = table;
  const { id: characterId } = await table.character();
  const start = (await table.journal()).length;
  const client = table.gm.withOptions({
    maxRetries: 20,
    retryDelayMs: 50,
    onRetry: ({ error }) => retries.push(error),
  });
  const hook = await newHook(table.gm, { campaignId });
  ending.signal.addEventListener('abort', hook.close);

  const commands = [];
  function send() {
    const sending =
      commands.length % 2
        ? client.rollDice({ campaignId, notation: '10d100' })
        : client.awardPlusPoints({ characterIds: [characterId], amount: 1, reason: 'Grit' });
    commands.push(sending.then(({ entry }) => entry));
    return commands.at(-1);
  }
  return { ...table, characterId, start, hook, client, commands, send };
}

async function openJournal({ client, campaignId, start }) {
  const journal = client
    .withOptions({})
    .watchJournal({ campaignId, afterSequence: start - 1 }, { signal: ending.signal });
  await journal.next();
  return journal;
}

/** Follows its journal and its feed, each on a socket of its own. */
async function listenTo({ client, entries }) {
  const feed = client.withOptions({}).watchFeed({}, { signal: ending.signal });
  const heard = { journal: [], feed: [] };
  await feed.next();
  const listening = Promise.all([
    drain(entries, ({ sequence }) => heard.journal.push(sequence)),
    // Each connection begins with an item that has only a cursor.
    drain(feed, ({ entry }) => entry && heard.feed.push(entry.sequence)),
  ]);
  return { heard, listening };
}

async function drain(items, take) {
  for await (const item of items) take(item);
}

async function timedMelee() {
  const squad = await newSquad(nginx.url);
  return {
    ...squad,
    begin: () => newMelee({ ...squad, gm: squad.gm.withOptions({ maxRetries: 20 }) }, [squad.ana, squad.bo]),
  };
}

/** Has the receivers hold their answers until a replica is seen waiting for one. */
async function catchSending(tables) {
  const held = [];
  for (const { hook } of tables) hook.answer = (_, response) => held.push(response) && null;
  let sending;
  await until(() => held.length >= tables.length);
  await until(async () => (sending = (await gauge('bamf_webhook_attempts_under_way')).findIndex(Boolean)) >= 0);
  for (const { hook } of tables) hook.answer = () => 204;
  return { sending, release: () => held.forEach((response) => response.writeHead(204).end()) };
}

/** Locks a campaign until every replica has a command waiting for it. */
async function catchCommands(table) {
  const holder = await store.connect();
  await holder.query('BEGIN');
  await holder.query('SELECT FROM campaigns WHERE id = $1 FOR NO KEY UPDATE', [
    table.campaignId.replace('campaign_', ''),
  ]);
  const waiting = `SELECT DISTINCT pid FROM pg_locks WHERE relation = 'campaigns'::regclass AND cardinality(pg_blocking_pids(pid)) > 0`;
  while ((await holder.query(waiting)).rowCount < replicas.length) {
    void table.send();
    await setTimeout(PAUSE_MS);
  }
  return () => holder.end();
}

test('with one replica killed and another restarted under load, nothing is lost or doubled', async () => {
  const retries = [];
  const tables = await three(() => hookedTable(retries));
  // One after another, so that nginx deals their sockets out evenly.
  for (const table of tables) table.entries = await openJournal(table);
  for (const table of tables) Object.assign(table, await listenTo(table));
  expect(await gauge('bamf_sockets')).toEqual([2, 2, 2]);
  const [dueAtKill, dueAtRestart] = [await three(timedMelee), await three(timedMelee)];
  await Promise.all(dueAtKill.map(({ begin }) => begin()));

  let [writing, answered] = [true, 0];
  const writers = [...tables, ...tables].map(async ({ send }) => {
    for (; writing && !ending.signal.aborted; answered++) await Promise.all([send(), setTimeout(PAUSE_MS)]);
  });
  const playOn = (target = answered + 60) => Promise.race([until(() => answered >= target), ...writers]);
  await playOn();

  const { sending: killed, release } = await catchSending(tables);
  const unlock = await catchCommands(tables[0]);
  clock.advance(301);
  await replicas[killed].stop('SIGKILL');
  release();
  await unlock();
  await Promise.all([playOn(), ...dueAtRestart.map(({ begin }) => begin())]);

  const restarted = (killed + 1) % replicas.length;
  clock.advance(301);
  expect(await replicas[restarted].stop()).toMatchObject({ status: 0 });
  replicas[restarted] = await startReplica(replicas[restarted].port);
  const served = 'bamf_commands_total{command="rollDice",outcome="APPLIED"}';
  await until(async () => (await metricsOf(replicas[restarted]))[served]);
  await playOn();
  writing = false;
  await Promise.all(writers);
  expect(retries.map(({ status }) => status)).toContain(502);

  let repeats = 0;
  for (const { commands, journal, start, sheet, characterId, heard, hook } of tables) {
    const entries = (await Promise.all(commands)).sort((a, b) => a.sequence - b.sequence);
    const sequences = commands.map((_, index) => start + 1 + index);
    expect(entries.map(({ sequence }) => sequence)).toEqual(sequences);
    expect((await journal()).slice(start)).toEqual(entries);
    expect((await sheet({ id: characterId })).plusPoints).toBe(Math.ceil(commands.length / 2));

    const last = sequences.at(-1);
    await until(() => heard.journal.includes(last) && heard.feed.includes(last));
    expect(heard).toEqual({ journal: sequences, feed: sequences });

    // The killed replica's job has to expire first.
    await until(() => hook.requests.at(-1).message.data.sequence === last);
    const messages = hook.requests.map(({ headers, body }) => `${headers['webhook-id']} ${body}`);
    const isRepeat = (_, index) => messages[index] === messages[index - 1];
    const firsts = hook.requests.filter((request, index) => !isRepeat(request, index));
    expect(firsts.map(({ message }) => message.data.sequence)).toEqual(sequences);
    const repeated = new Set(messages.filter(isRepeat)).size;
    // One for each of the two stops.
    expect(repeated).toBeLessThanOrEqual(2);
    repeats += repeated;
  }
  expect(repeats).toBeGreaterThan(0);

  for (const { journal } of [...dueAtKill, ...dueAtRestart]) {
    const met = async () => (await journal()).filter(({ command }) => command === 'meetDeadline');
    await until(async () => (await met()).length > 0);
    expect(await met()).toHaveLength(1);
  }
  ending.abort();
  await Promise.all(tables.map(({ listening }) => listening));
  expect(await bamf(['verify'], store.env)).toMatchObject({ status: 0 });
  expect(logs.map(({ stderr }) => stderr).join('')).not.toContain('"level":"error"');
}, 300_000);
