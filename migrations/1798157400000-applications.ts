import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Applications1798157400000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE applications (
        campaign_id text NOT NULL,
        id text NOT NULL,
        recruitment_id text NOT NULL,
        principal_id text NOT NULL,
        name text NOT NULL,
        answers jsonb NOT NULL,
        status text NOT NULL,
        sequence integer NOT NULL,
        sent_at timestamptz NOT NULL,
        PRIMARY KEY (campaign_id, id),
        CONSTRAINT applications_campaign FOREIGN KEY (campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE,
        CONSTRAINT applications_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX applications_by_applicant ON applications (principal_id, campaign_id, recruitment_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE applications');
  }
}
