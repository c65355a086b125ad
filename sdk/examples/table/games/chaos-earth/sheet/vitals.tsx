import { Values } from '../../../parts/figures';
import { Gauges } from '../../../parts/summary';
import { Terms } from '../../common/lines';
import { Deed } from '../../common/offers';
import type { Part } from './part';

const TERMS = {
  Armor: 'Damage comes off it first. It does not mend by itself.',
  SDC: 'Structural damage capacity: scrapes and bruises. It goes after armor, and comes back day by day.',
  'Hit points': 'Real wounds, taken last. With none left you are down, and far enough below that, dead.',
  'MD and MDC': 'Mega-damage, and armor built against it. Ordinary weapons hardly scratch such armor.',
  Melee: 'One round of a fight. Your actions in it pay for attacks, reloads and dodges.',
  Level: 'Each adds hit points, and raises your skills and weapon bonuses.',
};

export function Vitals({ characterId, sheet, rules }: Part) {
  const { armor, level, experience } = sheet;
  const whole = rules.catalog.armor.find(({ key }) => key === armor?.key)?.points;
  const nextLevel = rules.experienceTable[level - 1];
  const them = { character: characterId };
  return (
    <section className="card condition" aria-label="Condition">
      <Gauges
        gauges={[
          { key: 'hit-points', label: 'Hit points', ...sheet.hitPoints },
          { key: 'sdc', label: 'SDC', ...sheet.sdc },
          ...(armor ? [{ key: 'armor', label: 'Armor', current: armor.points, max: whole ?? null }] : []),
        ]}
      />
      <Values
        look="figures"
        values={{
          Level: level,
          Experience: nextLevel === undefined ? experience : `${experience} / ${nextLevel}`,
          'Actions a melee': sheet.attacksPerMelee,
        }}
      />
      <div className="buttons">
        <Deed does="heal" given={them}>
          Heal
        </Deed>
        <Deed does="damage-character" given={them}>
          Deal damage
        </Deed>
        <Deed does="award-experience">Award experience</Deed>
        <Deed does="level-up">Gain a level</Deed>
      </div>
      <Terms terms={TERMS} />
    </section>
  );
}
