import { everythingIn } from '../../support/backups';
import { newClock } from '../../support/clock';
import { until } from '../../support/load';
import { bamf, newPostgresStore, startServer } from '../../support/server';
import { anonymous, newTable } from '../../support/table';

test('an import and a deletion that a crash cuts short are seen by nobody, and are swept up', async () => {
  const [store, clock] = [await newPostgresStore(), await newClock()];
  const blocker = await store.connect();
  let server = await startServer(store.env);
  try {
    const [kept, deleted] = [await newTable({ url: server.url }), await newTable({ url: server.url })];
    for (const { gm, character } of [kept, deleted])
      await gm.awardPlusPoints({ characterIds: [(await character()).id], amount: 1, reason: 'Wit' });
    const file = await (await kept.gm.download({ id: kept.campaignId })).blob();
    const upload = (url) => anonymous(url).withToken(kept.gm.token).uploadCampaign({ file, idempotencyKey: 'move' });
    const unlisted = async () =>
      (await store.sql('SELECT id FROM campaigns WHERE unlisted_until IS NOT NULL')).map(({ id }) => id);

    // Both stop at the ledger, with their entries written or not yet deleted.
    await blocker.query('BEGIN; LOCK TABLE ledger IN SHARE MODE');
    const cutShort = Promise.allSettled([
      upload(server.url),
      deleted.gm.deleteCampaign({ campaignId: deleted.campaignId, name: 'The Glass Coast' }),
    ]);
    const waiting = `SELECT FROM pg_locks WHERE relation = 'ledger'::regclass AND NOT granted`;
    await until(async () => (await store.sql(waiting)).length === 2);
    const [own, gone] = await Promise.all([kept.gm.campaigns(), deleted.gm.campaign({ id: deleted.campaignId })]);
    await server.stop('SIGKILL');
    await Promise.all([cutShort, blocker.query('ROLLBACK')]);
    expect([own.nodes.map(({ id }) => id), gone]).toEqual([[kept.campaignId], null]);

    const ids = await unlisted();
    expect(ids).toHaveLength(2);
    expect(await everythingIn(store)).not.toMatch(new RegExp(ids.join('|')));
    expect((await bamf(['verify'], store.env)).stdout).toBe('Found no fault in 1 campaign.\n');

    clock.advance(121);
    server = await startServer({ ...store.env, ...clock.env });
    await until(async () => (await unlisted()).length === 0);
    expect([(await upload(server.url)).replayed, (await upload(server.url)).replayed]).toEqual([false, true]);
    expect(await store.sql('SELECT count(DISTINCT campaign_id)::int FROM entries')).toEqual([{ count: 2 }]);
  } finally {
    await Promise.all([server.stop(), blocker.end(), clock.remove()]);
    await store.remove();
  }
});
