// Sheets of the other rule systems, to read.
import type { BattleDiceSheet, ChaosEarthSheet, Character, RuleSystem } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { Card } from '../parts/card';
import { Values } from '../parts/figures';
import { dotted, spoken } from '../wording';
import { Pools } from './pools';

type Lists = Record<string, (readonly [name: string, value: ReactNode])[]>;

const labelOf = (field: string): string => spoken(field.replace(/[A-Z]/g, ' $&'));

function PlainSheet({
  character,
  figures,
  lists,
}: {
  character: Character;
  figures: Record<string, string | number>;
  lists: Lists;
}) {
  return (
    <div className="sheet">
      <section className="card vitals" aria-label="Vitals">
        <Pools character={character} />
        <Values look="figures" values={figures} />
      </section>
      <div className="columns">
        {Object.entries(lists)
          .filter(([, rows]) => rows.length > 0)
          .map(([title, rows]) => (
            <Card key={title} title={title}>
              <ul className="rows">
                {rows.map(([name, value], index) => (
                  <li key={index}>
                    <span>{name}</span> <b>{value}</b>
                  </li>
                ))}
              </ul>
            </Card>
          ))}
      </div>
    </div>
  );
}

export const BattleDice = ({ character, sheet }: { character: Character; sheet: BattleDiceSheet }) => (
  <PlainSheet
    character={character}
    figures={{ 'Battle dice': sheet.battleDice, Pace: sheet.pace, Fatigue: sheet.fatigue, Size: spoken(sheet.size) }}
    lists={{
      Attributes: sheet.attributes.map(({ name, score }) => [name, score]),
      Skills: sheet.skills.map(({ name, rank, pool }) => [name, dotted(`rank ${rank}`, pool)]),
      Spells: sheet.spells.map(({ name, tier }) => [name, spoken(tier)]),
      Gear: sheet.items.map(({ name, state }) => [name, spoken(state)]),
    }}
  />
);

export const ChaosEarth = ({ character, sheet }: { character: Character; sheet: ChaosEarthSheet }) => (
  <PlainSheet
    character={character}
    figures={{ Level: sheet.level, Experience: sheet.experience, Attacks: sheet.attacksPerMelee, Gems: sheet.gems }}
    lists={{
      Attributes: Object.entries(sheet.attributes).map(([key, score]) => [key.toUpperCase(), score]),
      Bonuses: Object.entries(sheet.bonuses).map(([key, bonus]) => [labelOf(key), bonus]),
      Skills: sheet.skills.map(({ name, percent }) => [name, `${percent}%`]),
      Weapons: sheet.weapons.map(({ definition, loaded }) => [
        definition.name,
        definition.magazine > 0 && `${loaded} loaded`,
      ]),
      Armor: sheet.armor ? [[sheet.armor.name, sheet.armor.points]] : [],
    }}
  />
);

/** Each game's sheet is the field that is named for the game. Null if it is closed to the reader. */
export function sheetOf(character: Character, system: RuleSystem): object | null {
  const name = system.replaceAll('_', '');
  const [, sheet] = Object.entries<unknown>(character).find(([field]) => field.toUpperCase() === name) ?? [];
  return typeof sheet === 'object' ? sheet : null;
}

/** For a game that has no page of its own: the numbers, words and flags at the top of its sheet. */
export function AnyGame({ character, sheet }: { character: Character; sheet: object }) {
  const rows = Object.entries(sheet).flatMap(([field, value]: [string, unknown]) => {
    const shown = typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value;
    return typeof shown === 'string' || typeof shown === 'number' ? [[labelOf(field), shown] as const] : [];
  });
  return (
    <PlainSheet character={character} figures={{ Condition: spoken(character.condition) }} lists={{ Sheet: rows }} />
  );
}
