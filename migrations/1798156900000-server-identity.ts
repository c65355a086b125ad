import type { MigrationInterface, QueryRunner } from 'typeorm';

/** It has no entity, and so is in no backup: a restored server has another past, and must refuse its original's cursors. */
export class ServerIdentity1798156900000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`CREATE TABLE server_identity AS SELECT left(md5(gen_random_uuid()::text), 12) AS id`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE server_identity');
  }
}
