// Our server, with authorisation on, beside PostGraphile and a floor of `node:http` and `pg`, all on one Postgres.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { award, DOCUMENTS, nextCharacter, PARTY, renewFight, startFight, startWorld, step } from './support/parties';
import { cpuSecondsOf, onPostgres } from './support/processes';
import { flattened, startRivals } from './support/rivals';
import { median } from './support/timing';
import { dataOf, drive, openWire, UNCHANGED } from './support/wire';

/** For tuning: fewer rounds, and no server with more data. */
const QUICK = Boolean(process.env.BENCH_QUICK);
/** For tuning: only these kinds of work, such as `award` or `sheet,party`. */
const ONLY = process.env.BENCH_ONLY?.split(',');
const CONNECTIONS = Number(process.env.BENCH_CONNECTIONS ?? 16);
const ROUNDS = QUICK ? { warmUp: 3, timed: 3 } : { warmUp: 8, timed: 9 };
/** Requests in one server's turn. They are counted, not timed, so that every journal grows alike. */
const TURN = {
  sheet: 1500,
  party: 600,
  changedSheet: 600,
  changedParty: 300,
  notModified: 1500,
  award: 500,
  step: 300,
};
const USUAL = { campaigns: Number(process.env.BENCH_CAMPAIGNS ?? (QUICK ? 20 : 100)), awards: 50 };
const LARGER = { campaigns: 2 * USUAL.campaigns, awards: 10 * USUAL.awards };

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

/** The seconds that some requests take, and those of processor time that the server spends on them. */
async function timed({ url, pid }, parties, count, send) {
  const before = cpuSecondsOf(pid);
  const seconds = await drive({ url, parties }, { connections: CONNECTIONS, count }, send);
  return { count, seconds, cpu: cpuSecondsOf(pid) - before };
}

// A kind of work is a function from a server to its turn, which sends some requests and gives their times.

const sending = (senderFor) => (server) => {
  const send = senderFor(server);
  return async (count) => [await timed(server, server.parties, count, send)];
};

function checkSheets(server, text, characters) {
  const expected = characters.map(({ sheet, plusPoints }) => ({ ...sheet, plusPoints }));
  assert.deepEqual(server.sheetsIn(dataOf(text)), expected);
}

/** The first reply for an id must hold the expected sheets, and each later one must be the same text. */
const unchanged = (what) =>
  sending((server) => {
    const checked = new Map();
    return async (wire, party) => {
      const wanted = what === 'party' ? party.characters : [nextCharacter(party)];
      const { id } = what === 'party' ? party : wanted[0];
      const text = await server.ask(wire, party, what, id);
      if (text === checked.get(id)) return;
      checkSheets(server, text, wanted);
      checked.set(id, text);
    };
  });

/** Each read is the first since an award to that sheet, or to one of that party. The awards and the checks are not timed. */
const changed = (what) => (server) => async (count) => {
  const { url, parties } = server;
  const reads =
    what === 'party'
      ? parties.map((party) => ({ party, id: party.id, wanted: party.characters }))
      : PARTY.flatMap((_, place) =>
          parties.map((party) => ({ party, id: party.characters[place].id, wanted: [party.characters[place]] })),
        );
  const passes = [];
  for (let sent = 0; sent < count; sent += reads.length) {
    const awarded = { url, parties: reads.map(({ party }) => party) };
    await drive(awarded, { connections: CONNECTIONS, count: reads.length }, server.award);
    passes.push(
      await timed(server, [...reads], reads.length, async (wire, read) => {
        read.text = await server.ask(wire, read.party, what, read.id);
      }),
    );
    for (const { text, wanted } of reads) checkSheets(server, text, wanted);
  }
  return passes;
};

const sha256 = (text, encoding) => createHash('sha256').update(text).digest(encoding);

