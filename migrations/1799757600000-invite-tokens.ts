import type { MigrationInterface, QueryRunner } from 'typeorm';

export class InviteTokens1799757600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE invites ADD token_id text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE invites DROP token_id');
  }
}
