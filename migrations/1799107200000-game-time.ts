import type { MigrationInterface, QueryRunner } from 'typeorm';

export class GameTime1799107200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE entries ADD game_time double precision NOT NULL DEFAULT 0;
      ALTER TABLE records ADD next_due double precision;
      UPDATE records SET next_due = 0 WHERE kind = 'character' AND NOT removed AND document->>'encounter' IS NULL;
      CREATE INDEX records_by_next_due ON records (campaign_id, next_due) WHERE next_due IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE records DROP next_due; ALTER TABLE entries DROP game_time');
  }
}
