import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Notifiers1799758000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE webhooks
        ADD kind text NOT NULL DEFAULT 'JOURNAL',
        ADD topics text[] NOT NULL DEFAULT '{}',
        ADD limits jsonb,
        ADD token_id text,
        ADD grant_id text,
        ADD push_keys jsonb,
        ADD confirmation_due timestamptz,
        ADD CONSTRAINT webhooks_token FOREIGN KEY (token_id) REFERENCES tokens (id) ON DELETE CASCADE,
        ADD CONSTRAINT webhooks_grant FOREIGN KEY (grant_id) REFERENCES app_grants (id) ON DELETE CASCADE;
      CREATE INDEX webhooks_by_grant ON webhooks (grant_id) WHERE grant_id IS NOT NULL;
      CREATE INDEX webhooks_by_token ON webhooks (token_id) WHERE token_id IS NOT NULL;
      CREATE INDEX webhooks_to_confirm ON webhooks (confirmation_due) WHERE confirmation_due IS NOT NULL;
      ALTER TABLE webhook_lanes ADD memory jsonb;
      ALTER TABLE webhook_deliveries ADD subject jsonb;

      CREATE TABLE push_key (
        id integer PRIMARY KEY,
        public_key text NOT NULL,
        private_key text NOT NULL
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE push_key;
      ALTER TABLE webhook_deliveries DROP subject;
      ALTER TABLE webhook_lanes DROP memory;
      ALTER TABLE webhooks
        DROP kind, DROP topics, DROP limits, DROP token_id, DROP grant_id, DROP push_keys, DROP confirmation_due`);
  }
}
