import type { MigrationInterface, QueryRunner } from 'typeorm';

export class NewcomersAndAddresses1799757400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      ALTER TABLE members ADD seats_newcomers boolean;
      ALTER TABLE link_codes ADD label text, ADD scopes text[];
      CREATE TABLE member_addresses (
        campaign_id text NOT NULL,
        address text NOT NULL,
        member_id text NOT NULL,
        PRIMARY KEY (campaign_id, address),
        CONSTRAINT member_addresses_campaign FOREIGN KEY (campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE member_addresses;
      ALTER TABLE link_codes DROP label, DROP scopes;
      ALTER TABLE members DROP seats_newcomers`);
  }
}
