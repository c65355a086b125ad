import assert from 'node:assert/strict';
import { allowSlowStatements } from '../../../api/kernel/store/connection/reply-deadline';
import { readSettings } from '../../../api/server/settings';
import { openDatabase } from '../../support/database';
import { bamf, newStore, startServer } from '../../support/server';
import { anonymous, newTable } from '../../support/table';

/** Entries 1 and 2 make the campaign and its character. Every later one awards that character a plus point. */
export const FIRST_AWARD = 3;

/** What `count` more awards would have left in every campaign, copied from its entry `first`: the API would take minutes. */
export const repeatAward = (first, count) => {
  const copies = (table, changes) => `
    INSERT INTO ${table}
    SELECT copy.* FROM ${table} t, generate_series(1, ${count}) n,
      jsonb_populate_record(t, jsonb_build_object('sequence', t.sequence + n, ${changes})) copy
    WHERE t.sequence = ${first};`;
  return `
    ${copies('entries', `'events', jsonb_set(t.events, '{0,balance}', to_jsonb(1 + n))`)}
    ${copies('ledger', `'balance', 1 + n`)}
    ${copies('receipts', `'key', t.key || n`)}
    ${copies('revisions', `'version', t.version + n, 'lineage', t.lineage + n, 'document', jsonb_set(t.document, '{balances,plusPoints}', to_jsonb(1 + n))`)}
    UPDATE records r SET version = v.version, lineage = v.lineage, document = v.document
    FROM revisions v WHERE v.campaign_id = r.campaign_id AND v.record_id = r.id AND v.sequence = ${first + count};
    UPDATE campaigns SET sequence = ${first + count};`;
};

async function playFirstAward(env) {
  const server = await startServer(env);
  try {
    const { gm, campaignId, character } = await newTable({ url: server.url });
    const { id } = await character('Mirela', {
      skills: { Stealth: 50, Climbing: 40 },
      weapons: [{ weapon: 'Rapier' }],
    });
    await gm.awardPlusPoints({ characterIds: [id], amount: 1, reason: 'A clever plan', idempotencyKey: 'award' });
    return { token: gm.token, campaignId, characterId: id };
  } finally {
    await server.stop();
  }
}

/** Runs `use` on a database of its own, with one campaign whose journal has `length` entries and passes `bamf verify`. */
export async function withJournal(length, use) {
  const store = await newStore();
  try {
    const { token, ...ids } = await playFirstAward(store.env);
    const database = await openDatabase(readSettings(store.env).database);
    try {
      await database.transaction(async ({ manager }) => {
        await allowSlowStatements(manager);
        await manager.query(repeatAward(FIRST_AWARD, length - FIRST_AWARD));
      });
      await database.manager.query('VACUUM ANALYZE entries, ledger, receipts, revisions, records, campaigns');
    } finally {
      await database.close();
    }
    const { status, stdout, stderr } = await bamf(['verify'], store.env);
    assert.equal(status, 0, stdout + stderr);

    const server = await startServer(store.env);
    try {
      return await use({ ...ids, length, token, server, env: store.env, gm: anonymous(server.url).withToken(token) });
    } finally {
      await server.stop();
    }
  } finally {
    await store.remove();
  }
}
