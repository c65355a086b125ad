// What docs/api.md promises under "Conventions". A released name cannot be taken back, so it is held to them from the start.
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isIntrospectionType,
  isListType,
  isNonNullType,
} from 'graphql';
import { hasOwnId, schema } from '../support/schema';
import { SPECIMENS } from '../support/specimens';

const TYPES = Object.values(schema.getTypeMap()).filter((type) => !isIntrospectionType(type));
const fieldsOf = (type) =>
  Object.values(type.getFields?.() ?? {}).map((field) => ({ ...field, path: `${type.name}.${field.name}` }));
const FIELDS = TYPES.flatMap(fieldsOf);
const ARGUMENTS = FIELDS.flatMap(({ path, args = [] }) =>
  args.map((each) => ({ ...each, path: `${path}(${each.name})` })),
);
const MUTATIONS = fieldsOf(schema.getMutationType());

/** The fields of the type of a field or an argument. */
const within = ({ type }) => getNamedType(type).getFields?.() ?? {};
const titled = (name) => name[0].toUpperCase() + name.slice(1);
const takes = ({ args = [] }, name) => args.some((each) => each.name === name);

/** Those of `subjects` that break a rule. A rule that applies to nothing is itself at fault. */
const breaking = (subjects, holds) =>
  subjects.length === 0 ? ['nothing'] : subjects.filter((each) => !holds(each)).map(({ path, name }) => path ?? name);

/** A system's name in the schema: `BATTLE_DICE` is `BattleDice`. */
const nameOf = (key) => key.toLowerCase().split('_').map(titled).join('');
const lowered = (name) => name[0].toLowerCase() + name.slice(1);

/** The nouns that are one system's alone, and so stand for its name. */
const OWN_NOUNS = {
  BAMF: [
    'PlusPoints',
    'PendingAward',
    'SpecialAbility',
    'LatentAbility',
    'SideEffect',
    'KnackSlot',
    'MartialArts',
    'Stuff',
    'DangerSense',
    'LightningStrike',
    'SpiritSword',
  ],
  CHAOS_EARTH: ['Gems'],
};

/** Lists of things with ids that have no pages, since docs/limits.md bounds each. */
const BOUNDED = [
  'BamfCampaign.pendingAwards',
  'Campaign.actions',
  'Campaign.bestiary',
  'Campaign.invites',
  'Campaign.members',
  'Query.notifiers',
  'Query.webhooks',
  'Viewer.apps',
  'Viewer.integrations',
  'Viewer.passkeys',
  'Viewer.tokens',
];

test('every type, field, argument and enum value has a description', () => {
  const parts = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => [
      [type.name, type],
      ...(isEnumType(type) ? type.getValues() : Object.values(type.getFields?.() ?? {})).flatMap((member) => [
        [`${type.name}.${member.name}`, member],
        ...(member.args ?? []).map((argument) => [`${type.name}.${member.name}(${argument.name})`, argument]),
      ]),
    ]);

  expect(parts.map(([name]) => name)).toEqual(
    expect.arrayContaining(['DateTime', 'Role.PLAYER', 'RollDiceInput.notation', 'Query.campaign(id)']),
  );
  expect(parts.filter(([, { description }]) => !description?.trim()).map(([name]) => name)).toEqual([]);
});

describe('a mutation', () => {
  test('has an input and a nullable payload of its own name, with a key and `replayed`', () => {
    const conforms = ({ name, args, type }) =>
      args.map((each) => `${each.name}: ${each.type}`).join() === `input: ${titled(name)}Input!` &&
      String(type) === `${titled(name)}Payload${name.startsWith('perform') ? '!' : ''}` &&
      String(within(args[0]).idempotencyKey?.type) === 'String' &&
      String(within({ type }).replayed?.type) === 'Boolean!';
    expect(breaking(MUTATIONS, conforms)).toEqual([]);
  });

  test('of one system names it after the verb, or a noun that is its alone', () => {
    const own = MUTATIONS.filter(({ name }) => SPECIMENS[name].system && !/^(advance|end)Encounter$/.test(name));
    const wordsOf = ({ system }) => [nameOf(system), ...(OWN_NOUNS[system] ?? [])];
    expect(breaking(own, ({ name }) => wordsOf(SPECIMENS[name]).some((word) => name.indexOf(word) > 0))).toEqual([]);
  });

  test('that is aimed at one record takes `expectedVersion`', () => {
    const aimed = MUTATIONS.filter(({ args: [input] }) => {
      const { characterId, encounterId, noteId, postId, campaignId } = within(input);
      return !campaignId && (characterId ?? encounterId ?? noteId ?? postId);
    });
    expect(breaking(aimed, ({ args: [input] }) => within(input).expectedVersion)).toEqual([]);
  });

  test('that is a check takes `rolls`, and tells its `success` unless that is secret', () => {
    const checks = MUTATIONS.filter(({ name }) => name.startsWith('check'));
    expect(
      breaking(checks, (check) => within(check.args[0]).rolls && String(within(check).success?.type) === 'Boolean'),
    ).toEqual([]);
  });
});

