import { isLimited, requireBearerOrLimited } from '../identity/caller';
import { searchTerm } from '../rules/text/spelling';
import { listSeats } from '../store/queries/lists';
import { findRoster } from '../store/queries/look-ups';
import { MemberRow } from '../store/tables/campaigns';
import type { CampaignView } from './campaign-view';
import { type Page, type PageRequest, paginate } from './paging/pages';
import type { ListFilter } from './paging/record-lists';
import type { Reader } from './reader';

export const membersOf = (view: CampaignView, includeFormer: boolean): Promise<MemberRow[]> =>
  findRoster(view.reader.db, view.id, includeFormer);

/** The seat that a user has or had. */
export function seatOfUser(view: CampaignView, principalId: string): Promise<MemberRow | null> {
  return view.reader.db.manager.findOneBy(MemberRow, { campaignId: view.id, principalId });
}

/** Running the table does not extend to who may sit at it. The caller is asked, since a view may have another member's seat. */
export const isGameMasterInPerson = ({ sight, reader: { caller } }: CampaignView): boolean =>
  sight.gameMaster && caller.kind === 'USER' && !isLimited(caller);

export function pageOfCampaigns(
  reader: Reader,
  request: PageRequest,
  filter: ListFilter & { system?: string | null; role?: string | null },
): Promise<Page<CampaignView>> {
  const { id, limits } = requireBearerOrLimited(reader.caller);
  const narrowed = {
    archived: filter.archived === undefined ? false : filter.archived,
    search: filter.search ? searchTerm(filter.search) : undefined,
    system: filter.system ?? undefined,
    role: filter.role ?? undefined,
    among: limits?.campaignIds ?? undefined,
  };
  return paginate<MemberRow, CampaignView>(
    {
      name: 'campaigns',
      fetch: (slice) => listSeats(reader.db, id, narrowed, slice),
      placeOf: ({ joinedAt, campaignId }) => ({ rank: joinedAt.getTime(), tie: campaignId }),
      see: (seats) => Promise.all(seats.map(({ campaignId }) => reader.listedCampaign(campaignId))),
    },
    request,
  );
}
