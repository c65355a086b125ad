// The memory of a server with its default settings, through each kind of start and an evening of all that it can do.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { releasedFolder } from '../support/backups';
import { GAMES, newMatchup, playRepeatedly } from '../support/matchups';
import { newFolder, newStore, OPERATOR_TOKEN, ROOT, spawnBamf, startServer } from '../support/server';
import { newTable } from '../support/table';
import { workbook } from '../support/workbook';
import { peakDuring, residentMegabytes, treeOf } from './support/memory';
import { award, newParty } from './support/parties';
import { cpuSecondsOf, megabytesOf } from './support/processes';
import { drive } from './support/wire';

const AWARDS = Number(process.env.BENCH_FOOTPRINT_AWARDS ?? 3_000);
const ROWS = 10_000;
const IS_EMBEDDED = !process.env.TEST_DATABASE_URL;
const MOST_MEGABYTES = IS_EMBEDDED ? 512 : 400;
const MOST_IDLE_MEGABYTES = IS_EMBEDDED ? 280 : 160;
const MOST_START_SECONDS = 4;
const PAGES = ['table', 'table/main.js', 'table/main.css', 'explorer', 'explorer/graphiql.min.js'];
// prettier-ignore
const CLONE = [
  'api', 'migrations', 'schema', 'sdk/src', 'sdk/examples', 'sdk/package.json', 'sdk/tsconfig.json', 'sdk/tsconfig.esm.json',
  'package.json', 'package-lock.json', 'tsconfig.json',
];

const memory = (what, value, atMost = MOST_MEGABYTES) => ({ what, value, unit: 'MB', atMost });

async function peakOfStart(what, { env }) {
  const server = await startServer(env);
  const figure = memory(`Peak of ${what}`, megabytesOf(server.pid, 'VmHWM'));
  await server.stop();
  return figure;
}

async function firstStart({ env }) {
  const { pid, stop } = await startServer(env);
  const seconds = cpuSecondsOf(pid);
  await setTimeout(5_000);
  const figures = [
    memory('Peak of the first start', megabytesOf(pid, 'VmHWM')),
    { what: 'Its processor time', value: seconds, unit: 's', atMost: MOST_START_SECONDS },
    memory('Idle', residentMegabytes(pid), MOST_IDLE_MEGABYTES),
  ];
  await stop();
  return figures;
}

/** In a clone that is installed and not yet built. */
async function npmStart(env, defer) {
  const clone = await newFolder();
  defer(() => rm(clone, { recursive: true }));
  for (const path of CLONE) await cp(join(ROOT, path), join(clone, path), { recursive: true });
  await symlink(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
  const settings = { ...env, PORT: '0', BAMF_OPERATOR_TOKEN: OPERATOR_TOKEN, BAMF_RATE_LIMIT: 'off' };
  const npm = spawn('npm', ['start', '--no-update-notifier'], {
    cwd: clone,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...settings },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(npm, 'exit');
  defer(() => (npm.kill(), ended));
  let banner = '';
  const peak = await peakDuring([npm.pid], async () => {
    for await (const text of npm.stdout.setEncoding('utf8').iterator({ destroyOnReturn: false }))
      if (/http:\S+\/graphql/.test((banner += text))) return;
    throw new Error('`npm start` failed.');
  });
  const pid = Number(treeOf(npm.pid).at(-1));
  return { url: /http:\S+\/graphql/.exec(banner)[0], npm: npm.pid, pid, peak, clone, ended };
}

async function play({ url, npm, pid, clone }, env) {
  const figures = [];
  const stage = async (what, work) => figures.push(memory(`  ${what}`, await peakDuring([npm], work)));

  await stage('The table and the explorer', async () => {
    for (const page of PAGES) assert.ok((await (await fetch(new URL(page, url))).text()).length > 300, page);
  });
  const matchups = [];
  await stage('A fight of 4 against 8 in each game', async () => {
    for (const system of GAMES) {
      const matchup = await newMatchup(system, 4, 8, { url });
      const { encounterId } = await matchup.start();
      await playRepeatedly(matchup, encounterId, 1);
      assert.ok((await matchup.gm.journal({ campaignId: matchup.campaignId, last: 20 })).nodes.length > 0);
      matchups.push({ ...matchup, encounterId });
    }
  });
  const party = await newParty(url, 0);
  const awarding = () => drive({ url, parties: [party] }, { connections: 1, count: AWARDS / 2 }, award);
  let seconds;
  await stage(`${AWARDS} awards`, async () => {
    await awarding();
    const before = cpuSecondsOf(pid);
    await awarding();
    seconds = cpuSecondsOf(pid) - before;
  });
  await stage('A forecast in each game', async () => {
    for (const { gm, encounterId } of matchups) assert.equal((await gm.forecast({ encounterId })).fights, 250);
  });
  await stage(`A workbook of ${ROWS} rows`, async () => {
    const { gm, campaignId, character } = await newTable({ url });
    await character('Mirela');
    const rows = Array.from({ length: ROWS }, (_, row) => ['Mirela', 1, `Session ${row}`]);
    const base64 = workbook({ Awards: [['Character', 'Amount', 'Reason'], ...rows] }).toString('base64');
    assert.equal((await gm.awardPlusPointsFromCsv({ campaignId, base64 })).awarded, ROWS);
  });
  await stage('A search', async () => {
    while ((await party.gm.search({ campaignId: party.id, text: 'unicorn' })).pageInfo.hasNextPage);
    assert.equal((await party.gm.search({ campaignId: party.id, text: 'clever', first: 20 })).nodes.length, 20);
  });
  await stage('An export, and its import', async () => {
    const file = await (await party.gm.download({ id: party.id })).blob();
    assert.notEqual((await party.gm.uploadCampaign({ file })).campaignId, party.id);
  });
  await stage('`bamf backup`', async (count) => {
    const { child, ended } = spawnBamf(['backup', join(clone, 'backup.jsonl.gz')], env);
    count(child.pid);
    assert.equal((await ended).status, 0);
  });
  return [
    memory('Peak in play, with npm and every other process', Math.max(...figures.map(({ value }) => value))),
    ...figures,
    memory('Peak in play, of the server alone', megabytesOf(pid, 'VmHWM')),
    { what: 'Its processor time for an award', value: (1000 * seconds) / (AWARDS / 2), unit: 'ms' },
  ];
}

export default async () => {
  const deferred = [];
  const defer = (step) => deferred.push(step);
  const made = async (make) => {
    const store = await make();
    defer(store.remove);
    return store;
  };
  try {
    const [first, played] = [await made(newStore), await made(newStore)];
    const figures = [...(await firstStart(first)), await peakOfStart('a later start', first)];
    if (IS_EMBEDDED) figures.push(await peakOfStart('an upgrade from 0.1.0', await made(releasedFolder)));
    const server = await npmStart(played.env, defer);
    figures.push(memory('Peak of `npm start`, with its build', server.peak), ...(await play(server, played.env)));
    process.kill(server.pid, 'SIGKILL');
    await server.ended;
    return [...figures, await peakOfStart('a start after a kill', played)];
  } finally {
    for (const step of deferred.reverse()) await step();
  }
};
