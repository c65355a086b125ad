// The parts of a sheet that are only read.
import type { BamfItem, BamfSheet } from 'bamf-sdk';
import { Card } from '../../../parts/card';
import { Values } from '../../../parts/figures';
import { dotted, spoken } from '../../../wording';

export function MartialArts({ sheet: { martialArts } }: { sheet: BamfSheet }) {
  if (martialArts.length === 0) return null;
  return (
    <Card title="Martial arts">
      {martialArts.map(({ key, name, rating, moves, openTiers }) => (
        <div className="ability" key={key}>
          <h3>
            {name} <span className="muted">{rating}</span>
          </h3>
          {moves.map(({ tier, move, weapon }) => (
            <p key={tier}>
              <b>{dotted(move.name, weapon)}.</b> {move.description}
            </p>
          ))}
          {openTiers.length > 0 && <p className="muted">Moves yet to choose: {openTiers.map(spoken).join(', ')}</p>}
        </div>
      ))}
    </Card>
  );
}

const detailsOf = ({ equipped, protection, wear, note }: BamfItem) =>
  dotted(
    equipped && 'equipped',
    protection && `soak ${protection.soak} of ${protection.fullSoak}`,
    protection?.blocks != null && `blocks to ${protection.blocks}`,
    protection?.soaks != null && `soaks to ${protection.soaks}`,
    wear > 0 && `wear ${wear}`,
    note,
  );

export const Belongings = ({ sheet: { items } }: { sheet: BamfSheet }) => (
  <Card title="Belongings">
    {items.length === 0 && <p className="muted">None.</p>}
    <ul className="rows">
      {items.map((item) => (
        <li key={item.id}>
          <span>
            {item.quantity !== 1 && `${item.quantity} × `}
            {item.name}
          </span>
          <small>{detailsOf(item)}</small>
        </li>
      ))}
    </ul>
  </Card>
);

export const Story = ({ sheet: { profile, travels, body, training } }: { sheet: BamfSheet }) => (
  <Card title="Story">
    <Values
      look="facts"
      values={{
        Age: profile.age,
        Birthday: profile.birthday,
        Height: profile.height,
        Weight: profile.weight,
        Appearance: profile.appearance,
        Personality: profile.personality,
        Biography: profile.biography,
        Notes: profile.notes,
        Body: body && (body.name ?? 'None'),
        'Knack slots': training.knackSlots || null,
        World: travels.world,
        Trips: travels.trips,
        Sphere: dotted(`call ${travels.callChance}%`, `steer ${travels.steerChance}%`, travels.sphere && 'waiting'),
      }}
    />
  </Card>
);
