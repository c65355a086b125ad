import assert from 'node:assert/strict';
import { allowSlowStatements } from '../../../api/kernel/store/connection/reply-deadline';
import { MOST_PATCHES } from '../../../api/kernel/store/records/chains';
import { readSettings } from '../../../api/server/settings';
import { openDatabase } from '../../support/database';
import { bamf, newStore, startServer } from '../../support/server';
import { anonymous, newTable } from '../../support/table';

/** Entries 1 and 2 make the campaign and its character. Every later one awards that character a plus point. */
export const FIRST_AWARD = 3;

/** What an award's patch takes of a chain's room. */
const AWARD_LENGTH = 98;

/**
 * What `count` more awards would have left in every campaign, copied from its entry `first`: the API would take minutes.
 * The character must have had nothing but that award since it was made.
 */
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
    INSERT INTO revisions (campaign_id, record_id, version, sequence, lineage, format, base, patch, document)
    SELECT t.campaign_id, t.record_id, t.version + n, t.sequence + n, t.lineage + n, t.format,
      CASE WHEN link > 0 THEN t.version + n - link END,
      CASE WHEN link > 0 THEN format('{"balances":{"plusPoints":[%s]}}', 1 + n)::json END,
      CASE WHEN link = 0 THEN jsonb_set(made.document, '{balances,plusPoints}', to_jsonb(1 + n)) END
    FROM revisions t JOIN revisions made ON (made.campaign_id, made.record_id, made.version) = (t.campaign_id, t.record_id, coalesce(t.base, t.version)),
      LATERAL (SELECT least(${MOST_PATCHES}, length(translate(made.document::text, ' ', '')) / ${AWARD_LENGTH}) AS patches OFFSET 0) chain,
      generate_series(1, ${count}) n, LATERAL (SELECT (n - 1) % (patches + 1) AS link) place
    WHERE t.sequence = ${first};
    UPDATE records r SET version = v.version, lineage = v.lineage, base = v.base,
      room = length(translate(whole.document::text, ' ', '')) - ${AWARD_LENGTH} * (v.version - whole.version),
      document = coalesce(v.document, jsonb_set(whole.document - 'sheet', '{balances,plusPoints}', to_jsonb(1 + ${count})))
    FROM revisions v JOIN revisions whole ON (whole.campaign_id, whole.record_id, whole.version) = (v.campaign_id, v.record_id, coalesce(v.base, v.version))
    WHERE v.campaign_id = r.campaign_id AND v.record_id = r.id AND v.sequence = ${first + count};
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
