import { isSameDocument } from '../../kernel/rules/stored/documents';
import type { Db } from '../../kernel/store/connection/database';
import { type Link, pagesOfLinks, type Replayed, replaying } from '../../kernel/store/queries/revisions';
import { outlineOf } from '../../kernel/store/records/chains';
import { UnfitPatch } from '../../kernel/store/records/patches';

const STANDING = {
  name: 'standing-records',
  text: `
    SELECT r.id, r.kind, r.base, r.document FROM unnest($2::text[], $3::int[]) AS k (id, version),
      LATERAL (SELECT * FROM records WHERE campaign_id = $1 AND id = k.id AND version = k.version OFFSET 0) r`,
};

/** Applies every patch. It reports the first fault of each chain, and a record that is not what its patches come to. */
export async function* chainFaults(db: Db, campaignId: string): AsyncGenerator<string> {
  const replay = replaying();
  let broken: Link | undefined;
  for await (const page of pagesOfLinks(db, campaignId)) {
    const latest = new Map<string, Replayed>();
    for (const link of page) {
      if (link.id === broken?.id && link.base !== null && link.base === (broken.base ?? broken.version)) continue;
      try {
        const revision = replay(link);
        if (link.base !== null) latest.set(link.id, revision);
      } catch (error) {
        if (!(error instanceof UnfitPatch)) throw error;
        broken = link;
        yield `Version ${link.version} of the record ${link.id} cannot be read. ${error.message}.`;
      }
    }
    if (latest.size > 0) yield* differingRecords(db, campaignId, latest);
  }
}

async function* differingRecords(db: Db, campaignId: string, latest: Map<string, Replayed>): AsyncGenerator<string> {
  const values = [campaignId, [...latest.keys()], Array.from(latest.values(), ({ version }) => version)];
  const rows = await db.prepared<{ id: string; kind: string; base: number | null; document: object }>(STANDING, values);
  for (const { id, kind, base, document } of rows) {
    const due = latest.get(id)?.document ?? {};
    if (!isSameDocument(document, base === null ? due : outlineOf(due)))
      yield `The ${kind} ${id} differs from its last revision.`;
  }
}
