import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Values } from '../../../parts/figures';
import { counted } from '../../../wording';
import { Line } from '../../common/lines';
import { Deed } from '../../common/offers';
import type { Part } from './part';

export function Gems({ characterId, sheet: { gems, giftOnlyGems, gemSession }, rules: { catalog, figures } }: Part) {
  const live = useSeat().campaign.livePlaySession;
  const owesOne =
    gemSession && gemSession.number === live.number && gemSession.earned.length > 0 && !gemSession.hasGiven;
  return (
    <Card title="Gems">
      <p className="hint">
        Players earn gems for coming to the table and adding to it, and give them to each other as thanks.
        {figures.gemRerollCost > 0 &&
          ` A failed roll can be rolled again for ${counted(figures.gemRerollCost, 'gem')}, if you say so beforehand.`}
      </p>
      <Values look="figures" values={{ 'To spend or give': gems, 'Only to give': giftOnlyGems || null }} />
      {owesOne && <p className="advice">No gem has gone to another player yet this session.</p>}
      <ul className="lines">
        {catalog.gemSpends.map(({ key, name, cost, element }) => (
          <Line key={key} name={name} figure={counted(cost, 'gem')} detail={element ? `Unlocks ${element}` : ''}>
            <Deed does="spend-gems" given={{ purchase: key }} of={name}>
              Buy
            </Deed>
          </Line>
        ))}
      </ul>
      <div className="buttons">
        <Deed does="give">Give gems</Deed>
        <Deed does="grant-gems" given={{ characters: characterId }}>
          Award gems
        </Deed>
        <Deed does="take-gems" given={{ character: characterId }}>
          Take gems away
        </Deed>
      </div>
    </Card>
  );
}
