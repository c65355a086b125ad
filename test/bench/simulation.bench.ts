// The long simulation: two replicas on a Postgres of its own, then the embedded database, both with faults.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Deployment } from '../simulation/deployment';
import { Report } from '../simulation/report';
import { Simulation } from '../simulation/simulation';
import { newCluster } from '../support/cluster';
import { MUTATIONS } from '../support/schema';
import { newEmbeddedStore } from '../support/server';
import { postgresPrograms } from './support/processes';

const SEED = process.env.SIMULATION_SEED ?? '1';
const COMMANDS = Number(process.env.SIMULATION_COMMANDS ?? 10_000);
/** The percentage of them that go to the embedded database. */
const EMBEDDED = Number(process.env.SIMULATION_EMBEDDED ?? 10);
const BATCH = Number(process.env.SIMULATION_BATCH ?? 22_500);

const CUT = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`;

/** The processor time of a process and all that it has started, ended or not. */
function cpuSecondsUnder(pid) {
  try {
    const times = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return [...times.map((time) => time / 100), ...children.map(cpuSecondsUnder)].reduce((sum, each) => sum + each);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Postgres leaves its parent, so its time is counted apart, before each stop. */
async function ownPostgres() {
  const cluster = await newCluster();
  const current = () => cpuSecondsUnder(parseInt(readFileSync(join(cluster.folder, 'data/postmaster.pid'), 'utf8')));
  let earlier = 0;
  const cut = { name: 'cuts of all connections to Postgres', strike: () => cluster.sql(CUT) };
  const crash = {
    name: 'crashes of Postgres',
    async strike() {
      earlier += current();
      await cluster.stop('immediate');
      await cluster.start();
    },
  };
  const env = { DATABASE_URL: cluster.urls.TCP };
  return {
    env,
    replicas: 2,
    strikes: [cut, cut, cut, crash],
    remove: cluster.remove,
    cpuSeconds: () => earlier + current(),
  };
}

const embedded = async () => ({ ...(await newEmbeddedStore()), replicas: 1, strikes: [], cpuSeconds: () => 0 });

export default async function simulate() {
  const report = new Report((what, details) => console.log(`  FAULT: ${what}\n    ${details}`));
  const started = Date.now();
  let [simulation, stopped, postgresSeconds] = [null, false, 0];
  function stop() {
    stopped = true;
    if (simulation) simulation.stopping = true;
  }

  async function runOn(name, newStore, until) {
    if (stopped || report.sent >= until) return;
    const store = await newStore();
    const deployment = new Deployment((what, details) => report.fault(what, details));
    const kill = {
      name: 'servers killed',
      strike(chance) {
        // A new server takes half a minute of processor to get up to speed, so the favoured one is mostly spared.
        const victim = chance.percent(20) ? 0 : store.replicas - 1;
        const busyAt = report.sent + 60;
        return deployment.kill(victim, () => report.sent >= busyAt || !simulation.isPlaying);
      },
    };
    try {
      await deployment.start(store, store.replicas);
      const from = report.sent;
      simulation = new Simulation(deployment, report, `${SEED}-${name}`);
      simulation.stopping = stopped;
      await simulation.tour();
      do {
        await simulation.batch(Math.max(report.sent + 1, Math.min(until, report.sent + BATCH)), [
          kill,
          ...store.strikes,
        ]);
        const seconds = cpuSecondsUnder(process.pid) + postgresSeconds + store.cpuSeconds();
        console.log(
          `  ${name}: ${report.sent} sent, ${report.accepted} accepted, ${report.faults.size} kinds of fault; ` +
            `${Math.round((Date.now() - started) / 1000)} s, and ${Math.round(seconds)} s of processor`,
        );
      } while (!simulation.stopping && report.sent < until);
      report.count(`commands on ${name}`, report.sent - from);
      postgresSeconds += store.cpuSeconds();
    } catch (error) {
      report.fault(`The run on ${name} broke off: ${error.message}`, error.stack);
    } finally {
      if (simulation) simulation.stopping = true;
      await deployment.stop();
      await store.remove();
    }
  }

  process.env.TEST_POSTGRES_BIN = postgresPrograms() ?? '';
  if (!process.env.TEST_POSTGRES_BIN) console.log('  All on the embedded database: there is no TEST_POSTGRES_BIN.');
  console.log(`  Seed ${SEED}. \`kill ${process.pid}\` ends it early, after the checks of its batch.`);
  process.on('SIGTERM', stop);
  await runOn('embedded', embedded, process.env.TEST_POSTGRES_BIN ? (COMMANDS * EMBEDDED) / 100 : COMMANDS);
  if (process.env.TEST_POSTGRES_BIN) await runOn('Postgres', ownPostgres, COMMANDS);
  process.off('SIGTERM', stop);

  for (const { what, times } of report.faults.values()) console.log(`  ${times} × ${what}`);
  return figuresOf(report, postgresSeconds);
}

function figuresOf({ sent, accepted, games, mutations, counts, faults }, postgresSeconds) {
  const count = (what, value, target = {}) => ({ what, value, unit: '', ...target });
  const { user, system } = process.cpuUsage();
  const client = (user + system) / 1e6;
  const processor = { client, servers: cpuSecondsUnder(process.pid) - client, Postgres: postgresSeconds };
  return [
    count('commands sent', sent),
    { what: 'accepted', value: (100 * accepted) / sent, unit: '%', atLeast: 50 },
    ...Object.entries(games).flatMap(([game, tally]) => [
      count(`${game}: sent`, tally.sent),
      count(`${game}: accepted`, tally.accepted),
      count(`${game}: refused`, tally.sent - tally.accepted),
    ]),
    count('mutations that have succeeded', MUTATIONS.filter((name) => mutations[name]?.accepted).length, {
      atLeast: MUTATIONS.length,
    }),
    ...Object.keys(counts)
      .sort()
      .map((what) => count(what, counts[what])),
    ...Object.entries(processor).map(([who, seconds]) => ({
      what: `processor for a command: ${who}`,
      value: (1000 * seconds) / sent,
      unit: 'ms',
    })),
    count('kinds of fault found', faults.size, { atMost: 0 }),
  ];
}
