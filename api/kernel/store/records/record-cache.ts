import { LRUCache } from 'lru-cache';
import { frozen } from '../../rules/stored/documents';
import { idsOf, sharedLinksOf } from '../../rules/stored/links';
import type { StoredDocument } from '../../rules/stored/upgrades';
import { documentOf, joined, type NextLink } from './chains';
import { readBack } from './jsonb';
import { patched } from './patches';
import type { RevisedRecord, StoredRecord } from './stored-record';

/** On Postgres, some 1,600 full sheets. The embedded database shares the process's memory. */
const MOST_BYTES = { postgres: 56_000_000, embedded: 20_000_000 };
/** For each entry, and for each character of its JSON. A character also keeps up to three derived sheets alive. */
const BYTES = { entry: 700, plain: 2, withSheets: 7 };

/**
 * Names one state of the row `r`. A version alone would not: a restore brings old numbers back with new contents. `xmin`
 * is the transaction that wrote the row, and those numbers repeat only in a Postgres that has been started anew.
 */
export const STAMP = `concat_ws(' ', r.campaign_id, r.id, r.version, r.xmin, pg_postmaster_start_time())`;

/** The columns of a `Stamped` for the row `r`, given the SQL for the stamps that are held. */
export const stampedColumns = (held: string): string => `
  r.id, ${STAMP} AS stamp, CASE WHEN ${STAMP} = ${held} THEN NULL ELSE json_build_object(
    'id', r.id, 'version', r.version, 'lineage', r.lineage, 'created', r.created, 'format', r.format, 'base', r.base,
    'room', r.room, 'document', ${documentOf('r', 'r.id', 'r.kind')}, 'links', r.links
  )::text END AS text`;

export interface Stamped {
  id: string;
  stamp: string;
  /** Null where the stamp was held. */
  text: string | null;
}

export interface Held {
  stamp: string;
  record: StoredRecord;
  /** The row's column, since the document may be in any format. */
  links: readonly string[];
  /** The length of its JSON when that was last measured, and of the patches since, by which it may have grown. */
  size: { measured: number; patches: number };
}

const measured = (text: string): Held['size'] => ({ measured: text.length, patches: 0 });

/** Most patches replace what was there, so their sum soon says too much. */
function sizeAfter(patch: string, { size }: Held, document: StoredDocument): Held['size'] {
  const patches = size.patches + patch.length;
  return patches * 10 < size.measured ? { ...size, patches } : measured(JSON.stringify(document));
}

const bytesOf = ({ record, size }: Held): number =>
  BYTES.entry +
  (size.measured + size.patches) * (record.document.kind === 'character' ? BYTES.withSheets : BYTES.plain);

/**
 * Saves sending and parsing a record that has not changed. It never answers by itself: every read asks Postgres for the
 * row's stamp, so no write needs to tell it, on this replica or another. Its records are unfiltered, shared and frozen.
 */
export class RecordCache {
  private readonly held: LRUCache<string, Held>;

  constructor(database: keyof typeof MOST_BYTES) {
    this.held = new LRUCache({ maxSize: MOST_BYTES[database], sizeCalculation: bytesOf });
  }

  /** Keep it until the statement has answered, since the cache may drop it meanwhile. */
  find(campaignId: string, id: string): Held | undefined {
    return this.held.get(`${campaignId}/${id}`);
  }

  /** The record that a statement answered with, which was told the stamp of `held`. */
  resolve(campaignId: string, { id, stamp, text }: Stamped, held: Held | undefined): StoredRecord {
    if (held?.stamp === stamp) return held.record;
    if (text === null) throw new Error(`The record ${id} was neither held nor sent.`);
    const { links, ...parsed } = JSON.parse(text) as StoredRecord & Pick<Held, 'links'>;
    const record = frozen({ ...parsed, document: joined(parsed.document) });
    const size = measured(record.base == null ? text : JSON.stringify(record.document));
    this.held.set(`${campaignId}/${id}`, { stamp, record, links, size });
    return record;
  }

  /** Holds what this process has just written, so that the next read need not fetch it. */
  keepWritten(campaignId: string, stamp: string, { record, previous }: RevisedRecord, link: NextLink): void {
    const { base, room, patch, text } = link;
    const earlier = this.find(campaignId, record.id);
    if (patch && !earlier) return;
    const document =
      patch && previous
        ? patched(previous.document, [patch])
        : readBack<StoredDocument>(record.document, earlier?.record.document);
    this.held.set(`${campaignId}/${record.id}`, {
      stamp,
      record: Object.freeze({ ...record, base, room, document }),
      links: idsOf(sharedLinksOf(record.document)),
      size: patch && earlier ? sizeAfter(text, earlier, document) : measured(text),
    });
  }
}
