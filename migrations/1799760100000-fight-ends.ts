import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FightEnds1799760100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE records ADD ended_at double precision;
      UPDATE records SET ended_at = (document->>'time')::float8
      WHERE kind = 'encounter' AND archived AND NOT removed AND document ? 'time';
      CREATE INDEX records_by_end ON records (campaign_id, ended_at) WHERE ended_at IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE records DROP ended_at');
  }
}
