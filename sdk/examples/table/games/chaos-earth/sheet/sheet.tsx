import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { signed } from '../../../wording';
import type { SheetProps } from '../../look';
import { Offered, Tap } from '../../common/offers';
import { Arms } from './arms';
import { Attributes } from './attributes';
import { Gems } from './gems';
import { Gifts, Skills } from './skills';
import { Vitals } from './vitals';

const BONUSES = [
  ['initiative', 'Initiative'],
  ['strike', 'Strike'],
  ['parry', 'Parry'],
  ['dodge', 'Dodge'],
  ['rollWithImpact', 'Roll with it'],
  ['perception', 'Perception'],
] as const;

export function Sheet({ character, actions }: SheetProps) {
  const rules = useSeat().campaign.chaosEarth;
  const sheet = character.chaosEarth;
  if (!sheet || !rules) return null;
  const parts = { characterId: character.id, sheet, rules };
  return (
    <Offered.Provider value={actions}>
      <Vitals {...parts} />
      <Card title="Attributes">
        <Attributes sheet={sheet} />
        <div className="bonuses" role="group" aria-label="Bonuses to d20 rolls">
          {BONUSES.map(([key, name]) => (
            <Tap key={key} does="set-bonus" given={{ bonus: key }} className="bonus">
              {name} <b>{signed(sheet.bonuses[key])}</b>
            </Tap>
          ))}
        </div>
        <p className="hint">The bonuses add to d20 rolls. The game master sets them from the table’s own rulebook.</p>
      </Card>
      <div className="columns">
        <Skills {...parts} />
        <Gifts {...parts} />
        {character.player && !character.draft && <Gems {...parts} />}
        <Arms {...parts} />
      </div>
    </Offered.Provider>
  );
}
