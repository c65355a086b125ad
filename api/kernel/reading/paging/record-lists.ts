import type { RecordKind, RecordOf } from '../../rules/records';
import { isChronological } from '../../rules/stored/record-kinds';
import { searchable, searchTerm } from '../../rules/text/spelling';
import { listRecords } from '../../store/queries/lists';
import type { StoredRecord } from '../../store/records/stored-record';
import type { CampaignView } from '../campaign-view';
import { type Page, type PageRequest, paginate, type Weight } from './pages';

export interface ListFilter {
  /** Absent: only those that are not. Null: both. */
  archived?: boolean | null | undefined;
  search?: string | null | undefined;
  player?: string | undefined;
}

/** The records of one kind that the member may know of, oldest first. A search matches names as the member knows them. */
export function pageOfRecords<Node>(
  view: CampaignView,
  kind: RecordKind,
  request: PageRequest,
  filter: ListFilter,
  see: (id: string) => Node | null,
  weight?: Weight<StoredRecord, Node>,
): Promise<Page<Node>> {
  const search = filter.search ? searchTerm(filter.search) : undefined;
  const narrowed = { archived: filter.archived === undefined ? false : filter.archived, player: filter.player, search };
  return paginate(
    {
      name: `${kind}/${view.id}`,
      fetch: (slice) => listRecords(view.reader.db, view.id, kind, narrowed, slice),
      placeOf: ({ created, id }) => ({ rank: created, tie: id }),
      // The other kinds are followed by a sync.
      ...(isChronological(kind) && { history: { view, sequenceOf: ({ created }: StoredRecord) => created } }),
      weight,
      async see(rows) {
        for (const row of rows) view.keep(row);
        await view.load(rows.map(({ id }) => id));
        const matches = (id: string) =>
          search === undefined || view.sight.gameMaster || searchable([view.sight.nameOf(id)]).includes(search);
        return rows.map(({ id }) => (matches(id) ? see(id) : null));
      },
    },
    request,
  );
}

/** Likewise all at once, for a kind of which a campaign has few. */
export async function everyKnown<Kind extends RecordKind>(
  view: CampaignView,
  kind: Kind,
  { archivedToo = false } = {},
): Promise<RecordOf<Kind>[]> {
  const all = { beyond: null, backward: false, limit: 2 ** 31 - 1 };
  const rows = await listRecords(view.reader.db, view.id, kind, { archived: archivedToo ? null : false }, all);
  for (const row of rows) view.keep(row);
  await view.load(rows.map(({ id }) => id));
  return rows.flatMap(({ id }) => view.known(kind, id) ?? []);
}
