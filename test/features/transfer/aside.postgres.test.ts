import { until } from '../../support/load';
import { newPostgresStore, startServer } from '../../support/server';
import { newTable } from '../../support/table';

test('a character’s history is read and checked while its new campaign is not locked', async () => {
  const store = await newPostgresStore();
  const [blocker, server] = await Promise.all([store.connect(), startServer(store.env)]);
  try {
    const { gm, campaignId, character } = await newTable({ url: server.url });
    const { id } = await character();
    await gm.awardPlusPoints({ characterIds: [id], amount: 3, reason: 'Wit' });

    await blocker.query('BEGIN; LOCK TABLE ledger');
    const copying = gm.copyCharacter({ campaignId, characterId: id });
    const waiting = `SELECT FROM pg_locks WHERE relation = 'ledger'::regclass AND NOT granted`;
    await until(async () => (await store.sql(waiting)).length > 0);
    expect(await store.sql('SELECT FROM campaigns FOR UPDATE SKIP LOCKED')).toHaveLength(1);
    await blocker.query('ROLLBACK');

    const { character: copy, entry } = await copying;
    expect([copy.id === id, copy.bamf.plusPoints, entry.sequence]).toEqual([false, 3, 4]);
  } finally {
    await Promise.all([server.stop(), blocker.end()]);
    await store.remove();
  }
});
