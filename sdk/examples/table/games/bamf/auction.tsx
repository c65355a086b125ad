import { hrefOf } from '../../data/address';
import { useSeat } from '../../data/seat';
import { Card } from '../../parts/card';
import { counted, dotted } from '../../wording';
import { Deed } from '../common/offers';

/** The running auction. With `bidderId`, only if that character takes part. */
export function Auction({ bidderId }: { bidderId?: string }) {
  const { campaign } = useSeat();
  const { lots: [lot, ...later] = [], bidders = [], highestBid = null } = campaign.bamf?.auction ?? {};
  if (!lot || (bidderId && !bidders.some(({ character }) => character.id === bidderId))) return null;
  return (
    <Card
      title="Auction"
      aside={
        <span className="tag left" role="status">
          {highestBid === null ? 'No bid yet' : `Highest bid ${highestBid}`}
        </span>
      }
    >
      <p>
        On the block: <b>{lot.name}</b>
        {later.length > 0 && `. Then ${later.map(({ name }) => name).join(', ')}`}.
      </p>
      <p className="hint">Bid from your character’s page. Each has as many points as TAL, and only the winner pays.</p>
      <ul className="rows">
        {bidders.map(({ character, bid, pointsLeft }) => (
          <li key={character.id}>
            <a href={hrefOf({ campaign: campaign.id, character: character.id })}>{character.name}</a>
            <span className="muted">
              {dotted(
                bid !== null && `bid ${bid}`,
                pointsLeft !== null && `${counted(pointsLeft, 'point')} to bid with`,
              )}
            </span>
          </li>
        ))}
      </ul>
      <div className="buttons">
        <Deed does="bid" given={{ lot: lot.key }} title={`Bid for ${lot.name}`} className="primary">
          Bid
        </Deed>
        <Deed does="close-lot" className="">
          Close the lot
        </Deed>
      </div>
    </Card>
  );
}
