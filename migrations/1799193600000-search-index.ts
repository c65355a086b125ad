import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Both start empty. They are filled from the journals, by searches and in the background. */
export class SearchIndex1799193600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE search_marks (
        campaign_id text PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
        edition text NOT NULL,
        after integer NOT NULL,
        through integer NOT NULL);
      CREATE TABLE search_lines (
        campaign_id text NOT NULL REFERENCES search_marks ON DELETE CASCADE,
        sequence integer NOT NULL,
        subject text COLLATE "C" NOT NULL,
        written integer NOT NULL,
        part integer NOT NULL,
        at timestamptz NOT NULL,
        needs text[] NOT NULL,
        words tsvector NOT NULL,
        PRIMARY KEY (campaign_id, sequence, subject, written, part));
      CREATE INDEX search_lines_by_words ON search_lines USING gin (words)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE search_lines, search_marks');
  }
}
