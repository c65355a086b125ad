import type { CampaignView } from '../../kernel/reading/campaign-view';
import { type Page, type PageRequest, paginate } from '../../kernel/reading/paging/pages';
import { fold } from '../../kernel/rules/text/names';
import type { Seat } from '../../kernel/store/commands/load';
import { RECORD_COLUMNS, type StoredRecord } from '../../kernel/store/records/stored-record';
import type { NoteLink, NoteRecord } from './stored';

export interface SeenNote {
  view: CampaignView;
  note: NoteRecord;
}

/** Of a note that the view has loaded. */
export function seeNote(view: CampaignView, id: string): SeenNote | null {
  const note = view.known('note', id);
  return note && { view, note };
}

export async function findNote(view: CampaignView, id: string): Promise<SeenNote | null> {
  await view.load([id]);
  return seeNote(view, id);
}

/** Whether a member may change a note, and choose who reads it. */
export const keeps = ({ id, role }: Seat, { author }: NoteRecord): boolean => role === 'GAME_MASTER' || author === id;

export const linkedIds = ({ links = [] }: NoteRecord, kind: NoteLink['kind']): string[] =>
  links.filter((link) => link.kind === kind).map(({ id }) => id);

export const hasTag = ({ tags = [] }: NoteRecord, wanted: string): boolean => tags.map(fold).includes(fold(wanted));

const LINKING = {
  name: 'linking-notes',
  text: `
    SELECT ${RECORD_COLUMNS} FROM records r
    WHERE campaign_id = $1 AND kind = 'note' AND NOT removed AND NOT archived AND (created, id) > ($3::bigint, $4)
      AND document->'links' @> jsonb_build_array(jsonb_build_object('id', $2::text))
    ORDER BY created, id LIMIT $5`,
};

/** The notes in use that link to a record which the viewer knows of, oldest first. */
export const pageOfLinksBack = (view: CampaignView, id: string, request: PageRequest): Promise<Page<SeenNote>> =>
  paginate<StoredRecord, SeenNote>(
    {
      name: `links/${view.id}/${id}`,
      fetch: ({ beyond, limit }) =>
        view.reader.db.prepared(LINKING, [view.id, id, beyond?.rank ?? 0, beyond?.tie ?? '', limit]),
      placeOf: (row) => ({ rank: row.created, tie: row.id }),
      see(rows) {
        for (const row of rows) view.keep(row);
        return rows.map((row) => seeNote(view, row.id));
      },
    },
    request,
  );
