import { Card } from '../../../parts/card';
import { dotted, spoken } from '../../../wording';
import { Deed } from '../../common/offers';
import type { Part } from './part';

export function MartialArts({ sheet: { martialArts } }: Part) {
  if (martialArts.length === 0) return null;
  return (
    <Card title="Martial arts">
      {martialArts.map(({ key, name, rating, moves, openTiers }) => (
        <div className="ability" key={key}>
          <header>
            <h3>
              {name} <span className="muted">{rating}</span>
            </h3>
            <Deed does="choose-move" given={{ art: key }} title={`Choose a move of ${name}`}>
              Choose a move
            </Deed>
          </header>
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
