import type * as Sdk from 'bamf-sdk';
import { choice, flag, int, picks, type ShapesOf } from '../../../parts/shape';
import { type Catalog, catalog, offerOf, type Saved } from '../../../prepare/catalog';
import { counted, dotted, spoken } from '../../../wording';
import { DAMAGE_TYPES, DICE, gearShapes, SIZES } from './gear';

type Changes = Omit<Sdk.ConfigureBattleDiceCampaignInput, 'campaignId'>;
const needed = true;

const SPELL = {
  actionPoints: int('Action points', { needed, help: 'At which it has its usual effect.' }),
  speed: choice('Speed', ['VERY_FAST', 'QUICK', 'NORMAL', 'SLOW', 'EXTREMELY_SLOW'], { initial: 'SLOW' }),
  tier: choice('Will check', ['VERY_EASY', 'EASY', 'MEDIUM', 'DIFFICULT', 'VERY_DIFFICULT', 'HEROIC', 'IMPOSSIBLE'], {
    initial: 'EASY',
  }),
  damageType: choice('Damage', DAMAGE_TYPES, { none: 'It does no harm' }),
  ...DICE,
  heals: flag('It heals'),
} satisfies ShapesOf<Omit<Sdk.BattleDiceSpellDefinitionInput, 'name'>>;

export function battleDiceCatalogs(
  all: Sdk.BattleDiceCatalog,
  configure: (changes: Changes) => Saved,
): [Catalog, ...Catalog[]] {
  const kind = (title: string, noun: string) => ({ key: noun, title, noun, sends: 'everything' as const });
  const attributes = offerOf(all.attributes);
  return [
    catalog<Sdk.BattleDiceGear, Sdk.BattleDiceGearInput>({
      ...kind('Gear', 'item'),
      entries: all.gear,
      shapes: gearShapes(all),
      about: ({ weapon, armor, price }) =>
        dotted(weapon && `${spoken(weapon.damageType)} weapon`, armor.length > 0 && 'Armor', `Price ${price}`),
      save: (input) => configure({ gear: [input] }),
      remove: ({ key }) => configure({ removeGear: [key] }),
    }),
    catalog<Sdk.BattleDiceSpellDefinition, Sdk.BattleDiceSpellDefinitionInput>({
      ...kind('Spells', 'spell'),
      entries: all.spells,
      shapes: SPELL,
      about: ({ actionPoints, speed }) => dotted(spoken(speed), counted(actionPoints, 'action point')),
      save: (input) => configure({ spells: [input] }),
      remove: ({ key }) => configure({ removeSpells: [key] }),
    }),
    catalog<Sdk.BattleDiceSkillDefinition, Sdk.BattleDiceSkillDefinitionInput>({
      ...kind('Skills', 'skill'),
      entries: all.skills,
      shapes: {
        difficulty: int('Difficulty', { needed, help: 'It sets the die, the cost and the way of growth.' }),
        attribute: choice('The untrained use', attributes),
        defaultsFrom: choice('Or this skill, a die smaller', offerOf(all.skills), { none: 'No other' }),
        related: picks('Related skills', offerOf(all.skills), { help: 'They make it cheaper to learn.' }),
      },
      about: ({ difficulty, attribute }) => dotted(new Map(attributes).get(attribute), `difficulty ${difficulty}`),
      save: (input) => configure({ skills: [input] }),
    }),
    catalog<Sdk.BattleDiceAttribute, Sdk.BattleDiceAttributeInput>({
      ...kind('Attributes', 'attribute'),
      entries: all.attributes,
      shapes: { group: choice('Group', ['BODY', 'MIND', 'SPIRIT']) },
      about: ({ group }) => spoken(group),
      save: (input) => configure({ attributes: [input] }),
    }),
    catalog<Sdk.BattleDiceBodyPart, Sdk.BattleDiceBodyPartInput>({
      ...kind('Body parts', 'body part'),
      entries: all.bodyParts,
      shapes: {
        size: choice('Size', SIZES, { help: 'On someone of medium size.' }),
        parent: choice('A near miss hits', offerOf(all.bodyParts), { none: 'Nothing' }),
      },
      about: ({ size }) => spoken(size),
      save: (input) => configure({ bodyParts: [input] }),
    }),
  ];
}
