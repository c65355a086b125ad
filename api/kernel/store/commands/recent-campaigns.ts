import { LRUCache } from 'lru-cache';
import type { Db } from '../connection/database';
import { nextDueOf, type StoredRecord } from '../records/stored-record';
import { linksBeyond, type Loaded, type Seat, SHARED_LINKS_FOLLOWED, type Wanted } from './load';
import type { Written } from './write';

const MOST_CAMPAIGNS = 1_000;
const MOST_SEATS = 20;
/** Longer, and a row that was mended by hand might go unseen. */
const KEPT_MS = 10_000;

interface Recent {
  since: number;
  /** Without its records. */
  loaded: Loaded;
  /** By principal. */
  seats: Map<string | null, { seat: Seat; mark: string | null }>;
  /** Those in the record cache that are known to be the campaign's present ones. */
  records: WeakSet<StoredRecord>;
}

/**
 * Campaigns as this process's last command left them, so that the next one needs no load. What it recalls is only a guess:
 * the write checks its marks, and nothing else that comes of it may be shown.
 */
export class RecentCampaigns {
  private readonly campaigns = new LRUCache<string, Recent>({ max: MOST_CAMPAIGNS });

  constructor(private readonly db: Db) {}

  /** What a load would give if nothing has happened since, and the idempotency key is new. Null if any of it is unknown. */
  recall(campaignId: string, wanted: Wanted): Loaded | null {
    const recent = this.campaigns.get(campaignId);
    const own = recent?.seats.get(wanted.principalId);
    if (!recent || !own || Date.now() - recent.since > KEPT_MS) return null;
    const { loaded } = recent;
    for (let ids = wanted.records; ;) {
      const records = this.recallRecords(campaignId, recent, ids);
      if (!records) return null;
      const absent = ids.filter((id) => loaded.absent.includes(id));
      const further = linksBeyond(this.db, loaded.system, records).filter((id) => !absent.includes(id));
      if (further.length === 0) {
        const marks = { ...loaded.marks, seat: own.mark };
        return { ...loaded, marks, seat: own.seat, records, absent };
      }
      ids = [...ids, ...further];
    }
  }

  /** After a commit, which has given the campaign a new mark. */
  keep(campaignId: string, { principalId }: Wanted, loaded: Loaded, written: Written, mark: string): void {
    const { seat, records, marks } = loaded;
    if (!seat || movesWhatFallsDue(written)) return this.forget(campaignId);
    const last = this.campaigns.get(campaignId);
    const follows =
      last?.loaded.marks.campaign === marks.campaign &&
      last.loaded.marks.epoch === marks.epoch &&
      last.seats.size < MOST_SEATS &&
      Date.now() - last.since <= KEPT_MS;
    const kept: Recent = follows ? last : { since: Date.now(), loaded, seats: new Map(), records: new WeakSet() };

    kept.seats.set(principalId, { seat, mark: marks.seat });
    const versions = new Map(written.records.map(({ record }) => [record.id, record.version]));
    for (const record of records) {
      if (versions.has(record.id)) kept.records.delete(record);
      else kept.records.add(record);
    }
    for (const [id, version] of versions) {
      const record = this.db.records.find(campaignId, id)?.record;
      if (record?.version === version) kept.records.add(record);
    }
    const { sequence, gameTime: time } = written.entry;
    const absent = loaded.absent.filter((id) => !versions.has(id));
    const seeds = written.seeds ? { ...loaded.seeds, ...written.seeds } : loaded.seeds;
    kept.loaded = { ...loaded, sequence, time, seeds, records: [], absent, marks: { ...marks, campaign: mark } };
    if (!follows) this.campaigns.set(campaignId, kept);
  }

  /** It only spares a try that would fail. */
  forget(campaignId: string): void {
    this.campaigns.delete(campaignId);
  }

  private recallRecords(campaignId: string, recent: Recent, wanted: readonly string[]): StoredRecord[] | null {
    const found = new Map<string, StoredRecord>();
    let ids = wanted;
    for (let step = 0; step <= SHARED_LINKS_FOLLOWED; step++) {
      const links: string[] = [];
      for (const id of ids) {
        if (found.has(id) || recent.loaded.absent.includes(id)) continue;
        const held = this.db.records.find(campaignId, id);
        if (!held || !recent.records.has(held.record)) return null;
        found.set(id, held.record);
        links.push(...held.links);
      }
      ids = links;
    }
    return [...found.values()];
  }
}

/** Only a load can then tell when something first falls due for any character. */
const movesWhatFallsDue = ({ records }: Written): boolean =>
  records.some(
    ({ record, previous }) => nextDueOf(record.document) !== (previous ? nextDueOf(previous.document) : null),
  );
