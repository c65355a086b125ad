import type { BattleDiceItem } from 'bamf-sdk';
import { Card } from '../../../parts/card';
import { dotted, spoken } from '../../../wording';
import { Line, Tags, Terms } from '../../common/lines';
import { Deed } from '../../common/offers';
import { ARMOR, damageText, gearText, lower, SHELVES, WEAPON_TERMS } from '../wording';
import { anyTime, type Part } from './part';

function Item({ item }: { item: BattleDiceItem }) {
  const { id, name, gear, state, active, shots, energy, fuel, damageTaken, protection, ruinedSensors } = item;
  const { weapon, armor, energyCapacity, fuelCapacity } = gear;
  const magazine = weapon?.magazine ?? 0;
  const worn =
    state !== 'WORKING' ||
    damageTaken > 0 ||
    fuel < fuelCapacity ||
    ruinedSensors.length > 0 ||
    armor.some(({ rating }, layer) => protection[layer] !== rating);
  const own = { given: { item: id }, of: name };
  return (
    <Line
      name={name}
      figure={
        weapon
          ? damageText(weapon)
          : dotted(...armor.map(({ rating }, layer) => `${protection[layer] ?? 0} / ${rating}`))
      }
      detail={dotted(...armor.map(({ kind }) => `${spoken(kind)}: ${ARMOR[kind]}`), gearText(gear))}
      offer={{ does: ['attack', 'set-off', 'preempt-attack'], given: { weapon: id } }}
    >
      <Tags
        words={[
          state !== 'WORKING' && spoken(state),
          !active && 'Put away',
          magazine > 0 && `Shots ${shots} / ${magazine}`,
          energyCapacity > 0 && `Energy ${energy} / ${energyCapacity}`,
          fuelCapacity > 0 && `Fuel ${fuel} / ${fuelCapacity}`,
          damageTaken > 0 && `Damage ${damageTaken} / ${gear.durability}`,
          ...ruinedSensors.map((channel) => `Its ${lower(channel)} sensor is ruined`),
        ]}
      />
      {shots < magazine && (
        <Deed does={anyTime('reload')} {...own}>
          Reload
        </Deed>
      )}
      <Deed does={anyTime('repair')} {...own}>
        Repair
      </Deed>
      <Deed does={anyTime('equip')} {...own}>
        Take up
      </Deed>
      <Deed does={anyTime('unequip')} {...own}>
        Put away
      </Deed>
      {worn && (
        <Deed does="restore-item" {...own}>
          Make as new
        </Deed>
      )}
      <Deed does="set-item" given={{ item: id }} of={`of ${name}`}>
        Set state
      </Deed>
      <Deed does="give" given={{ item: name }} of={name}>
        Give
      </Deed>
      <Deed does="hand-over" {...own}>
        Give
      </Deed>
    </Line>
  );
}

export const Gear = ({ sheet: { items } }: Part) =>
  Object.entries(SHELVES).map(([title, holds]) => {
    const shelf = items.filter(({ gear }) => holds(gear));
    return (
      shelf.length > 0 && (
        <Card key={title} title={title}>
          <ul className="lines">
            {shelf.map((item) => (
              <Item key={item.id} item={item} />
            ))}
          </ul>
          {title === 'Weapons' && <Terms terms={WEAPON_TERMS} />}
        </Card>
      )
    );
  });
