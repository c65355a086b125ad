// PostGraphile and the floor, on tables that hold the same sheets as one of our servers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { newPostgresStore, ROOT } from '../../support/server';
import { anAward, LISTS, nextCharacter } from './parties';
import { startProgram } from './processes';
import { dataOf } from './wire';

const SOURCE = join(__dirname, '../peer');
const INSTALLED = join(ROOT, 'node_modules/.cache/postgraphile');

function installPostGraphile() {
  const lockIn = (folder) => readFileSync(join(folder, 'package-lock.json'), 'utf8');
  // npm writes this file last.
  if (existsSync(join(INSTALLED, 'node_modules/.package-lock.json')) && lockIn(INSTALLED) === lockIn(SOURCE)) return;
  console.log('  Installing PostGraphile…');
  mkdirSync(INSTALLED, { recursive: true });
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(join(SOURCE, file), join(INSTALLED, file));
  execFileSync('npm', ['ci', '--prefix', INSTALLED, '--ignore-scripts', '--no-audit', '--no-fund'], { stdio: 'pipe' });
}

/** One of our sheets as a row of plain columns, which is the cheapest for PostGraphile to serve. */
export function flattened({ id, name, bamf: { surfaceHitPoints: surface, deepHitPoints: deep, tal, ...rest } }) {
  const pools = Object.entries({ surface, deep, tal }).flatMap(([pool, { current, max }]) => [
    [`${pool}Current`, current],
    [`${pool}Max`, max],
  ]);
  return { id, name, ...rest, ...Object.fromEntries(pools) };
}

const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

async function fill(store, parties, awards) {
  const insert = (table, rows) =>
    store.sql(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
      JSON.stringify(
        rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [snake(key), value]))),
      ),
    ]);
  const sheets = parties.flatMap(({ id, characters }) =>
    characters.map(({ sheet }, position) => ({ ...sheet, campaignId: id, position, document: sheet })),
  );
  await store.sql(readFileSync(join(SOURCE, 'schema.sql'), 'utf8'));
  await store.sql(
    'CREATE TABLE sheets (id text PRIMARY KEY, campaign_id text, position integer, document json, UNIQUE (campaign_id, position))',
  );
  await insert(
    'campaigns',
    parties.map(({ id }) => ({ id, name: 'The Glass Coast' })),
  );
  await insert('characters', sheets);
  await insert('sheets', sheets);
  for (const list of Object.keys(LISTS))
    await insert(
      snake(list),
      sheets.flatMap((sheet) => sheet[list].map((row, position) => ({ ...row, position, characterId: sheet.id }))),
    );
  await store.sql(
    `INSERT INTO awards SELECT gen_random_uuid(), id, 1, n, 'A clever plan' FROM characters, generate_series(1, $1) n WHERE position = 0`,
    [awards],
  );
  await store.sql(`VACUUM ANALYZE campaigns, characters, sheets, awards, ${Object.keys(LISTS).map(snake)}`);
}

const SHEET =
  `id name plusPoints combatSpeed evasion soak surfaceCurrent surfaceMax deepCurrent deepMax talCurrent talMax
  ${Object.entries(LISTS)
    .map(([list, fields]) => `${list}: ${list}ByCharacterIdList { ${fields} }`)
    .join(' ')}`.replace(/\bid\b/g, 'id: rowId');
const DOCUMENTS = {
  sheet: `query ($id: String!) { character: characterByRowId(rowId: $id) { ${SHEET} } }`,
  party: `query ($id: String!) { campaign: campaignByRowId(rowId: $id) { party: charactersByCampaignIdList(orderBy: POSITION_ASC) { ${SHEET} } } }`,
  award: 'mutation ($input: AwardPlusPointsInput!) { awardPlusPoints(input: $input) { result { plusPoints } } }',
};

/** Each says how to ask it for a sheet or a party, how to find the sheets in its reply, and how to award. */
export async function startRivals(postgres, defer, world, awards) {
  installPostGraphile();
  const store = await newPostgresStore(postgres);
  defer(store.remove);
  await fill(store, world.parties, awards);
  const [{ schema }] = await store.sql('SELECT current_schema() AS schema');
  // They share their tables, and so their balances.
  const parties = world.parties.map(({ id, characters }) => ({ id, characters: structuredClone(characters), turn: 0 }));
  async function start(program, env) {
    const server = await startProgram([join(SOURCE, program)], { ...store.env, NODE_ENV: 'production', ...env });
    defer(server.stop);
    return { ...server, parties };
  }
  const awarding = (send) => async (wire, party) => {
    const character = nextCharacter(party);
    assert.equal(await send(wire, { characterId: character.id, ...anAward() }), ++character.plusPoints);
  };
  const peerEnv = { NODE_PATH: join(INSTALLED, 'node_modules'), GRAPHILE_ENV: 'production', SCHEMA: schema };
  return {
    peer: {
      ...(await start('postgraphile.cjs', peerEnv)),
      ask: (wire, _, what, id) => wire.post({ query: DOCUMENTS[what], variables: { id } }),
      sheetsIn: ({ character, campaign }) => campaign?.party ?? [character],
      award: awarding(async (wire, input) => {
        const reply = await wire.post({ query: DOCUMENTS.award, variables: { input } });
        return dataOf(reply).awardPlusPoints.result.plusPoints;
      }),
    },
    floor: {
      ...(await start('floor.cjs', {})),
      ask: (wire, _, name, id) => wire.post({ name, values: [id] }),
      sheetsIn: (sheets) => sheets,
      award: awarding(
        async (wire, input) => dataOf(await wire.post({ name: 'award', values: Object.values(input) }))[0],
      ),
    },
  };
}
