import type { BattleDiceGear } from 'bamf-sdk';
import { counted, dotted, spoken } from '../../../wording';
import { withCopies, withOwn } from '../../common/drafting';
import { Terms } from '../../common/lines';
import { Count, Picks } from '../../common/picks';
import { ARMOR, damageText, gearText, SHELVES, WEAPON_TERMS } from '../wording';
import type { Choosing } from './choices';

const wareText = (gear: BattleDiceGear) =>
  dotted(
    gear.weapon && damageText(gear.weapon),
    !!gear.weapon?.magazine && counted(gear.weapon.magazine, 'shot'),
    ...gear.armor.map(({ kind, rating }) => `${spoken(kind)} ${rating}: ${ARMOR[kind]}`),
    gearText(gear),
  );

export function Gear({ sheet, catalog, save, funds }: Choosing & { funds: number }) {
  const owned = sheet.items.map(({ gear }) => gear);
  const shelves = Object.entries(SHELVES).map(([title, holds]) => (
    <Picks key={title} title={title}>
      {withOwn(
        catalog.gear.filter(({ price }) => price <= funds),
        owned,
      )
        .filter(holds)
        .map((gear) => (
          <Count
            key={gear.key}
            name={gear.name}
            aside={`Costs ${gear.price}`}
            detail={wareText(gear)}
            value={owned.filter(({ key }) => key === gear.key).length}
            save={(count) =>
              save(({ items }) => ({
                gear: withCopies(
                  items.map((item) => item.gear.key),
                  gear.key,
                  count,
                ),
              }))
            }
          />
        ))}
    </Picks>
  ));
  return (
    <>
      <Terms terms={WEAPON_TERMS} />
      {shelves}
    </>
  );
}
