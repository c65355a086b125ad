import { setTimeout } from 'node:timers/promises';
import { newMelee, newSquad } from '../../support/chaos-earth';
import { newClock } from '../../support/clock';
import { downloaded } from '../../support/exported-file';
import { bamf, newPostgresStore, startServer } from '../../support/server';
import { anonymous, textOf } from '../../support/table';

let store, clock, servers;
const start = () => startServer({ ...store.env, ...clock.env });

beforeAll(async () => {
  [store, clock] = await Promise.all([newPostgresStore(), newClock()]);
  servers = [await start()];
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await Promise.all([store.remove(), clock.remove()]);
});

async function timedMelee() {
  const squad = await newSquad(servers[0].url);
  const melee = await newMelee(squad, [squad.ana, squad.bo]);
  const as = ({ token }) => anonymous(servers[0].url).withToken(token);
  const deadlinesMet = async () =>
    (await squad.journal(as(squad.gm))).filter(({ command }) => command === 'meetDeadline');
  async function untilMet() {
    while ((await deadlinesMet()).length === 0) await setTimeout(50);
  }
  return { ...squad, ...melee, as, deadlinesMet, untilMet };
}

/** Deadlines are met oldest first, so once a later one has been, any that was due before it has had its turn. */
async function letDeadlinesPass() {
  const { untilMet } = await timedMelee();
  clock.advance(301);
  await untilMet();
}

test('a deadline survives a kill, is met once by two replicas, and not again when undone', async () => {
  const { gm, pat, quinn, campaignId, encounterId, fighters, as, deadlinesMet, untilMet } = await timedMelee();
  const paused = await timedMelee();
  await paused.gm.setChaosEarthTimer({ encounterId: paused.encounterId, state: 'PAUSED' });
  clock.advance(180);
  await pat.declareChaosEarthActions({ ...fighters[0], actions: [] });

  await servers[0].stop('SIGKILL');
  servers = await Promise.all([start(), start()]);
  expect(await deadlinesMet()).toEqual([]);
  // Both replicas find the deadline due, and queue for the campaign's lock.
  const holder = await store.connect();
  await holder.query('BEGIN');
  await holder.query('SELECT FROM campaigns WHERE id = $1 FOR UPDATE', [campaignId.replace('campaign_', '')]);
  clock.advance(121);
  const queued = `SELECT FROM pg_locks WHERE relation = 'campaigns'::regclass AND pid <> pg_backend_pid() AND cardinality(pg_blocking_pids(pid)) > 0 GROUP BY pid`;
  while ((await store.sql(queued)).length < 2) await setTimeout(50);
  await holder.end();
  await untilMet();
  await letDeadlinesPass();
  const met = await deadlinesMet();
  expect(met.map((entry) => textOf({ entry }))).toEqual([
    'Time is up in the encounter "Checkpoint".\nBo is late, and loses an action.',
  ]);

  await as(gm).undoEntry({ entryId: met[0].id });
  const file = await downloaded(as(gm), campaignId);
  const copy = (await as(gm).uploadCampaign({ file })).campaignId;
  await letDeadlinesPass();
  expect(await deadlinesMet()).toHaveLength(1);
  expect(await downloaded(as(gm), copy)).toBe(file);

  // Nor does the next change to the encounter bring it back. Being late still follows from the clock.
  const late = await as(quinn).declareChaosEarthActions({ ...fighters[1], actions: [] });
  expect(textOf(late)).toContain('Bo is late');
  await letDeadlinesPass();
  expect(await deadlinesMet()).toHaveLength(1);
  expect((await as(gm).encounter({ id: encounterId })).chaosEarth.fighters).toMatchObject([
    { late: false },
    { late: true },
  ]);

  expect(await paused.deadlinesMet()).toEqual([]);
  const early = await as(paused.pat).declareChaosEarthActions({ ...paused.fighters[0], actions: [] });
  expect(textOf(early)).toContain('+6 initiative');
  expect(await bamf(['verify'], store.env)).toMatchObject({ status: 0 });
}, 180_000);

/** Puts the clock forward, and gives the text of the entry that the server then writes. */
async function afterSilence({ deadlinesMet }, seconds) {
  const earlier = (await deadlinesMet()).length;
  clock.advance(seconds);
  while ((await deadlinesMet()).length === earlier) await setTimeout(50);
  return textOf({ entry: (await deadlinesMet()).at(-1) });
}

test('under a longer deadline the timer makes the silent late, and then the server declares for them', async () => {
  const melee = await timedMelee();
  const { gm, pat, encounterId, fighters } = melee;
  await gm.setDeadline({ encounterId, seconds: 600 });
  await pat.declareChaosEarthActions({ ...fighters[0], actions: [] });
  expect(await afterSilence(melee, 301)).toBe(
    'Time is up in the encounter "Checkpoint".\nBo is late, and loses an action.',
  );
  expect(await afterSilence(melee, 300)).toMatch(/The server decides for Bo\.\nBo declares at 10:\d\d\.$/);
  expect(await afterSilence(melee, 601)).toContain('Declarations close. The order is: Ana, Bo.');
  expect((await gm.encounter({ id: encounterId })).chaosEarth.fighters[1]).toMatchObject({
    late: true,
    actionsLeft: 3,
  });
  await gm.endEncounter({ encounterId });
});

test('a shorter deadline spares the silent from being late, and a pause stops both', async () => {
  const melee = await timedMelee();
  const { gm, encounterId } = melee;
  await gm.setDeadline({ encounterId, seconds: 120 });
  expect((await gm.setChaosEarthTimer({ encounterId, state: 'PAUSED' })).encounter.deadline).toBeNull();
  clock.advance(1000);
  await gm.setChaosEarthTimer({ encounterId, state: 'RUNNING' });
  expect(await afterSilence(melee, 121)).toMatch(/Ana declares at 2:\d\d, for \+\d initiative/);
  expect((await gm.encounter({ id: encounterId })).chaosEarth.fighters).toMatchObject(
    Array(2).fill({ declared: true, late: false }),
  );
  await gm.endEncounter({ encounterId });
});

test('when the timer closes declarations, those who are left to the server act at once', async () => {
  const melee = await timedMelee();
  const { gm, quinn, ana, encounterId, fighters } = melee;
  await quinn.declareChaosEarthActions({ ...fighters[1], actions: [] });
  await gm.setAutopilot({ characterIds: [ana.id], on: true });
  expect(await afterSilence(melee, 301)).toMatch(/Declarations close[^]*Ana attacks Bo/);
  await gm.endEncounter({ encounterId });
});