test.each(
  schema
    .getType('RuleSystem')
    .getValues()
    .map(({ name }) => nameOf(name)),
)('%s makes and shows a character under the common names', (system) => {
  expect(FIELDS.map(({ path }) => path)).toEqual(
    expect.arrayContaining([`Mutation.create${system}Character`, `Character.${lowered(system)}`]),
  );
});

// A game may do without skills or fights.
test.each(['Bamf', 'BattleDice', 'ChaosEarth'])('%s has the common things under the common names', (system) => {
  const field = lowered(system);
  const due = [
    ...[
      'create%Character',
      'override%Sheet',
      'configure%Campaign',
      'check%Skill',
      'start%Encounter',
      'add%Combatants',
      'update%Combatant',
    ].map((name) => `Mutation.${name}`),
    ...['Campaign', 'Character', 'Encounter'].map((type) => `${type}.${field}`),
    `Query.${field}CheckOdds`,
    '%Sheet.skills',
    '%Sheet.condition',
    '%Skill.key',
    '%SkillInput.skill',
    '%SkillDefinition.key',
    '%SkillDefinition.name',
    '%Encounter.fighters',
    '%Fighter.combatantId',
    '%CombatantInput.side',
    '%CheckEvent.name',
    '%CheckEvent.success',
  ];
  expect(FIELDS.map(({ path }) => path)).toEqual(expect.arrayContaining(due.map((path) => path.replace('%', system))));
});

test('names show their kind: `…Id`, `…Ids`, `…Input` and `ENUM_VALUE`', () => {
  const suffixes = { ID: /^id$|Id$/, '[ID]': /Ids$/ };
  const ids = [...FIELDS, ...ARGUMENTS].filter(({ type }) => getNamedType(type).name === 'ID');
  expect(breaking(ids, ({ name, type }) => suffixes[String(type).replaceAll('!', '')].test(name))).toEqual([]);
  expect(breaking(TYPES, (type) => isInputObjectType(type) === type.name.endsWith('Input'))).toEqual([]);
  const values = TYPES.filter(isEnumType).flatMap((type) => type.getValues());
  expect(breaking(values, ({ name }) => /^[A-Z]+(_[A-Z]+)*$/.test(name))).toEqual([]);
});

test('a query by id is nullable, and no list holds a null', () => {
  const byId = fieldsOf(schema.getQueryType()).filter(({ args }) => args.some(({ type }) => String(type) === 'ID!'));
  expect(breaking(byId, ({ type }) => !isNonNullType(type))).toEqual([]);
  expect(breaking([...FIELDS, ...ARGUMENTS], ({ type }) => !/\w]/.test(String(type)))).toEqual([]);
});

test('a list that grows is a connection, with optional `first` and `after`', () => {
  const paged = FIELDS.filter(({ type }) => getNamedType(type).name.endsWith('Connection'));
  const isPaged = (field) =>
    takes(field, 'first') &&
    takes(field, 'after') &&
    takes(field, 'last') === takes(field, 'before') &&
    !field.args.some(({ name, type }) => /^(first|after|last|before)$/.test(name) && isNonNullType(type)) &&
    Object.keys(within(field)).join() === 'edges,nodes,pageInfo';
  expect(breaking(paged, isPaged)).toEqual([]);
  const whole = FIELDS.filter(
    (field) =>
      /^(Query|Viewer|\w*Campaign)\./.test(field.path) &&
      isListType(getNullableType(field.type)) &&
      hasOwnId(getNamedType(field.type)),
  );
  expect(whole.map(({ path }) => path).sort()).toEqual(BOUNDED);
});

test('an event’s fields can be selected beside those of any other event', () => {
  const fields = schema.getPossibleTypes(schema.getType('GameEvent')).flatMap(fieldsOf);
  const first = (name) => fields.find((each) => each.name === name);
  expect(breaking(fields, ({ name, type }) => String(type) === String(first(name).type))).toEqual([]);
});
