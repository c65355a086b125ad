import type { ChaosEarthShot, ChaosEarthWeapon } from 'bamf-sdk';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { CarriedShotsQueryDocument } from '../../../generated/documents';
import { Card } from '../../../parts/card';
import { counted, dotted, signed } from '../../../wording';
import { Line, Tags, Terms } from '../../common/lines';
import { Deed } from '../../common/offers';
import { armorText, damageText, MODES, TIERS } from '../wording';
import type { Part } from './part';

const TERMS = {
  'To hit': 'Roll a d20, add the bonus, and reach this number. The target may still defend.',
  Aimed: 'It takes longer, and is surer.',
  Called: 'At one spot, such as the head or a gap in armor. It rules out an ordinary dodge while it is lined up.',
  Burst: 'Several shots at once, for more damage.',
  Wild: 'Fired on the run or without looking.',
};

/** Only the shots that this character can take. */
const Shots = ({ name, shots }: { name: string; shots: readonly ChaosEarthShot[] }) => (
  <table className="shots" aria-label={`Shots with the ${name}`}>
    <thead>
      <tr>
        {['Shot', 'Actions', 'Bonus', 'To hit'].map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {shots.map(
        ({ mode, actions, strikeBonus, offHandBonus, toHit }) =>
          strikeBonus !== null && (
            <tr key={mode}>
              <th scope="row">{MODES[mode]}</th>
              <td>{actions}</td>
              <td>{[strikeBonus, offHandBonus ?? []].flat().map(signed).join(' / ')}</td>
              <td>{toHit}</td>
            </tr>
          ),
      )}
    </tbody>
  </table>
);

function Weapon({ weapon, shots }: { weapon: ChaosEarthWeapon; shots: readonly ChaosEarthShot[] }) {
  const { id, definition, loaded, tier, proficiencyBonus, actionsToReload, usesFeatures } = weapon;
  const { name, magazine, features, blunt } = definition;
  return (
    <Line
      name={name}
      figure={damageText(definition)}
      detail={dotted(
        TIERS[tier],
        proficiencyBonus !== 0 && `WP ${signed(proficiencyBonus)}`,
        blunt && 'blunt',
        magazine > 0 && `reloads in ${counted(actionsToReload, 'action')}`,
        ...features.map(
          (feature) => `${feature.name} ${usesFeatures ? signed(feature.amount) : '(no use without skill)'}`,
        ),
      )}
      offer={{ does: ['declare-attack', 'attack'], given: { weapon: id } }}
    >
      <Tags words={[magazine > 0 && `Shots ${loaded} / ${magazine}`]} />
      {loaded < magazine && (
        <Deed does={['reload-at-leisure', 'declare-reload']} given={{ gun: id }} of={name}>
          Reload
        </Deed>
      )}
      <Deed does="set-shots" given={{ gun: id }} of={`in the ${name}`}>
        Set shots
      </Deed>
      {shots.length > 0 && <Shots name={name} shots={shots} />}
    </Line>
  );
}

export function Arms({ characterId, sheet, rules }: Part) {
  const { client } = useSeat();
  const { armor, weapons, level, attributes, sniper, sharpshooter, pairedWeapons, proficiencies } = sheet;
  // Wounds and spent ammunition change no shot, so play does not ask again.
  const training = [
    level,
    attributes,
    sniper,
    sharpshooter,
    pairedWeapons,
    proficiencies,
    rules.figures,
    rules.switches,
  ];
  const { value } = useQuery(
    (options) => client.request(CarriedShotsQueryDocument, { id: characterId }, options),
    [client, characterId],
    JSON.stringify([training, weapons.map((weapon) => ({ ...weapon, loaded: null }))]),
  );
  const shotsOf = (wanted: string) =>
    value?.character?.chaosEarth?.weapons.find(({ id }) => id === wanted)?.shots ?? [];
  return (
    <Card title="Weapons and armor">
      {!armor && weapons.length === 0 && <p className="muted">Bare hands, and no armor.</p>}
      <ul className="lines">
        {weapons.map((weapon) => (
          <Weapon key={weapon.id} weapon={weapon} shots={shotsOf(weapon.id)} />
        ))}
        {armor && (
          <Line
            name={armor.name}
            figure={armorText(armor)}
            detail={dotted(...armor.locations.map(({ name, points }) => `${name} ${points}`))}
          >
            {armor.points !== rules.catalog.armor.find(({ key }) => key === armor.key)?.points && (
              <Deed does="repair-armor" of={armor.name}>
                Repair
              </Deed>
            )}
          </Line>
        )}
      </ul>
      <div className="buttons">
        <Deed does="equip" of="a weapon or armor">
          Hand out
        </Deed>
        {(armor || weapons.length > 0) && (
          <Deed does="unequip" of="a weapon or armor">
            Take away
          </Deed>
        )}
      </div>
      <Terms terms={TERMS} />
    </Card>
  );
}
