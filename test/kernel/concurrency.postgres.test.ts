import { armed, fightAt } from '../support/fight';
import { until } from '../support/load';
import { proxyFor } from '../support/postgres-proxy';
import { newPostgresStore, startServer } from '../support/server';
import { anonymous, mutate, newTable } from '../support/table';

let store, proxy, servers;

beforeAll(async () => {
  store = await newPostgresStore();
  proxy = await proxyFor(store.env.DATABASE_URL);
  // Started together, so that they also race to migrate.
  servers = await Promise.all([startServer({ DATABASE_URL: proxy.url }), startServer(store.env)]);
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  proxy.close();
  await store.remove();
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const onServer = (index, { token }) => anonymous(servers[index % 2].url).withToken(token);

test('100 awards, each sent three times at once to two servers, apply once each', async () => {
  const table = await newTable({ url: servers[0].url });
  const bot = await table.bot('AWARD_PLUS_POINTS');
  const mirela = await table.character();
  const award = (n, copy) =>
    onServer(n + copy, bot).awardPlusPoints({
      characterIds: [mirela.id],
      amount: n + 1,
      reason: `Award ${n}`,
      idempotencyKey: `award-${n}`,
    });

  const replies = await Promise.all(times(100, (n) => Promise.all(times(3, (copy) => award(n, copy)))));

  for (const copies of replies) {
    expect(copies.map(({ replayed }) => replayed).sort()).toEqual([false, true, true]);
    expect(new Set(copies.map(({ entry }) => entry.id)).size).toBe(1);
  }
  expect((await table.sheet(mirela)).plusPoints).toBe((100 * 101) / 2);
  const ledger = await bot.withToken(table.gm.token).plusPointLedger({ characterId: mirela.id, first: 100 });
  expect(ledger.nodes.map(({ amount }) => amount).sort((a, b) => a - b)).toEqual(times(100, (n) => n + 1));
  expect(ledger.pageInfo.hasNextPage).toBe(false);
  expect((await table.journal()).map(({ sequence }) => sequence)).toEqual(times(103, (n) => n + 1));
});

test('40 simultaneous spends of 10 points let exactly 10 through', async () => {
  const table = await newTable({ url: servers[0].url });
  const mirela = await table.character('Mirela', { skills: { Stealth: 1 } });
  await table.gm.awardPlusPoints({ characterIds: [mirela.id], amount: 10, reason: 'Wit' });

  const spend = (n) => onServer(n, table.gm).improveBamfSkill({ characterId: mirela.id, skill: 'Stealth' });
  const outcomes = await Promise.all(
    times(40, (n) =>
      spend(n).then(
        () => 'spent',
        ({ code }) => code,
      ),
    ),
  );

  expect(outcomes.sort()).toEqual([...times(30, () => 'RULE_VIOLATION'), ...times(10, () => 'spent')]);
  expect((await table.sheet(mirela)).plusPoints).toBe(0);
});

test('of commands that are written together, one that fails takes no other with it', async () => {
  const tables = await Promise.all(times(6, () => newTable({ url: servers[1].url })));
  await store.sql(`ALTER TABLE receipts ADD CONSTRAINT doom CHECK (key NOT LIKE 'doomed%')`);
  const rolls = ({ gm, campaignId }, place) =>
    Promise.allSettled(
      times(10, (n) =>
        gm.rollDice({ campaignId, notation: '1d6', idempotencyKey: `${place ? 'sound' : 'doomed'}-${n}` }),
      ),
    );

  const [doomed, ...sound] = await Promise.all(tables.map(rolls));

  expect(doomed.map(({ reason }) => reason.code)).toEqual(times(10, () => 'INTERNAL_SERVER_ERROR'));
  expect(await tables[0].journal()).toHaveLength(1);
  for (const outcomes of sound) {
    const entries = outcomes.map(({ value }) => value.entry).sort((a, b) => a.sequence - b.sequence);
    expect(entries.map(({ sequence, rolls }) => [sequence, rolls[0].proof.index])).toEqual(
      times(10, (n) => [n + 2, n]),
    );
  }
});

test('a command that was played before its sender was removed elsewhere is not written', async () => {
  const table = await newTable({ url: servers[1].url });
  const player = await table.join();
  const campaign = table.campaignId.replace('campaign_', '');
  const holder = await store.connect();
  try {
    await holder.query('BEGIN');
    await holder.query('SELECT FROM campaigns WHERE id = $1 FOR NO KEY UPDATE', [campaign]);
    const roll = player.rollDice({ campaignId: table.campaignId, notation: '1d6' }).catch(({ code }) => code);
    const waiting = 'SELECT FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))';
    await until(async () => (await store.sql(waiting, [holder.processID])).length);
    await holder.query(`UPDATE members SET active = false WHERE campaign_id = $1 AND role = 'PLAYER'`, [campaign]);
    await holder.query('COMMIT');
    expect(await roll).toBe('NOT_FOUND');
  } finally {
    await holder.end();
  }
});

test('of two game masters who leave at once, the owner stays', async () => {
  const table = await newTable({ url: servers[0].url });
  const second = await table.join('Second', 'GAME_MASTER');
  const leave = (gm, n) => onServer(n, gm).leaveCampaign({ campaignId: table.campaignId });
  const outcomes = await Promise.all(
    [table.gm, second].map((gm, n) =>
      leave(gm, n).then(
        () => 'left',
        ({ code }) => code,
      ),
    ),
  );
  expect(outcomes.sort()).toEqual(['RULE_VIOLATION', 'left']);
});

test('an invite that ten accept at once seats one', async () => {
  const { gm, campaignId } = await newTable({ url: servers[0].url });
  const { code } = await gm.createInvite({ campaignId, role: 'PLAYER' });
  await Promise.allSettled(times(10, (n) => onServer(n, {}).acceptInvite({ code, name: `Guest ${n}` })));
  expect(await gm.members({ campaignId })).toHaveLength(2);
});

describe('a failure halfway through a command', () => {
  const TABLES = [
    'principals',
    'tokens',
    'receipts',
    'campaigns',
    'members',
    'play_sessions',
    'records',
    'revisions',
    'entries',
    'ledger',
  ];
  const everything = () =>
    Promise.all(
      TABLES.map((name) => store.sql(`SELECT to_jsonb(t) - 'last_used_at' AS row FROM ${name} t ORDER BY 1`)),
    );

  async function whileWritesFail(tableName, work) {
    await store.sql(
      `CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'disk on fire'; END $$`,
    );
    await store.sql(`CREATE TRIGGER failing AFTER INSERT ON ${tableName} FOR EACH ROW EXECUTE FUNCTION fail()`);
    try {
      return await work();
    } finally {
      await store.sql(`DROP TRIGGER failing ON ${tableName}`);
    }
  }

  test.each([
    ['ledger', ({ gm }, characterId) => gm.improveBamfSkill({ characterId, skill: 'Stealth', idempotencyKey: 'key' })],
    // By then the integration, its seat and its token have been written, each by a statement of its own.
    [
      'entries',
      ({ gm, campaignId }) =>
        gm.createIntegration({ campaignId, name: 'Bot', scopes: ['READ'], idempotencyKey: 'key' }),
    ],
  ])('at the %s leaves nothing, not even its key', async (tableName, send) => {
    const table = await newTable({ url: servers[1].url });
    const { id } = await table.character('Mirela', { skills: { Stealth: 50 } });
    await table.gm.awardPlusPoints({ characterIds: [id], amount: 1, reason: 'Wit' });
    const before = await everything();

    const error = await whileWritesFail(tableName, () => send(table, id).catch((refusal) => refusal));

    expect(error.code).toBe('INTERNAL_SERVER_ERROR');
    expect(JSON.stringify([error.message, error.violations])).not.toMatch(/fire|INSERT|\.js/);
    expect(await everything()).toEqual(before);
    expect((await send(table, id)).replayed).toBe(false);
    expect(servers[1].output.stderr.split('\n').find((line) => line.includes(error.requestId))).toContain(
      'disk on fire',
    );
  });
});

test('a step of a fight is a load and a write, however many bystanders’ timers are running', async () => {
  const table = await newTable({ url: servers[0].url, playersEnterRolls: true });
  const { gm } = table;
  const { Ana, Bo, encounterId } = await fightAt(table, gm, { Ana: armed('Sword'), Bo: { ready: 2 } });
  await gm.updateBamfCombatant({ ...Bo.ids, nextSegment: 1000 });
  await Ana.declare({ hold: true });
  for (const { id } of await Promise.all(times(10, (n) => table.character(`Bystander ${n}`))))
    await gm.addBamfEffect({ characterId: id, name: 'A ward', seconds: 100 });
  const statementsTo = async (untilSegment) => {
    const before = proxy.statements;
    await mutate(gm, 'advanceEncounter', { encounterId, untilSegment }, 'encounter { bamf { segment } }');
    return proxy.statements - before;
  };
  expect([await statementsTo(99), (await statementsTo(100)) > 3, await statementsTo(200)]).toEqual([2, true, 2]);
});

test('reading 50 sheets takes as many SQL statements as reading 10', async () => {
  const table = await newTable({ url: servers[0].url });
  const players = await Promise.all(times(5, (n) => table.join(`Player ${n}`)));
  const characters = await Promise.all(
    times(50, (n) => table.character(`Hero ${n}`, { player: players[n % 5], weapons: [{ weapon: 'Rapier' }] })),
  );
  const FIELDS =
    'name player { name } campaign { name } bamf { weapons { attackChart { to } } plusPointLedger { nodes { amount } } }';
  const statementsFor = async (query) => {
    const before = proxy.statements;
    const data = await table.gm.request(query);
    return { statements: proxy.statements - before, sheets: JSON.stringify(data).split('"bamf"').length - 1 };
  };
  const listed = (first) =>
    statementsFor(`{ campaign(id: "${table.campaignId}") { characters(first: ${first}) { nodes { ${FIELDS} } } } }`);
  const byId = (count) =>
    statementsFor(`{ ${times(count, (n) => `c${n}: character(id: "${characters[n].id}") { ${FIELDS} }`).join(' ')} }`);

  for (const read of [listed, byId]) {
    // Fewer by id take one less, since the first statement fetches a few records ahead.
    const ten = await read(10);
    expect(ten.statements).toBeGreaterThan(0);
    expect(await read(50)).toEqual({ statements: ten.statements, sheets: 50 });
  }
});
