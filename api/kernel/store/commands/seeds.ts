import { createHash, randomBytes } from 'node:crypto';
import { IsNull, type QueryDeepPartialEntity } from 'typeorm';
import type { Db } from '../connection/database';
import { CampaignRow, PlaySessionRow } from '../tables/campaigns';
import { clockVersion } from './versions';

/**
 * Names one unbroken life of the database. Nothing inside a database can tell that it has been taken back, when its seeds
 * would give the same dice again, and may have been revealed. But every way of doing that ends a life: a snapshot, a
 * copied folder, a recovery or a failover means another start of Postgres, a copied database has another number, and a
 * dump is loaded by another transaction.
 */
export const EPOCH = `(
  SELECT concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()), d.oid, i.xmin)
  FROM server_identity i, pg_database d WHERE d.datname = current_database())`;

/**
 * Changes when the files of the database are replaced, and not when it is stopped and started. The embedded database is
 * told when its folder was laid down. Postgres drops its statistics whenever it recovers, as it does from a snapshot or a
 * base backup, and a standby has its own.
 */
const FILES = `coalesce(current_setting('bamf.folder', true), extract(epoch FROM pg_stat_get_bgwriter_stat_reset_time())::text, '')`;

/** What seeds store. After a plain restart, only its first word is another. */
const STAMP = `(${EPOCH} || '|' || ${FILES})`;

export type LiveSeeds = Pick<
  PlaySessionRow,
  'number' | 'part' | 'openCommitment' | 'secretCommitment' | 'openRolls' | 'secretRolls'
> & {
  openSeed: string;
  secretSeed: string;
  /** They are of an earlier epoch, and no die may come from them. */
  stale: boolean;
};

/** The `LiveSeeds` of the campaign whose id some SQL gives. */
export const liveSeedsJson = (campaignId: string): string => `(
  SELECT json_build_object(
    'number', number, 'part', part, 'openSeed', open_seed, 'secretSeed', secret_seed, 'openRolls', open_roll_count,
    'secretRolls', secret_roll_count, 'openCommitment', open_commitment, 'secretCommitment', secret_commitment,
    'stale', split_part(epoch, '|', 1) IS DISTINCT FROM ${EPOCH})
  FROM play_sessions WHERE campaign_id = ${campaignId} ORDER BY number DESC, part DESC LIMIT 1)`;

export const commitmentTo = (seed: string): string =>
  createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex');

type NewSeeds = QueryDeepPartialEntity<PlaySessionRow> & Pick<PlaySessionRow, 'openCommitment'>;

export function newPlaySession(campaignId: string, number: number): NewSeeds {
  const [openSeed, secretSeed] = [randomBytes(32).toString('hex'), randomBytes(32).toString('hex')];
  return {
    campaignId,
    number,
    part: 1,
    epoch: () => STAMP,
    openSeed,
    secretSeed,
    openCommitment: commitmentTo(openSeed),
    secretCommitment: commitmentTo(secretSeed),
    openRolls: 0,
    secretRolls: 0,
  };
}

const LIVE_SEEDS = { name: 'live-seeds', text: `SELECT ${liveSeedsJson('$1')} AS seeds` };

/**
 * Goes on with the live play session in a new part, if its seeds are stale. It needs no lock: nothing else is done to a
 * session until its seeds are renewed, and all who find the same ones stale add the same part, so one of them wins.
 */
export async function renewStaleSeeds(db: Db, campaignId: string): Promise<void> {
  const [live] = await db.prepared<{ seeds: LiveSeeds | null }>(LIVE_SEEDS, [campaignId]);
  if (!live?.seeds?.stale) return;
  const { number, part } = live.seeds;
  const last = await db.manager.findOneBy(PlaySessionRow, { campaignId, number, part, closedAt: IsNull() });
  if (!last) return;
  // Before the new part, which lets commands through. Doing it twice only has a version leap twice.
  const start = {
    epochSequence: () => 'sequence',
    epochVersion: clockVersion(Date.now()),
    restoredSequence: () => `CASE WHEN substring(CAST(:epoch AS text) FROM ' .*') <> substring(${STAMP} FROM ' .*')
      THEN least(restored_sequence, sequence) ELSE restored_sequence END`,
  };
  await db.manager
    .createQueryBuilder()
    .update(CampaignRow, start)
    .where({ id: campaignId })
    .setParameter('epoch', last.epoch)
    .execute();
  const next = { ...newPlaySession(campaignId, number), part: part + 1, name: last.name, openedAt: last.openedAt };
  await db.manager.createQueryBuilder().insert().into(PlaySessionRow).values(next).orIgnore().execute();
}

/** For a restore by the server itself, which leaves the table that names the epoch alone. */
export async function beginEpoch({ manager }: Db): Promise<void> {
  await manager.query('UPDATE server_identity SET id = id');
  // Seeds that version 0.1.0 drew have no epoch to differ from this one.
  await manager.query(
    `UPDATE play_sessions SET epoch = 'from a backup' WHERE epoch IS NULL AND closed_at IS NULL AND open_seed IS NOT NULL`,
  );
}
