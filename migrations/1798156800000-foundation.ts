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
        created_at timestamptz NOT NULL
      );
      CREATE INDEX principals_by_age ON principals (created_at, id);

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
        PRIMARY KEY (campaign_id, id),
        ${ownedByCampaign('records')}
      );
      CREATE INDEX records_by_kind ON records (campaign_id, kind, created, id);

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
        PRIMARY KEY (campaign_id, holder, currency, sequence, position),
        ${ownedByCampaign('ledger')}
      );
      CREATE INDEX ledger_by_entry ON ledger (campaign_id, sequence);

      -- rate-limiter-flexible's own table. It has no entity, and holds nothing worth a backup or a flush to disk.
      CREATE UNLOGGED TABLE rate_limits (key text PRIMARY KEY, points integer NOT NULL, expire bigint);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE rate_limits, ledger, entries, revisions, records, play_sessions, invites, members, campaigns, receipts, tokens, principals',
    );
  }
}
