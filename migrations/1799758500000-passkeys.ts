import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Passkeys1799758500000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE passkeys (
        id text PRIMARY KEY,
        principal_id text NOT NULL CONSTRAINT passkeys_principal REFERENCES principals ON DELETE CASCADE,
        name text NOT NULL,
        credential_id text NOT NULL,
        public_key text NOT NULL,
        counter double precision NOT NULL,
        created_at timestamptz NOT NULL,
        last_used_at timestamptz,
        made_by text
      );
      CREATE INDEX passkeys_by_principal ON passkeys (principal_id);
      CREATE UNIQUE INDEX passkeys_by_credential ON passkeys (credential_id);
      CREATE INDEX passkeys_by_maker ON passkeys (made_by) WHERE made_by IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE passkeys');
  }
}
