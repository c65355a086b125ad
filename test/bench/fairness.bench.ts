// One campaign rolls steadily while a member of another does something heavy, on a server with the default limits.
// BENCH_CASES picks the cases whose names match it. BENCH_SCALE, such as 0.1, shrinks what they build.
//
// Each file of `fairness/cases` exports a list of cases:
// - `name`
// - `prepare(stage)`, which builds what it needs on a server without a rate limit, and returns it. That server then stops.
// - `run(prepared, stage)`, which does the heavy work, checks the replies, and returns how it ended, such as "answered" or
//   "refused". It may add figures of its own to `stage.figures`.
// A case that fails misses a target, and the rest go on with a new server.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ALLOW_LOOPBACK } from '../support/hooked';
import { startServer } from '../support/server';
import { anonymous, newTable } from '../support/table';
import { startBystander } from './fairness/bystander';
import { withJournal } from './support/long-journal';
import { median } from './support/timing';

const SLOWEST = { ms: 150, times: 20 };
const MOST_MB = 400;
const MOST_MINUTES = 10;
/** The one thing that a server may log. */
const SHED = /^.*too many large replies.*\n/gm;
const CASES = join(__dirname, 'fairness/cases');

const scaled = (size) => Math.ceil(size * Number(process.env.BENCH_SCALE ?? 1));

function chosenCases() {
  const wanted = new RegExp(process.env.BENCH_CASES ?? '', 'i');
  const all = readdirSync(CASES).flatMap((file) => require(join(CASES, file)).default);
  const chosen = all.filter(({ name }) => wanted.test(name));
  assert.ok(chosen.length > 0, `BENCH_CASES matches none of: ${all.map(({ name }) => name).join('; ')}`);
  return chosen;
}

async function inTime(work) {
  const late = setTimeout(MOST_MINUTES * 60_000, null, { ref: false });
  return Promise.race([work(), late.then(() => assert.fail(`It took over ${MOST_MINUTES} minutes.`))]);
}

function failureOf(name, error) {
  console.error(`${name}:`, error);
  return { what: `${name}: FAILED`, value: 1, unit: 'fault', atMost: 0 };
}

async function prepareAll(cases, env, journal) {
  const server = await startServer(env);
  const built = new Map();
  const stage = {
    url: server.url,
    scaled,
    /** A campaign with a long journal, for the cases that say `needsJournal`. */
    journal,
    /** Cases that pass the same function share what it builds. */
    shared: (build) => built.get(build) ?? built.set(build, build(stage)).get(build),
    as: ({ token }) => anonymous(server.url).withToken(token),
  };
  try {
    const prepared = [];
    for (const each of cases) prepared.push(...(await Promise.allSettled([inTime(() => each.prepare(stage))])));
    return { prepared, table: await newTable({ url: server.url }) };
  } finally {
    await server.stop();
  }
}

/** A server with the default limits, and a bystander who has warmed it up. */
async function openArena(env, table) {
  const server = await startServer({ ...env, BAMF_RATE_LIMIT: undefined });
  const bystander = await startBystander(server, table);
  await bystander.watch(() => setTimeout(2000));
  const stage = { url: server.url, env, scaled, as: ({ token }) => anonymous(server.url).withToken(token) };
  return { server, bystander, stage, close: () => bystander.stop().finally(() => server.stop()) };
}

async function measure({ name, run }, prepared, { stage, bystander }, usual) {
  const figures = [];
  const { result, rolls, busiest, megabytes } = await bystander.watch(async () => {
    const start = performance.now();
    const outcome = await run(prepared, { ...stage, figures });
    return { outcome, seconds: (performance.now() - start) / 1000 };
  });
  const atMost = Math.round(Math.max(SLOWEST.ms, SLOWEST.times * usual));
  return [
    { what: `${name}: ${result.outcome}`, value: result.seconds, unit: 's' },
    { what: '  Another campaign’s slowest roll', value: Math.max(...rolls), unit: 'ms', atMost },
    { what: '  The most processor time that a roll waited for', value: busiest, unit: 'ms' },
    { what: '  Peak memory', value: megabytes, unit: 'MB', ...(stage.env.DATABASE_URL && { atMost: MOST_MB }) },
    ...figures.map((figure) => ({ ...figure, what: `  ${figure.what}` })),
  ];
}

export default () => {
  const cases = chosenCases();
  const length = cases.some(({ needsJournal }) => needsJournal) ? scaled(50_000) : 10;
  return withJournal(length, async ({ server: first, gm: _, env: store, ...journal }) => {
    await first.stop();
    const env = { ...store, ...ALLOW_LOOPBACK };
    const { prepared, table } = await prepareAll(cases, env, journal);
    let arena = await openArena(env, table);
    try {
      const usual = median((await arena.bystander.watch(() => setTimeout(2000))).rolls);
      const figures = [{ what: 'The usual roll', value: usual, unit: 'ms' }];
      for (const [index, each] of cases.entries()) {
        const { status, value, reason } = prepared[index];
        try {
          if (status === 'rejected') throw reason;
          figures.push(...(await inTime(() => measure(each, value, arena, usual))));
          assert.equal(arena.server.output.stderr.replace(SHED, ''), '');
        } catch (error) {
          figures.push(failureOf(each.name, error));
          await arena.close();
          arena = await openArena(env, table);
        }
      }
      return figures;
    } finally {
      await arena.close();
    }
  });
};
