import type { MigrationInterface, QueryRunner } from 'typeorm';

export class UnlistedCampaigns1799761000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE campaigns ADD unlisted_until timestamptz;
      CREATE INDEX campaigns_unlisted ON campaigns (unlisted_until) WHERE unlisted_until IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE campaigns DROP unlisted_until');
  }
}
