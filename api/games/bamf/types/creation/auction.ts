import { Int } from 'type-graphql';
import { Field, Maybe, Output, Repeatable } from '../../../../kernel/graphql/declare/output';
import { Character } from '../../../../kernel/graphql/types/character';
import type { CampaignView } from '../../../../kernel/reading/campaign-view';
import { seeCharacter } from '../../../../kernel/reading/records/characters';
import { readsSheet } from '../../../../kernel/rules/secrets/sight';
import type { Auction } from '../../rules/world';

@Output('A special ability that is for sale.')
class BamfLot {
  @Field(String, 'Its key in the catalog.') key!: string;
  @Field(String, 'What it is called.') name!: string;
}

@Output('A character at an auction.')
class BamfBidder {
  @Field(Character, 'Who bids.') character!: Character;
  @Maybe(Int, 'Its TAL, less what it has paid. Null for a caller who may not read the sheet.') pointsLeft!:
    number | null;
  @Maybe(Int, 'Its best bid for the lot on the block.') bid!: number | null;
}

@Output('An auction of special abilities.')
export class BamfAuction {
  constructor(
    private readonly view: CampaignView,
    private readonly auction: Auction,
  ) {}

  @Field([BamfLot], 'What is still for sale, the most minor first. The first is on the block.')
  readonly lots = this.auction.lots.map(({ key, name }) => ({ key, name }));
  @Maybe(Int, 'For the lot on the block; null before the first bid.') readonly highestBid =
    this.auction.bids[0]?.amount ?? null;

  @Field([BamfBidder], 'Those whom the caller may know of.')
  @Repeatable()
  async bidders(): Promise<BamfBidder[]> {
    const { view, auction } = this;
    await view.load(auction.bidders.map(({ character }) => character));
    return auction.bidders.flatMap(({ character: id, pointsLeft }) => {
      const seen = seeCharacter(view, id);
      if (!seen) return [];
      return {
        character: new Character(seen),
        pointsLeft: readsSheet(view.sight, id) ? pointsLeft : null,
        bid: auction.bids.find(({ character }) => character === id)?.amount ?? null,
      };
    });
  }
}
