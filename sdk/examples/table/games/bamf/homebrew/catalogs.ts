import type { BamfCatalog, BamfClient, BamfProfessionSkillInput, BamfRulesQuery } from 'bamf-sdk';
import { asSeen } from '../../../campaign/settings/as-seen';
import type { Draft } from '../../../parts/shape';
import { type Catalog, catalog, type CatalogEntry, offerOf } from '../../../prepare/catalog';
import { dotted, spoken } from '../../../wording';
import { abilityShapes, openedAbility } from './ability';
import { professionShapes, skillShapes } from './callings';
import { ARMOR, SHIELD, WEAPON } from './equipment';
import type { Offers } from './figures';
import { monsterShapes } from './monster';

type Rules = NonNullable<BamfRulesQuery['bamfRules']>;
type Of<List extends keyof Rules> = Extract<Rules[List], unknown[]>[number];
type Saving = Extract<keyof BamfClient, `saveBamfHomebrew${string}`>;

const distinct = (names: (string | null)[]) => [...new Set(names.flatMap((name) => name ?? []))];

/** Two categories may each have a skill of one name. */
const skillOffer = (skills: Rules['skills']) =>
  skills.map(({ key, name, category }) => {
    const shared = skills.some((other) => other.name === name && other.key !== key);
    return [key, shared && category ? `${name}, in ${category}` : name] as const;
  });

const offersOf = (rules: Rules): Offers => ({
  scores: offerOf(rules.abilitySets.flatMap(({ abilities }) => abilities)),
  skills: skillOffer(rules.skills),
  weapons: offerOf(rules.weapons),
  monsters: offerOf(rules.monsters),
  abilities: offerOf(rules.specialAbilities),
  costs: [
    ['NOTHING', 'Nothing'],
    ...rules.talLine.map(({ column, cost }) => [column, `${column}: ${cost} TAL`] as const),
    ['ANY', 'Any amount'],
    ['ALL', 'All that is left'],
  ],
  categories: distinct(rules.skills.map(({ category }) => category)),
  groups: distinct(rules.specialAbilities.map(({ group }) => group)),
  equipment: [...rules.weapons, ...rules.armor, ...rules.shields].map(({ name }) => name),
});

export function bamfCatalogs(
  client: BamfClient,
  campaign: { id: string; version: number },
  rules: Rules,
): [Catalog, ...Catalog[]] {
  const offers = offersOf(rules);
  const stored = (kind: BamfCatalog, saving: Saving, sent = (input: Draft) => input) =>
    ({
      key: kind.toLowerCase(),
      title: spoken(kind),
      sends: 'changes',
      renames: true,
      save: (input, { edited, copied }) =>
        client[saving]({
          ...sent(input),
          name: input.name,
          ...asSeen(campaign),
          replaces: edited?.key,
          basedOn: copied?.key,
        }),
      remove: ({ key }: CatalogEntry) => client.removeBamfHomebrew({ ...asSeen(campaign), catalog: kind, entry: key }),
    }) satisfies Partial<Catalog>;
  const skillKey = (typed: string) => offers.skills.find(([, label]) => label === typed)?.[0] ?? typed;
  const score = (key: string) => new Map(offers.scores).get(key);
  return [
    catalog<Of<'weapons'>>({
      ...stored('WEAPONS', 'saveBamfHomebrewWeapon'),
      noun: 'weapon',
      entries: rules.weapons,
      shapes: WEAPON,
      about: ({ kind, damage, speed }) => dotted(spoken(kind), `damage ${damage}`, `speed ${speed}`),
      opened: (figures) => ({ figures }),
    }),
    catalog<Of<'armor'>>({
      ...stored('ARMOR', 'saveBamfHomebrewArmor'),
      noun: 'armor',
      entries: rules.armor,
      shapes: ARMOR,
      about: ({ soak, weight }) => dotted(`Soak ${soak}`, weight !== 'NONE' && weight.toLowerCase()),
    }),
    catalog<Of<'shields'>>({
      ...stored('SHIELDS', 'saveBamfHomebrewShield'),
      noun: 'shield',
      entries: rules.shields,
      shapes: SHIELD,
      about: ({ soak, blocks }) => dotted(`Soak ${soak}`, `blocks up to ${blocks}`),
    }),
    catalog<Of<'skills'>>({
      ...stored('SKILLS', 'saveBamfHomebrewSkill', ({ specialized, ...input }) =>
        specialized === undefined
          ? input
          : { ...input, specialties: specialized ? (input['specialties'] ?? []) : null },
      ),
      noun: 'skill',
      entries: rules.skills,
      shapes: skillShapes(offers),
      about: ({ category, ability }) => dotted(category, score(ability)),
      opened: (skill) => ({ ...skill, specialized: skill.specialties !== null }),
    }),
    catalog<Of<'professions'>>({
      ...stored('PROFESSIONS', 'saveBamfHomebrewProfession', ({ skills, ...input }) => ({
        ...input,
        skills: (skills as BamfProfessionSkillInput[] | undefined)?.map((each) => ({
          ...each,
          skill: skillKey(each.skill),
        })),
      })),
      noun: 'profession',
      entries: rules.professions,
      shapes: professionShapes(offers),
      about: ({ cost, skills }) => dotted(`${cost} points`, skills.map(({ name }) => name).join(', ')),
      opened: (profession) => ({
        ...profession,
        skills: profession.skills.map((skill) => ({
          ...skill,
          skill: new Map(offers.skills).get(skill.key) ?? skill.name,
        })),
        equipment: profession.equipment.map((item) => ({ ...item, item: item.name })),
      }),
    }),
    catalog<Of<'monsters'>>({
      ...stored('MONSTERS', 'saveBamfHomebrewMonster'),
      noun: 'monster',
      entries: rules.monsters,
      shapes: monsterShapes(offers),
      about: ({ description }) => description,
      opened: (monster) => ({
        ...monster,
        abilityScores: monster.abilityScores.map((each) => ({ ...each, ability: each.key })),
      }),
    }),
    catalog<Of<'specialAbilities'>>({
      ...stored('SPECIAL_ABILITIES', 'saveBamfHomebrewSpecialAbility'),
      noun: 'special ability',
      entries: rules.specialAbilities,
      shapes: abilityShapes(offers),
      about: ({ description }) => description,
      opened: openedAbility,
    }),
  ];
}
