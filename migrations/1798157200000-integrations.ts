import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Integrations1798157200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE principals ADD owner_id text;
      CREATE INDEX principals_by_owner ON principals (owner_id) WHERE owner_id IS NOT NULL;
      ALTER TABLE members
        ADD active_character text,
        ADD daily_budget integer,
        ADD needs_approval boolean,
        ADD budget_day integer,
        ADD budget_spent integer;
      ALTER TABLE entries ADD via text;
      ALTER TABLE ledger ADD integration text, ADD source text;
      CREATE INDEX ledger_by_source ON ledger (campaign_id, source) WHERE source IS NOT NULL;

      CREATE TABLE external_ids (
        campaign_id text NOT NULL,
        principal_id text NOT NULL,
        kind text NOT NULL,
        provider text NOT NULL,
        external_id text NOT NULL,
        member_id text,
        PRIMARY KEY (campaign_id, principal_id, kind, provider, external_id),
        CONSTRAINT external_ids_campaign FOREIGN KEY (campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE,
        CONSTRAINT external_ids_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE INDEX external_ids_by_name ON external_ids (principal_id, kind, provider, external_id);

      CREATE TABLE link_codes (
        id text PRIMARY KEY,
        principal_id text NOT NULL,
        hash text NOT NULL,
        campaign_id text,
        provider text NOT NULL,
        external_id text NOT NULL,
        expires_at timestamptz NOT NULL,
        CONSTRAINT link_codes_campaign FOREIGN KEY (campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE,
        CONSTRAINT link_codes_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX link_codes_by_hash ON link_codes (hash);
      CREATE INDEX link_codes_by_principal ON link_codes (principal_id)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE link_codes, external_ids;
      ALTER TABLE ledger DROP integration, DROP source;
      ALTER TABLE entries DROP via;
      ALTER TABLE members DROP active_character, DROP daily_budget, DROP needs_approval, DROP budget_day, DROP budget_spent;
      ALTER TABLE principals DROP owner_id`);
  }
}
