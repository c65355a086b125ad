import type { BattleDiceSheet } from 'bamf-sdk';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import type { SheetProps } from '../../look';
import { Terms } from '../../common/lines';
import { Deed, Offered, Tap } from '../../common/offers';
import { ATTRIBUTES, GROUPS } from '../wording';
import { Gear } from './gear';
import { Skills, Spells } from './skills';
import { Vitals } from './vitals';

function Attributes({ characterId, sheet: { attributes } }: { characterId: string; sheet: BattleDiceSheet }) {
  const terms = attributes.flatMap(({ key, name }) => (ATTRIBUTES[key] ? [[name, ATTRIBUTES[key]] as const] : []));
  return (
    <Card
      title="Attributes"
      aside={
        <Deed does="set-attribute" given={{ character: characterId }} of="an attribute">
          Change
        </Deed>
      }
    >
      <p className="hint">A check rolls three dice, larger for a harder task, and succeeds at or under the score.</p>
      <div className="stat-groups">
        {Object.entries(GROUPS).map(([group, title]) => (
          <div key={group} role="group" aria-label={title} className={group.toLowerCase()}>
            {attributes
              .filter((each) => each.group === group)
              .map(({ key, name, score }) => (
                <Tap key={key} does="check-attribute" given={{ attribute: key }} className="stat">
                  <span>{name}</span> <b>{score}</b>
                </Tap>
              ))}
          </div>
        ))}
      </div>
      <Terms terms={Object.fromEntries(terms)} />
    </Card>
  );
}

export function Sheet({ character, actions }: SheetProps) {
  const catalog = useSeat().campaign.battleDice?.catalog;
  const sheet = character.battleDice;
  if (!sheet || !catalog) return null;
  const parts = { characterId: character.id, sheet, catalog };
  return (
    <Offered.Provider value={actions}>
      <Vitals {...parts} />
      <Attributes {...parts} />
      <div className="columns">
        <Skills {...parts} />
        <Spells {...parts} />
        <Gear {...parts} />
      </div>
    </Offered.Provider>
  );
}
