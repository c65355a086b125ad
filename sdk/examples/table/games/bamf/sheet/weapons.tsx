import type { BamfCarriedWeapon, BamfUnarmed } from 'bamf-sdk';
import { Card } from '../../../parts/card';
import { counted, dotted, spoken } from '../../../wording';
import type { Part } from './part';

const CRITICAL = 6;

export const Weapons = ({ sheet: { weapons, unarmed, items } }: Part) => (
  <Card title="Weapons" aside={<span className="hint">The lower the roll, the harder the hit</span>}>
    {weapons.map((weapon) => (
      <Weapon key={weapon.id} weapon={weapon} carried={items.find(({ id }) => id === weapon.id)?.weapon} />
    ))}
    <Weapon weapon={unarmed} carried={null} />
  </Card>
);

function Weapon({ weapon, carried }: { weapon: BamfUnarmed; carried: BamfCarriedWeapon | null | undefined }) {
  const { name, skill, rating, damage, segments, attacks, piercing, attackChart } = weapon;
  const ranges = carried?.ranges;
  return (
    <div className="weapon">
      <header>
        <h3>{name}</h3>
        <span className="muted">
          {skill ?? 'Untrained'} <b>{rating}</b>
        </span>
      </header>
      <p className="muted">
        {dotted(
          `damage ${carried?.statBlock?.damage.join('/') ?? `${damage} a category`}`,
          counted(segments, 'segment'),
          counted(attacks, 'attack'),
          piercing > 0 && `pierces ${piercing}`,
          ranges && `ranges ${[ranges.pointBlank, ranges.short, ranges.medium, ranges.long].join('/')}`,
          carried?.roundsLeft != null && `${counted(carried.roundsLeft, 'round')} left`,
          ...(carried?.traits.map((trait) => spoken(trait).toLowerCase()) ?? []),
        )}
      </p>
      <table className="attack-chart" aria-label={`Attack chart of ${name}`}>
        <tbody>
          <tr>
            <th scope="row">Hit</th>
            {attackChart.map(({ category }) => (
              <th key={category} scope="col" className={`category-${category}`}>
                {category === CRITICAL ? 'Crit' : category}
              </th>
            ))}
          </tr>
          <tr>
            <th scope="row">Roll</th>
            {attackChart.map(({ category, from, to }) => (
              <td key={category}>{from === to ? from : `${from}–${to}`}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
