import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LimitedTokens1799756900000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE tokens ADD scopes text[], ADD campaign_ids text[], ADD expires_at timestamptz');
  }

  async down(runner: QueryRunner): Promise<void> {
    // Without their limits they would be full tokens.
    await runner.query(`
      DELETE FROM tokens WHERE scopes IS NOT NULL;
      ALTER TABLE tokens DROP scopes, DROP campaign_ids, DROP expires_at`);
  }
}
