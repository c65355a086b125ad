import type { ChaosEarthSkillDefinition } from 'bamf-sdk';
import { counted, dotted, signed, spoken } from '../../../wording';
import { withCopies, withOwn } from '../../common/drafting';
import { Count, Picks, Tick } from '../../common/picks';
import { armorText, damageText, nameOf, SPECIALTIES, TIERS } from '../wording';
import type { Choosing } from './choosing';

export const Skills = ({ sheet, catalog, save }: Choosing) => (
  <Picks>
    {withOwn<ChaosEarthSkillDefinition>(catalog.skills, sheet.skills).map(({ key, name, base, perLevel, tags }) => (
      <Tick
        key={key}
        name={name}
        detail={dotted(`${base}%, and ${signed(perLevel)} a level`, ...tags.map(spoken))}
        value={sheet.skills.some((own) => own.key === key)}
        save={(known) =>
          save(({ skills }) => ({
            skills: withCopies(
              skills.map((own) => own.key),
              key,
              Number(known),
            ).map((skill) => ({ skill })),
          }))
        }
      />
    ))}
  </Picks>
);

export function Training({ sheet, catalog, save }: Choosing) {
  const covered = (key: string) =>
    catalog.weapons.filter(({ proficiency }) => proficiency === key).map(({ name }) => name);
  return (
    <>
      <Picks
        title="Weapon proficiencies"
        help="A WP allows aimed and called shots, and adds a bonus that grows with your level."
      >
        {[...new Set([...catalog.proficiencies.map(({ key }) => key), ...sheet.proficiencies])].map((key) => (
          <Tick
            key={key}
            name={`WP ${nameOf(catalog, key)}`}
            detail={covered(key).length > 0 ? `For the ${covered(key).join(', ')}` : 'No such weapon is for sale'}
            value={sheet.proficiencies.includes(key)}
            save={(known) =>
              save(({ proficiencies }) => ({ proficiencies: withCopies(proficiencies, key, Number(known)) }))
            }
          />
        ))}
      </Picks>
      <Picks title="Specialties" help="Each WP that you take can also make you a sharpshooter.">
        <Tick
          name="Sniper"
          detail={SPECIALTIES.sniper}
          value={sheet.sniper}
          save={(sniper) => save(() => ({ sniper }))}
        />
        <Tick
          name="WP Paired"
          detail={SPECIALTIES.paired}
          value={sheet.pairedWeapons}
          save={(pairedWeapons) => save(() => ({ pairedWeapons }))}
        />
        {[...new Set([...sheet.proficiencies, ...sheet.sharpshooter])].map((key) => (
          <Tick
            key={key}
            name={`${nameOf(catalog, key)} sharpshooter`}
            detail={`${SPECIALTIES.sharpshooter} Yours is ${sheet.attributes.pp}.`}
            value={sheet.sharpshooter.includes(key)}
            save={(known) =>
              save(({ sharpshooter }) => ({ sharpshooter: withCopies(sharpshooter, key, Number(known)) }))
            }
          />
        ))}
      </Picks>
      <Picks title="Close combat">
        <Tick
          name="Hand-to-hand combat"
          aside="Free"
          detail={SPECIALTIES.trained}
          value={sheet.trained}
          save={(trained) => save(() => ({ trained }))}
        />
      </Picks>
    </>
  );
}

const credits = (price: number) => `${price.toLocaleString('en')} credits`;

export const Gear = ({ sheet, catalog, save, funds }: Choosing & { funds: number }) => (
  <>
    <Picks title="Weapons">
      {withOwn(
        catalog.weapons.filter(({ price }) => price <= funds),
        sheet.weapons.map(({ definition }) => definition),
      ).map((weapon) => {
        const carried = sheet.weapons.filter(({ definition }) => definition.key === weapon.key);
        return (
          <Count
            key={weapon.key}
            name={weapon.name}
            aside={credits(weapon.price)}
            detail={dotted(
              `${damageText(weapon)} damage`,
              weapon.magazine > 0 && counted(weapon.magazine, 'shot'),
              `WP ${nameOf(catalog, weapon.proficiency)}`,
              carried[0] && `you have: ${TIERS[carried[0].tier].toLowerCase()}`,
            )}
            value={carried.length}
            save={(count) =>
              save(({ weapons }) => ({
                weapons: withCopies(
                  weapons.map(({ definition }) => definition.key),
                  weapon.key,
                  count,
                ),
              }))
            }
          />
        );
      })}
    </Picks>
    <Picks title="Armor" help="You wear one at a time. Damage comes off its points before it reaches you.">
      {withOwn(
        catalog.armor.filter(({ price }) => price <= funds),
        sheet.armor ? [sheet.armor] : [],
      ).map((armor) => (
        <Tick
          key={armor.key}
          name={armor.name}
          aside={credits(armor.price)}
          detail={armorText(armor)}
          value={sheet.armor?.key === armor.key}
          save={(worn) => save(() => ({ armor: worn ? armor.key : null }))}
        />
      ))}
    </Picks>
  </>
);