/** A persisted query for a sheet, by GET, with the tag of the reply that the client has. */
const notModified = sending(() => {
  const extensions = JSON.stringify({ persistedQuery: { version: 1, sha256Hash: sha256(DOCUMENTS.sheet, 'hex') } });
  const known = new Map();
  return async (wire, party) => {
    const [{ id }, { token }] = [nextCharacter(party), party.player];
    if (!known.has(id)) {
      const text = await wire.post(
        { query: DOCUMENTS.sheet, extensions: JSON.parse(extensions), variables: { id } },
        token,
      );
      const search = new URLSearchParams({ extensions, variables: JSON.stringify({ id }) });
      known.set(id, { search: search.toString(), tag: `W/"${sha256(text, 'base64url')}"` });
    }
    assert.equal(await wire.revalidate(known.get(id).search, token, known.get(id).tag), UNCHANGED);
  };
});

/** Each server's rate in each round, and its processor time for a request. They take turns, in an order that flips. */
async function contest(servers, count, work, afterTurn = undefined) {
  const runs = Object.entries(servers).map(([name, server]) => ({
    name,
    server,
    turn: work(server),
    rates: [],
    cpu: 0,
  }));
  for (let round = -ROUNDS.warmUp; round < ROUNDS.timed; round++) {
    for (const run of round % 2 ? runs.toReversed() : runs) {
      const passes = await run.turn(count);
      const total = (figure) => passes.reduce((sum, pass) => sum + pass[figure], 0);
      if (round >= 0) {
        run.rates.push(total('count') / total('seconds'));
        run.cpu += total('cpu') / total('count') / ROUNDS.timed;
      }
      await afterTurn?.(run.server);
    }
  }
  return Object.fromEntries(runs.map((run) => [run.name, run]));
}

const NAMES = { ours: 'bamf-server', larger: 'with more data', peer: 'PostGraphile', floor: 'the floor' };
const ratio = (one, other) => median(one.rates.map((rate, round) => rate / other.rates[round]));

function figuresOf(work, runs, { against = runs.peer, name = NAMES.peer, atLeast = undefined }) {
  const { ours, larger } = runs;
  const times = (what, one, other, atLeast) =>
    one && other ? [{ what: `${work}: ${what}`, value: ratio(one, other), unit: 'times', atLeast }] : [];
  return [
    ...Object.values(runs).flatMap(({ name, rates, cpu }) => [
      { what: `${work}: ${NAMES[name]}`, value: median(rates), unit: '/s' },
      { what: '    processor time in Node', value: cpu * 1000, unit: 'ms' },
    ]),
    ...times(`against ${name}`, ours, against, atLeast),
    ...times('with more data, against itself', larger, ours, 0.8),
  ];
}

export default () =>
  onPostgres(async (postgres, defer) => {
    const ours = await startOurs(postgres, defer, USUAL);
    const own = QUICK ? { ours } : { ours, larger: await startOurs(postgres, defer, LARGER) };
    const { peer, floor } = await startRivals(postgres, defer, ours, USUAL.awards);
    const all = { ...own, peer, floor };
    const isWanted = (kind) => ONLY?.includes(kind) ?? true;
    const figures = [];
    async function measure(kind, title, servers, work, target = {}, afterTurn = undefined) {
      if (!isWanted(kind)) return undefined;
      const runs = await contest(servers, TURN[kind], work, afterTurn);
      figures.push(...figuresOf(title, runs, target));
      return runs;
    }

    await measure('sheet', 'A sheet', all, unchanged('sheet'), { atLeast: 3.5 });
    await measure('party', 'A party', all, unchanged('party'), { atLeast: 3.5 });
    await measure('notModified', 'A sheet’s 304', { ours }, notModified);
    await measure('changedSheet', 'A changed sheet', { ours, peer }, changed('sheet'));
    await measure('changedParty', 'A changed party', { ours, peer }, changed('party'));
    const awards = await measure(
      'award',
      'An award',
      all,
      sending((server) => server.award),
      { atLeast: 0.9 },
    );
    if (isWanted('step'))
      for (const { parties } of Object.values(own)) for (const each of parties) await startFight(each);
    const target = { against: awards?.ours, name: 'our award', atLeast: 0.5 };
    await measure(
      'step',
      'A combat step',
      own,
      sending(() => step),
      target,
      ({ parties }) => Promise.all(parties.map(renewFight)),
    );
    return figures;
  });
