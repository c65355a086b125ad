import type * as Sdk from 'bamf-sdk';
import { choice, flag, int, ints, list, picks, type ShapesOf, text, words } from '../../../parts/shape';
import { type Catalog, catalog, type CatalogEntry, offerOf, type Saved } from '../../../prepare/catalog';
import { counted, dotted, spoken } from '../../../wording';

type Changes = Omit<Sdk.ConfigureChaosEarthCampaignInput, 'campaignId'>;
type Figures<Input> = ShapesOf<Omit<Input, 'name' | 'remove'>>;

const needed = true;
const TAGS = words('Affinities that bear on it', { help: 'With commas between them.' });

const weaponShapes = ({ proficiencies }: Sdk.ChaosEarthCatalog) =>
  ({
    kind: choice('Kind', ['GUN', 'RIFLE', 'MELEE']),
    proficiency: choice('Proficiency', offerOf(proficiencies), { none: 'Choose one', needed }),
    diceCount: int('Dice of damage', { needed, initial: 1 }),
    sides: int('Sides of each', { needed, initial: 6 }),
    damageBonus: int('Plus', { needed, initial: 0 }),
    magazine: int('Shots to a load', { needed, when: ({ kind }) => kind !== 'MELEE' }),
    price: int('Price, in credits', { needed }),
    megaDamage: flag('It deals mega-damage'),
    bursts: flag('It fires bursts'),
    blunt: flag('A defender can roll with it'),
    tags: TAGS,
    features: list('Sights and the like', 'feature', {
      name: text('Feature', { needed }),
      amount: int('Adds to a shot', { needed }),
    }),
  }) satisfies Figures<Sdk.ChaosEarthWeaponDefinitionInput>;

const ARMOR = {
  points: int('Points of the main body', { needed, initial: 50 }),
  price: int('Price, in credits', { needed, initial: 1000 }),
  megaDamage: flag('Its points are MDC'),
  locations: list('Parts with points of their own', 'part', {
    name: text('Part', { needed }),
    points: int('Points', { needed }),
  }),
} satisfies Figures<Sdk.ChaosEarthArmorInput>;

const SKILL = {
  base: int('Percent at level 1', { needed, initial: 30 }),
  perLevel: int('Added for each level', { needed, initial: 5 }),
  tags: TAGS,
  commonplace: flag('So common that anyone has 2%'),
} satisfies Figures<Sdk.ChaosEarthSkillDefinitionInput>;

const GEM_SPEND = {
  cost: int('Gems', { needed, initial: 1 }),
  element: text('Element that it unlocks'),
} satisfies Figures<Sdk.ChaosEarthGemSpendInput>;

export function chaosEarthCatalogs(
  all: Sdk.ChaosEarthCatalog,
  configure: (changes: Changes) => Saved,
): [Catalog, ...Catalog[]] {
  const kind = (key: keyof Sdk.ChaosEarthCatalog & keyof Changes, title: string, noun: string) => ({
    key,
    title,
    noun,
    sends: 'changes of an edit' as const,
    save: (input: { name: string }) => configure({ [key]: [input] }),
    remove: (entry: CatalogEntry) => configure({ [key]: [{ name: entry.key, remove: true }] }),
  });
  return [
    catalog<Sdk.ChaosEarthWeaponDefinition>({
      ...kind('weapons', 'Weapons', 'weapon'),
      entries: all.weapons,
      shapes: weaponShapes(all),
      about: (weapon) =>
        dotted(spoken(weapon.kind), `${weapon.diceCount}d${weapon.sides}`, weapon.megaDamage && 'mega-damage'),
    }),
    catalog<Sdk.ChaosEarthArmor>({
      ...kind('armor', 'Armor', 'armor'),
      entries: all.armor,
      shapes: ARMOR,
      about: ({ points, megaDamage }) => `${points} ${megaDamage ? 'MDC' : 'SDC'}`,
    }),
    catalog<Sdk.ChaosEarthSkillDefinition>({
      ...kind('skills', 'Skills', 'skill'),
      entries: all.skills,
      shapes: SKILL,
      about: ({ base, perLevel }) => `${base}%, and ${perLevel} for each level`,
    }),
    catalog<Sdk.ChaosEarthProficiency>({
      ...kind('proficiencies', 'Proficiencies', 'proficiency'),
      entries: all.proficiencies,
      shapes: {
        bonusByLevel: ints('Bonus at each level', {
          help: 'From level 1; the last holds above. If empty, a third of the level.',
        }),
        related: picks('Related', offerOf([...all.skills, ...all.proficiencies]), {
          help: 'With an affinity, these stand in for it.',
        }),
      },
      about: ({ bonusByLevel }) => bonusByLevel.join(', ') || 'A third of the level',
    }),
    catalog<Sdk.ChaosEarthGemSpend>({
      ...kind('gemSpends', 'Uses of gems', 'use of gems'),
      entries: all.gemSpends,
      shapes: GEM_SPEND,
      about: ({ cost }) => counted(cost, 'gem'),
    }),
  ];
}
