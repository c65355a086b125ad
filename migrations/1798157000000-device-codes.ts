import type { MigrationInterface, QueryRunner } from 'typeorm';

export class DeviceCodes1798157000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE sign_in_codes (
        token_id text PRIMARY KEY,
        id text NOT NULL,
        hash text NOT NULL,
        expires_at timestamptz NOT NULL,
        CONSTRAINT sign_in_codes_token FOREIGN KEY (token_id) REFERENCES tokens (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX sign_in_codes_by_hash ON sign_in_codes (hash);

      CREATE TABLE recovery_codes (
        principal_id text NOT NULL,
        hash text NOT NULL,
        set_id text NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (principal_id, hash),
        CONSTRAINT recovery_codes_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX recovery_codes_by_hash ON recovery_codes (hash);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE recovery_codes, sign_in_codes');
  }
}
