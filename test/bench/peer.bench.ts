// Our server, with authorisation on, beside PostGraphile and a floor of `node:http` and `pg`, all on one Postgres.
import assert from 'node:assert/strict';
import { award, DOCUMENTS, nextCharacter, PARTY, renewFight, startFight, startWorld, step } from './support/parties';
import { cpuSecondsOf, onPostgres } from './support/processes';
import { flattened, startRivals } from './support/rivals';
import { median } from './support/timing';
import { dataOf, drive, openWire } from './support/wire';

/** For tuning: fewer rounds, and no server with ten times the data. */
const QUICK = Boolean(process.env.BENCH_QUICK);
/** For tuning: only these kinds of work, such as `award` or `sheet,party`. */
const ONLY = process.env.BENCH_ONLY?.split(',');
const CONNECTIONS = Number(process.env.BENCH_CONNECTIONS ?? 16);
const ROUNDS = QUICK ? { warmUp: 3, timed: 3 } : { warmUp: 8, timed: 9 };
/** Requests in one server's turn. They are counted, not timed, so that every journal grows alike. */
const TURN = { sheet: 1000, party: 300, award: 500, step: 300 };
const USUAL = { campaigns: Number(process.env.BENCH_CAMPAIGNS ?? (QUICK ? 20 : 100)), awards: 50 };
const TENFOLD = { campaigns: 10 * USUAL.campaigns, awards: 10 * USUAL.awards };

/** A player reads, so that the filter has work to do. */
async function startOurs(postgres, defer, size) {
  const ours = {
    ...(await startWorld(postgres, defer, size)),
    ask: (wire, { player }, what, id) => wire.post({ query: DOCUMENTS[what], variables: { id } }, player.token),
    sheetsIn: ({ character, campaign }) => (campaign?.characters.nodes ?? [character]).map(flattened),
    award,
  };
  const wire = await openWire(ours.url);
  for (const party of ours.parties) {
    const sheets = ours.sheetsIn(dataOf(await ours.ask(wire, party, 'party', party.id)));
    party.characters.forEach((character, place) => {
      const { id, name, plusPoints, abilityScores, skills, specialAbilities, weapons } = (character.sheet =
        sheets[place]);
      assert.deepEqual([id, name, plusPoints], [character.id, PARTY[place], character.plusPoints]);
      assert.deepEqual(
        [abilityScores, skills, specialAbilities, weapons].map(({ length }) => length),
        [12, 15, 3, 4],
      );
    });
  }
  wire.close();
  return ours;
}

/** The first reply for an id must hold the expected sheets, and each later one must be the same text. */
const reading = (what) => (server) => {
  const checked = new Map();
  return async (wire, party) => {
    const wanted = what === 'party' ? party.characters : [nextCharacter(party)];
    const { id } = what === 'party' ? party : wanted[0];
    const text = await server.ask(wire, party, what, id);
    if (text === checked.get(id)) return;
    assert.deepEqual(
      server.sheetsIn(dataOf(text)),
      wanted.map(({ sheet }) => sheet),
    );
    checked.set(id, text);
  };
};

/** Each server's rate in each round, and its processor time for a request. They take turns, in an order that flips. */
async function contest(servers, count, senderFor, afterTurn = undefined) {
  const runs = Object.entries(servers).map(([name, server]) => ({
    name,
    server,
    send: senderFor(server),
    rates: [],
    cpu: 0,
  }));
  for (let round = -ROUNDS.warmUp; round < ROUNDS.timed; round++) {
    for (const run of round % 2 ? runs.toReversed() : runs) {
      const before = cpuSecondsOf(run.server.pid);
      const seconds = await drive(run.server, { connections: CONNECTIONS, count }, run.send);
      if (round >= 0) {
        run.rates.push(count / seconds);
        run.cpu += (cpuSecondsOf(run.server.pid) - before) / count / ROUNDS.timed;
      }
      await afterTurn?.(run.server);
    }
  }
  return Object.fromEntries(runs.map((run) => [run.name, run]));
}

const NAMES = { ours: 'bamf-server', tenfold: 'with 10 times the data', peer: 'PostGraphile', floor: 'the floor' };
const ratio = (one, other) => median(one.rates.map((rate, round) => rate / other.rates[round]));

function figuresOf(work, runs, { against, name, atLeast }) {
  const { ours, tenfold } = runs;
  return [
    ...Object.values(runs).flatMap(({ name, rates, cpu }) => [
      { what: `${work}: ${NAMES[name]}`, value: median(rates), unit: '/s' },
      { what: '    processor time in Node', value: cpu * 1000, unit: 'ms' },
    ]),
    { what: `${work}: against ${name}`, value: ratio(ours, against), unit: 'times', atLeast },
    ...(tenfold
      ? [
          {
            what: `${work}: 10 times the data, against itself`,
            value: ratio(tenfold, ours),
            unit: 'times',
            atLeast: 0.8,
          },
        ]
      : []),
  ];
}

export default () =>
  onPostgres(async (postgres, defer) => {
    const ours = await startOurs(postgres, defer, USUAL);
    const own = QUICK ? { ours } : { ours, tenfold: await startOurs(postgres, defer, TENFOLD) };
    const all = { ...own, ...(await startRivals(postgres, defer, ours, USUAL.awards)) };
    const figures = [];
    const measure = async (kind, title, senderFor, atLeast) => {
      if (ONLY && !ONLY.includes(kind)) return undefined;
      const runs = await contest(all, TURN[kind], senderFor);
      figures.push(...figuresOf(title, runs, { against: runs.peer, name: NAMES.peer, atLeast }));
      return runs;
    };
    await measure('sheet', 'A sheet', reading('sheet'), 3.5);
    await measure('party', 'A party', reading('party'), 3.5);
    const awards = await measure('award', 'An award', (server) => server.award, 0.9);
    if (!awards || (ONLY && !ONLY.includes('step'))) return figures;

    for (const { parties } of Object.values(own)) for (const each of parties) await startFight(each);
    const steps = await contest(
      own,
      TURN.step,
      () => step,
      ({ parties }) => Promise.all(parties.map(renewFight)),
    );
    return [
      ...figures,
      ...figuresOf('A combat step', steps, { against: awards.ours, name: 'our award', atLeast: 0.5 }),
    ];
  });
