import type { MigrationInterface, QueryRunner } from 'typeorm';

export class LiveIndexes1799759900000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX records_in_use ON records (campaign_id, kind, created, id) WHERE NOT archived AND NOT removed;
      CREATE INDEX records_by_player ON records (campaign_id, player) WHERE player IS NOT NULL;
      CREATE INDEX entries_reversing ON entries (campaign_id, sequence) WHERE undoes <> '{}' OR redoes <> '{}'`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX records_in_use, records_by_player, entries_reversing');
  }
}
