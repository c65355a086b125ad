import { useState } from 'react';
import { Card } from '../../../parts/card';
import { Dialog } from '../../../parts/dialog';
import { Choice } from '../../../parts/fields';
import { counted, dotted, spoken } from '../../../wording';
import { itemName } from '../sheet/belongings';
import { Catalog } from './catalog';
import { Goods } from './goods';
import { Chosen, Left, pointsText, type Step } from './step';

export function Equipment(step: Step) {
  const { sheet, draft, rules, update } = step;
  const [wielding, setWielding] = useState<string | null>(null);
  const skill = sheet.skills.find(({ key }) => key === wielding)?.key ?? null;
  const left = pointsText(draft.gearPointsLeft);

  function entryOf(
    { key, name, gearPoints }: { key: string; name: string; gearPoints: number },
    type: string,
    terms: string,
  ) {
    const held = sheet.items.find((item) => item.catalogKey === key && item.type === type);
    return {
      key: `${type} ${key}`,
      name,
      terms: dotted(counted(gearPoints, 'point'), terms),
      remove: held && (() => update({ removeItemIds: [held.id] })),
    };
  }
  const weapons = rules.weapons.map((each) => ({
    ...entryOf(
      each,
      'WEAPON',
      dotted(
        spoken(each.kind),
        `damage ${each.damage}`,
        each.piercing > 0 && `pierces ${each.piercing}`,
        `${counted(each.speed, 'segment')} an attack`,
      ),
    ),
    add: () => update({ weapons: [{ weapon: each.key, skill }] }),
  }));
  const protection = [
    ...rules.armor.map((each) => ({
      ...entryOf(each, 'ARMOR', `Armor · soaks ${each.soak} · load: ${spoken(each.weight).toLowerCase()}`),
      add: () => update({ armor: each.key }),
    })),
    ...rules.shields.map((each) => ({
      ...entryOf(
        each,
        'SHIELD',
        `Shield · blocks ${each.blocks}% of blows · load: ${spoken(each.weight).toLowerCase()}`,
      ),
      add: () => update({ items: [{ item: each.key, type: 'SHIELD', equipped: true }] }),
    })),
  ];
  function wieldingOf(itemId: string) {
    const weapon = sheet.weapons.find(({ id }) => id === itemId);
    return weapon && `Hits on ${weapon.rating} or less, ${weapon.skill ? `with ${weapon.skill}` : 'untrained'}`;
  }
  return (
    <Card title="Equipment" aside={<Left>{left}</Left>}>
      <p className="muted">
        Weapons, armor and shields cost points, and anything else is free. Armor soaks up some of each blow, but a heavy
        load slows you.
      </p>
      <ul className="rows">
        {sheet.items.map((item) => (
          <Chosen
            key={item.id}
            name={itemName(item)}
            detail={item.protection ? `Soaks ${item.protection.soak}` : wieldingOf(item.id)}
            remove={() => update({ removeItemIds: [item.id] })}
          />
        ))}
      </ul>
      <div className="buttons">
        <Catalog title="Add weapons" left={left} entries={weapons}>
          <Choice
            label="Wielded with"
            name="weapons.0.skill"
            value={skill}
            onChange={setWielding}
            options={[[null, 'Whatever suits it'], ...sheet.skills.map(({ key, name }) => [key, name] as const)]}
          />
        </Catalog>
        <Catalog title="Add armor or a shield" left={left} entries={protection} />
        <Dialog title="Add gear or money">{(close) => <Goods {...step} close={close} />}</Dialog>
      </div>
    </Card>
  );
}
