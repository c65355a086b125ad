import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Every row that there is stays whole, so none is written. */
export class Patches1799760000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE revisions ALTER document DROP NOT NULL, ADD patch json, ADD base integer;
      DROP INDEX revisions_by_time;
      CREATE INDEX revisions_whole ON revisions (campaign_id, record_id, sequence, version) WHERE base IS NULL;
      ALTER TABLE records ADD base integer, ADD room integer NOT NULL DEFAULT 0`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE records DROP base, DROP room;
      ALTER TABLE revisions ALTER document SET NOT NULL, DROP patch, DROP base;
      CREATE INDEX revisions_by_time ON revisions (campaign_id, record_id, sequence, version)`);
  }
}
