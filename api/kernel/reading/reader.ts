import DataLoader from 'dataloader';
import { linkedSeats, seatOnBehalf } from '../identity/acting';
import { requireBearerOrLimited } from '../identity/caller';
import { seatWithin } from '../identity/token-limits';
import { Refusal } from '../rules/refusal';
import { findCampaignsOf } from '../store/queries/heads';
import { findMemberships } from '../store/queries/look-ups';
import { CampaignView } from './campaign-view';
import { Reads } from './reads';

/** Gives one caller their view of each campaign. */
export class Reader extends Reads {
  private readonly views = new DataLoader<string, CampaignView | null>(async (ids) => {
    const bearer = requireBearerOrLimited(this.caller);
    const { id: principalId, onBehalfOf } = bearer;
    const memberships = await findMemberships(
      this.db,
      ids.map((campaignId) => ({ campaignId, id: principalId })),
    );
    const linked = onBehalfOf && (await linkedSeats.find(this.db, ids, principalId, onBehalfOf));
    return ids.map((id, index) => {
      const membership = memberships[index];
      const seat = seatWithin(bearer, id, membership?.seat);
      if (!membership || !seat) return null;
      try {
        membership.seat = onBehalfOf ? seatOnBehalf(seat, linked?.get(id), onBehalfOf) : seat;
        return new CampaignView(this, membership);
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    });
  });

  /** Null unless the caller is a member. A game master may look through another member's eyes. */
  async campaign(id: string | undefined, asMemberId?: string | null): Promise<CampaignView | null> {
    requireBearerOrLimited(this.caller);
    const view = id === undefined ? null : await this.views.load(id);
    return view && asMemberId != null ? view.asMember(asMemberId) : view;
  }

  /** For lists, which leave out a campaign in which an integration cannot act for its member. */
  listedCampaign(id: string): Promise<CampaignView | null> {
    return this.campaign(id).catch((error: unknown) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
  }

  async everyCampaign(): Promise<CampaignView[]> {
    const { id } = requireBearerOrLimited(this.caller);
    const campaignIds = (await findCampaignsOf(this.db, [id])).get(id) ?? [];
    return (await Promise.all(campaignIds.map((each) => this.listedCampaign(each)))).filter((view) => view !== null);
  }
}
