import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Webhooks1798157300000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE webhooks (
        id text PRIMARY KEY,
        principal_id text NOT NULL,
        campaign_id text,
        url text NOT NULL,
        audience text NOT NULL,
        event_types text[],
        state text NOT NULL,
        secret text NOT NULL,
        secret_id text NOT NULL,
        secret_made_at timestamptz NOT NULL,
        old_secrets jsonb NOT NULL,
        last_delivered_at timestamptz,
        created_at timestamptz NOT NULL,
        CONSTRAINT webhooks_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE,
        CONSTRAINT webhooks_campaign FOREIGN KEY (campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE
      );
      CREATE INDEX webhooks_by_principal ON webhooks (principal_id);

      CREATE TABLE webhook_lanes (
        campaign_id text NOT NULL,
        webhook_id text NOT NULL,
        position integer,
        job_id uuid NOT NULL,
        PRIMARY KEY (campaign_id, webhook_id),
        CONSTRAINT webhook_lanes_campaign FOREIGN KEY (campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE,
        CONSTRAINT webhook_lanes_webhook FOREIGN KEY (webhook_id) REFERENCES webhooks (id) ON DELETE CASCADE
      );
      CREATE INDEX webhook_lanes_by_webhook ON webhook_lanes (webhook_id);
      CREATE INDEX webhook_lanes_by_job ON webhook_lanes (job_id);

      CREATE TABLE webhook_deliveries (
        campaign_id text NOT NULL,
        id text NOT NULL,
        webhook_id text NOT NULL,
        sequence integer NOT NULL,
        status text NOT NULL,
        failures integer NOT NULL,
        attempts jsonb NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (campaign_id, id),
        CONSTRAINT webhook_deliveries_lane FOREIGN KEY (campaign_id, webhook_id)
          REFERENCES webhook_lanes (campaign_id, webhook_id) ON DELETE CASCADE
      );
      CREATE INDEX webhook_deliveries_by_webhook ON webhook_deliveries (webhook_id, created_at, id);
      CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries (created_at);
      CREATE INDEX webhook_deliveries_pending ON webhook_deliveries (campaign_id, webhook_id, sequence)
        WHERE status = 'PENDING';
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_deliveries, webhook_lanes, webhooks');
  }
}
