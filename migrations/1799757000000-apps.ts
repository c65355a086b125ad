import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Apps1799757000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE tokens ADD renewable_until timestamptz;

      CREATE TABLE server_keys (purpose text PRIMARY KEY, secret text NOT NULL);

      CREATE TABLE app_clients (
        id text PRIMARY KEY,
        registration jsonb NOT NULL,
        secret_hash text,
        network text,
        expires_at timestamptz NOT NULL
      );
      CREATE INDEX app_clients_by_network ON app_clients (network) WHERE network IS NOT NULL;

      CREATE TABLE app_grants (
        id text PRIMARY KEY,
        principal_id text NOT NULL CONSTRAINT app_grants_principal REFERENCES principals ON DELETE CASCADE,
        client_id text NOT NULL CONSTRAINT app_grants_client REFERENCES app_clients,
        token_id text CONSTRAINT app_grants_token REFERENCES tokens ON DELETE CASCADE,
        scopes text[] NOT NULL,
        campaign_ids text[],
        created_at timestamptz NOT NULL
      );
      CREATE INDEX app_grants_by_principal ON app_grants (principal_id);
      CREATE INDEX app_grants_by_client ON app_grants (client_id);
      CREATE UNIQUE INDEX app_grants_by_token ON app_grants (token_id);

      CREATE TABLE oauth_states (
        kind text,
        hash text,
        payload text NOT NULL,
        grant_id text CONSTRAINT oauth_states_grant REFERENCES app_grants ON DELETE CASCADE,
        user_code_hash text,
        network text,
        consumed boolean NOT NULL,
        expires_at timestamptz NOT NULL,
        PRIMARY KEY (kind, hash)
      );
      CREATE INDEX oauth_states_by_grant ON oauth_states (grant_id);
      CREATE INDEX oauth_states_by_user_code ON oauth_states (user_code_hash) WHERE user_code_hash IS NOT NULL;
      CREATE INDEX oauth_states_by_network ON oauth_states (network) WHERE network IS NOT NULL;
      CREATE INDEX oauth_states_by_expiry ON oauth_states (expires_at)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE oauth_states, app_grants, app_clients, server_keys;
      ALTER TABLE tokens DROP renewable_until`);
  }
}
