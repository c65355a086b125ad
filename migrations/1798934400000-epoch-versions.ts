import type { MigrationInterface, QueryRunner } from 'typeorm';

export class EpochVersions1798934400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE campaigns ADD epoch_sequence integer NOT NULL DEFAULT 0, ADD epoch_version integer NOT NULL DEFAULT 0,
        ADD restored_sequence integer`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE campaigns DROP epoch_sequence, DROP epoch_version, DROP restored_sequence');
  }
}
