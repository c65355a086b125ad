import type { Order } from 'bamf-sdk';
import { hrefOf } from '../data/address';
import { useSeat } from '../data/seat';
import type { Fight, Fighter } from '../generated/documents';
import { Card } from '../parts/card';
import { Gauges, Statuses } from '../parts/summary';
import { spoken } from '../wording';
import { fateOf, sidesOf, toneOf } from './sides';

const asLeft = (fighter: Fighter): Fighter => ({ ...fighter, condition: fighter.finalCondition ?? fighter.condition });

/** Each side, in the order of joining. Nobody moves in the list on falling. */
export const Combatants = ({ fight }: { fight: Fight }) => (
  <Card title="Combatants" aside={fight.ended && <small>As the fight left them</small>}>
    {sidesOf(fight).map((side) => {
      const members = fight.fighters.filter((each) => each.side === side).map(asLeft);
      return (
        <div key={side} className={`side ${toneOf(fight, side)}`}>
          <h3>
            {side}{' '}
            <small>
              {members.filter((each) => fateOf(each) === null).length} of {members.length} standing
            </small>
          </h3>
          <ul className="fighters" aria-label={side}>
            {members.map((fighter) => (
              <Tile key={fighter.id} fight={fight} fighter={fighter} />
            ))}
          </ul>
        </div>
      );
    })}
  </Card>
);

function Tile({ fight, fighter }: { fight: Fight; fighter: Fighter }) {
  const { campaignId } = useSeat();
  const { id, name, character, autopilot, orders } = fighter;
  const fate = fateOf(fighter);
  const awaited = fight.awaiting.some((each) => each.id === id);
  // A summary is of today, and says nothing of a fight that is over.
  const { gauges = [], statuses = [] } = (!fight.ended && character?.summary) || {};
  const labels = [
    fate,
    awaited && 'Awaited',
    !fight.ended && autopilot && 'On autopilot',
    ...statuses.map(({ label }) => label),
  ];
  const tags = [...new Set(labels)].flatMap((label) => (label ? { key: label, label } : []));

  function told({ kind, targetId, below, foeWithinFeet }: Order): string {
    const target = fight.combatants.find((each) => each.id === targetId)?.name;
    const limits = below.map(
      ({ gauge, value }) => `below ${value} ${gauges.find(({ key }) => key === gauge)?.label ?? ''}`,
    );
    const near = foeWithinFeet !== null && `with a foe within ${foeWithinFeet} feet`;
    return [spoken(kind).toLowerCase(), target, limits.join(' and '), near].filter(Boolean).join(' ');
  }

  return (
    <li className={fate ? 'fallen' : awaited ? 'awaited' : undefined}>
      <b>{character ? <a href={hrefOf({ campaign: campaignId, character: character.id })}>{name}</a> : name}</b>
      <Statuses statuses={tags} />
      <Gauges gauges={gauges} />
      {!fight.ended && !!orders?.length && <small>Orders: {orders.map(told).join('; ')}</small>}
    </li>
  );
}
