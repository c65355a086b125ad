import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Deadlines1798157100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE records ADD due_at double precision;
      CREATE INDEX records_by_deadline ON records (due_at) WHERE due_at IS NOT NULL`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE records DROP due_at');
  }
}
