import type { MigrationInterface, QueryRunner } from 'typeorm';

const ownedByCampaign = (table: string) =>
  `CONSTRAINT ${table}_campaign FOREIGN KEY (campaign_id) REFERENCES campaigns (id) ON DELETE CASCADE`;

export class Foundation1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE principals (
        id text PRIMARY KEY,
        kind text NOT NULL,
        name text NOT NULL,
        home_campaign_id text,
        suspended boolean NOT NULL,
        may_create_campaigns boolean NOT NULL,
        created_at timestamptz NOT NULL,
        owner_id text
      );
      CREATE INDEX principals_by_age ON principals (created_at, id);
      CREATE INDEX principals_by_owner ON principals (owner_id) WHERE owner_id IS NOT NULL;

      CREATE TABLE tokens (
        id text PRIMARY KEY,
        principal_id text NOT NULL,
        hash text NOT NULL,
        device_name text,
        created_at timestamptz NOT NULL,
        last_used_at timestamptz,
        CONSTRAINT tokens_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE INDEX tokens_by_principal ON tokens (principal_id);
      CREATE UNIQUE INDEX tokens_by_hash ON tokens (hash);

      CREATE TABLE receipts (
        owner text NOT NULL,
        key text NOT NULL,
        hash text NOT NULL,
        result jsonb,
        campaign_id text,
        sequence integer,
        PRIMARY KEY (owner, key)
      );
      CREATE INDEX receipts_by_campaign ON receipts (campaign_id);

      CREATE TABLE campaigns (
        id text PRIMARY KEY,
        system text NOT NULL,
        sequence integer NOT NULL,
        created_at timestamptz NOT NULL
      );

      CREATE TABLE members (
        campaign_id text NOT NULL,
        id text NOT NULL,
        principal_id text,
        name text NOT NULL,
        role text NOT NULL,
        scopes text[],
        active boolean NOT NULL,
        joined_at timestamptz NOT NULL,
        active_character text,
        daily_budget integer,
        needs_approval boolean,
        budget_day integer,
        budget_spent integer,
        PRIMARY KEY (campaign_id, id),
        CONSTRAINT members_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE SET NULL,
        ${ownedByCampaign('members')}
      );
      CREATE UNIQUE INDEX members_by_principal ON members (principal_id, campaign_id);

      CREATE TABLE invites (
        campaign_id text NOT NULL,
        id text NOT NULL,
        hash text NOT NULL,
        role text NOT NULL,
        member_id text,
        created_by text NOT NULL,
        created_at timestamptz NOT NULL,
        expires_at timestamptz NOT NULL,
        used_at timestamptz,
        PRIMARY KEY (campaign_id, id),
        ${ownedByCampaign('invites')}
      );

      CREATE TABLE play_sessions (
        campaign_id text NOT NULL,
        number integer NOT NULL,
        name text,
        open_seed text,
        secret_seed text,
        open_commitment text NOT NULL,
        secret_commitment text NOT NULL,
        open_rolls integer NOT NULL,
        secret_rolls integer NOT NULL,
        opened_at timestamptz,
        closed_at timestamptz,
        PRIMARY KEY (campaign_id, number),
        ${ownedByCampaign('play_sessions')}
      );

      CREATE TABLE records (
        campaign_id text NOT NULL,
        id text NOT NULL,
        kind text NOT NULL,
        version integer NOT NULL,
        lineage integer NOT NULL,
        created integer NOT NULL,
        format integer NOT NULL,
        document jsonb NOT NULL,
        search text NOT NULL,
        player text,
        archived boolean NOT NULL,
        removed boolean NOT NULL,
        links text[] NOT NULL,
        due_at double precision,
        PRIMARY KEY (campaign_id, id),
        ${ownedByCampaign('records')}
      );
      CREATE INDEX records_by_kind ON records (campaign_id, kind, created, id);
      CREATE INDEX records_by_deadline ON records (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE revisions (
        campaign_id text NOT NULL,
        record_id text NOT NULL,
        version integer NOT NULL,
        sequence integer NOT NULL,
        lineage integer NOT NULL,
        format integer NOT NULL,
        document jsonb NOT NULL,
        origin jsonb,
        PRIMARY KEY (campaign_id, record_id, version),
        ${ownedByCampaign('revisions')}
      );
      CREATE INDEX revisions_by_entry ON revisions (campaign_id, sequence);
      CREATE INDEX revisions_by_time ON revisions (campaign_id, record_id, sequence, version);

      -- Most commands write a sheet to both tables. Kept in its row, and under lz4 where Postgres has it, it costs far less.
      ALTER TABLE records ALTER document SET STORAGE MAIN;
      ALTER TABLE revisions ALTER document SET STORAGE MAIN;
      DO $$ BEGIN
        ALTER TABLE records ALTER document SET COMPRESSION lz4;
        ALTER TABLE revisions ALTER document SET COMPRESSION lz4;
      EXCEPTION WHEN feature_not_supported THEN NULL;
      END $$;

      CREATE TABLE entries (
        campaign_id text NOT NULL,
        sequence integer NOT NULL,
        at timestamptz NOT NULL,
        command text NOT NULL,
        author text NOT NULL,
        format integer NOT NULL,
        events jsonb NOT NULL,
        rolls jsonb NOT NULL,
        permanent boolean NOT NULL,
        undoes integer[] NOT NULL,
        redoes integer[] NOT NULL,
        undone_by integer,
        via text,
        PRIMARY KEY (campaign_id, sequence),
        ${ownedByCampaign('entries')}
      );

      CREATE TABLE ledger (
        campaign_id text NOT NULL,
        holder text NOT NULL,
        currency text NOT NULL,
        sequence integer NOT NULL,
        position integer NOT NULL,
        amount integer NOT NULL,
        balance integer NOT NULL,
        reason text NOT NULL,
        integration text,
        source text,
        PRIMARY KEY (campaign_id, holder, currency, sequence, position),
        ${ownedByCampaign('ledger')}
      );
      CREATE INDEX ledger_by_entry ON ledger (campaign_id, sequence);
      CREATE INDEX ledger_by_source ON ledger (campaign_id, source) WHERE source IS NOT NULL;

      CREATE TABLE sign_in_codes (
        token_id text PRIMARY KEY,
        id text NOT NULL,
        hash text NOT NULL,
        expires_at timestamptz NOT NULL,
        CONSTRAINT sign_in_codes_token FOREIGN KEY (token_id) REFERENCES tokens (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX sign_in_codes_by_hash ON sign_in_codes (hash);

      CREATE TABLE recovery_codes (
        principal_id text NOT NULL,
        hash text NOT NULL,
        set_id text NOT NULL,
        created_at timestamptz NOT NULL,
        PRIMARY KEY (principal_id, hash),
        CONSTRAINT recovery_codes_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX recovery_codes_by_hash ON recovery_codes (hash);

      CREATE TABLE external_ids (
        campaign_id text NOT NULL,
        principal_id text NOT NULL,
        kind text NOT NULL,
        provider text NOT NULL,
        external_id text NOT NULL,
        member_id text,
        PRIMARY KEY (campaign_id, principal_id, kind, provider, external_id),
        ${ownedByCampaign('external_ids')},
        CONSTRAINT external_ids_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE INDEX external_ids_by_name ON external_ids (principal_id, kind, provider, external_id);

      CREATE TABLE link_codes (
        id text PRIMARY KEY,
        principal_id text NOT NULL,
        hash text NOT NULL,
        campaign_id text,
        provider text NOT NULL,
        external_id text NOT NULL,
        expires_at timestamptz NOT NULL,
        ${ownedByCampaign('link_codes')},
        CONSTRAINT link_codes_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX link_codes_by_hash ON link_codes (hash);
      CREATE INDEX link_codes_by_principal ON link_codes (principal_id);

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
        ${ownedByCampaign('webhooks')}
      );
      CREATE INDEX webhooks_by_principal ON webhooks (principal_id);

      CREATE TABLE webhook_lanes (
        campaign_id text NOT NULL,
        webhook_id text NOT NULL,
        position integer,
        job_id uuid NOT NULL,
        PRIMARY KEY (campaign_id, webhook_id),
        ${ownedByCampaign('webhook_lanes')},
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
        ${ownedByCampaign('applications')},
        CONSTRAINT applications_principal FOREIGN KEY (principal_id) REFERENCES principals (id) ON DELETE CASCADE
      );
      CREATE UNIQUE INDEX applications_by_applicant ON applications (principal_id, campaign_id, recruitment_id);

      -- rate-limiter-flexible's own table. It has no entity, and holds nothing worth a backup or a flush to disk.
      CREATE UNLOGGED TABLE rate_limits (key text PRIMARY KEY, points integer NOT NULL, expire bigint);

      -- It has no entity, so that no backup carries one of its codes to another server.
      CREATE TABLE first_sign_in_codes (hash text PRIMARY KEY, expires_at timestamptz NOT NULL);

      -- It has no entity, and so is in no backup: a restored server has another past, and must refuse its original's cursors.
      CREATE TABLE server_identity AS SELECT left(md5(gen_random_uuid()::text), 12) AS id;
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(`
      DROP TABLE server_identity, rate_limits, applications, webhook_deliveries, webhook_lanes, webhooks, link_codes,
        external_ids, recovery_codes, sign_in_codes, ledger, entries, revisions, records, play_sessions, invites, members,
        campaigns, receipts, tokens, principals, first_sign_in_codes`);
  }
}
