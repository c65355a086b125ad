// What a command adds to the database and to an export, and how long the past then takes to read.
import assert from 'node:assert/strict';
import { GAMES, newMatchup } from '../support/matchups';
import { newPostgresStore, startServer } from '../support/server';
import { awardTo, exportedBytes, takeStep } from '../support/stored-bytes';
import { mutate } from '../support/table';
import { newParty } from './support/parties';
import { onPostgres } from './support/processes';
import { race } from './support/timing';

const AWARDS = 600;
/** Three chains of a large fight. A small one would be over long before that, so it is rewound and fought again. */
const STEPS = 303;
const STEPS_OF_A_SMALL_FIGHT = 30;

/** Of every table, with its indexes and with what updates have left behind. */
const STORED = `
  SELECT sum(pg_total_relation_size(oid))::float8 AS bytes FROM pg_class
  WHERE relnamespace = current_schema::regnamespace AND relkind = 'r'`;

async function bytesOf(what, { store, gm, campaignId }, commands, play) {
  const measure = async () => ({
    stored: (await store.sql(STORED))[0].bytes,
    ...(await exportedBytes(gm, campaignId)),
  });
  const before = await measure();
  for (let count = 1; count <= commands; count++) await play(count);
  const after = await measure();
  const figure = (name, of) => ({ what: name, value: (after[of] - before[of]) / commands / 1000, unit: 'kB' });
  return [figure(`${what}: stored`, 'stored'), figure('  exported', 'all'), figure('  of that, its entry', 'entries')];
}

const undoing = (gm, entry) => {
  let last = entry;
  return {
    run: () => mutate(gm, 'undoEntry', { entryId: last.id }, 'entry { id sequence }'),
    check(undo) {
      assert.equal(undo.entry.sequence, last.sequence + 1);
      last = undo.entry;
    },
  };
};

async function awards(store, url) {
  const { gm, id: campaignId, characters, sequence: first } = await newParty(url, 0);
  const [{ id }] = characters;
  let entry, sequence;
  const figures = await bytesOf(
    'An award',
    { store, gm, campaignId },
    AWARDS,
    async () => ({ entry } = await awardTo(gm, id)),
  );
  const read = async (fields) => (await gm.request(`{ character(id: "${id}") { ${fields} } }`)).character;
  const readings = {
    'A page of 50 of a history': {
      run: () => read('history(last: 50) { nodes { text } }'),
      check: ({ history }) => assert.equal(history.nodes.length, 50),
    },
    'A sheet as of an entry': {
      run: () =>
        read(`asOf(sequence: ${(sequence = first + (((sequence ?? 0) + 7) % AWARDS))}) { bamf { plusPoints } }`),
      check: ({ asOf }) => assert.equal(asOf.bamf.plusPoints, sequence - first + 1),
    },
    'Undoing an award': undoing(gm, entry),
  };
  return { figures, readings };
}

async function fight(store, url, system, size) {
  const matchup = await newMatchup(system, size / 2, size / 2, { url });
  const { gm, campaignId, start } = matchup;
  const { encounterId } = await start();
  let { entry } = await takeStep(matchup, encounterId);
  const toSequence = entry.sequence;
  const figures = await bytesOf(`${system}, a step among ${size}`, { store, gm, campaignId }, STEPS, async (count) => {
    if (size <= 10 && count % STEPS_OF_A_SMALL_FIGHT === 0)
      await mutate(gm, 'rewindCampaign', { campaignId, toSequence });
    else ({ entry } = await takeStep(matchup, encounterId));
  });
  return { figures, readings: { [`  undoing one`]: undoing(gm, entry) } };
}

export default () =>
  onPostgres(async (postgres, defer) => {
    const store = await newPostgresStore(postgres);
    defer(store.remove);
    const server = await startServer({ ...store.env, BAMF_RATE_LIMIT: 'off' });
    defer(server.stop);
    const all = [];
    const fights = GAMES.flatMap((system) => [10, 200].map((size) => () => fight(store, server.url, system, size)));
    for (const play of [() => awards(store, server.url), ...fights]) {
      const { figures, readings } = await play();
      all.push(...figures);
      for (const [what, reading] of Object.entries(readings))
        all.push({ what, value: (await race([reading], { warmUp: 20, rounds: 101 }))[0], unit: 'ms' });
    }
    return all;
  });
