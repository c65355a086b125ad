import { getNamedType, isAbstractType, isCompositeType, isEnumType, isNonNullType } from 'graphql';
import { sendProbes } from './probes';
import { hasOwnId, schema } from './schema';

/** Arguments that may be left out, but without which a field would be refused. */
const ALSO = {
  battleDiceCheckOdds: ['skill: "Melee"'],
  bamfCheckOdds: ['skill: "Stealth"'],
  bamfForecast: ['fights: 2'],
  preparedEncounterForecast: ['fights: 2', 'partyIds: []'],
  // Sync lists records by their random ids, so only a page that holds them all is the same in every run.
  changes: ['first: 20'],
  plusPointCsvPreview: ['csv: "Character,Amount\\nSomeone,1"'],
};

/** Every way to fill a field's required arguments from `values`, which has a list for each argument's name. An enum takes all its own. */
function argumentLists(field, values) {
  const required = field.args.filter(({ type }) => isNonNullType(type));
  const lists = required.reduce(
    (sofar, { name, type }) => {
      const named = getNamedType(type);
      if (isEnumType(named))
        return sofar.flatMap((list) => named.getValues().map((value) => [...list, `${name}: ${value.name}`]));
      const options = values[`${field.name}.${name}`] ?? values[name];
      if (!options) throw new Error(`The crawl needs values for ${field.name}(${name}:).`);
      return sofar.flatMap((list) => options.map((value) => [...list, `${name}: ${JSON.stringify(value)}`]));
    },
    [(field.args.length > 0 && ALSO[field.name]) || []],
  );
  return lists.map((list) => (list.length > 0 ? `(${list.join(', ')})` : ''));
}

const WAYS_BACK = ['Character.campaign', 'Character.history', 'Character.notes'];

/** Each caller has one campaign. A full page of them, each with pages inside pages, is past the limit on cost. */
const NARROWED = { 'Viewer.campaigns': ['(first: 1)'] };

/** These repeat what other fields show, and test/features/nodes.test.ts holds them to it. */
const isRepeat = (type, { name }) => name === 'edges' || name === 'node' || (name === 'id' && !hasOwnId(type));

/** The campaign of each item in a list is the one that holds the list, and its ledger costs too much to ask for each. */
const isCostlyRepeat = (name, path) =>
  name === 'Campaign.ledgerCsv' &&
  path.at(-1).field === 'campaign' &&
  path.some(({ field }) => /^(nodes|bestiary)$/.test(field));

const fieldsOf = (type) => Object.values(type.getFields()).filter((field) => !isRepeat(type, field));
const isLeaf = (field) => !isCompositeType(getNamedType(field.type));

const variantsOf = (type) => (isAbstractType(type) ? schema.getPossibleTypes(type) : [type]);

function leavesOf(type, variant, values) {
  return fieldsOf(variant)
    .filter(isLeaf)
    .flatMap((field) =>
      argumentLists(field, values).map((list, index) => {
        const alias = list || variant !== type ? `${variant.name}_${field.name}${index}: ` : '';
        return `${alias}${field.name}${list}`;
      }),
    );
}

/**
 * Reads all that a token can read, driven by the schema. From each root field and each of its arguments, it follows
 * every field of every type that it reaches, by the shortest path. Returns the replies, errors included, as one text.
 */
export async function crawl(token, values, { roots = undefined } = {}) {
  const replies = [];
  const seenFields = new Set();

  /** Reads `selectionOf` each place, and returns the types that were found there, place by place. */
  async function typesAt(places, selectionOf) {
    const probes = places.map((place, index) => ({
      path: place.path,
      selection: selectionOf(place, `reached${index}: __typename`),
    }));
    const texts = await sendProbes(token, probes);
    replies.push(...texts);
    const text = texts.join();
    if (text.startsWith('[{"changes":') && text.includes('"hasMore":true'))
      throw new Error('The crawl needs a larger page of `changes`.');
    return places.map(({ type }, index) =>
      variantsOf(type).filter(({ name }) => text.includes(`"reached${index}":"${name}"`)),
    );
  }

  /** Reads the scalars of each type that is at each place. An interface has too many types to try them all. */
  async function visit(places) {
    const abstract = places.filter(({ type }) => isAbstractType(type));
    const present = await typesAt(abstract, (_, marker) => marker);
    const tried = places.flatMap((place) =>
      (present[abstract.indexOf(place)] ?? [place.type]).map((variant) => ({ ...place, variant })),
    );
    const found = await typesAt(tried, ({ type, variant }, marker) =>
      isCompositeType(type) ? `... on ${variant.name} { ${marker} ${leavesOf(type, variant, values).join(' ')} }` : '',
    );
    return tried.filter((_, index) => found[index].length > 0);
  }

  function* placesBelow({ path, variant, followed }) {
    // An action's actor is a character that other paths reach, and its own lists are past the limit on cost from here.
    if (path.at(-1).on === 'Action' && path.at(-1).field === 'actor') return;
    seenFields.add(`${variant.name}.id`);
    for (const field of fieldsOf(variant)) {
      const name = `${variant.name}.${field.name}`;
      seenFields.add(name);
      if (isLeaf(field) || followed.has(name) || isCostlyRepeat(name, path)) continue;
      const type = getNamedType(field.type);
      if (!fieldsOf(type).every(isLeaf)) followed.add(name);
      const lists = argumentLists(field, values);
      yield {
        type,
        // What arguments lead to, such as a sheet of the past, is a new place to look.
        followed: lists[0] ? new Set([name, ...WAYS_BACK]) : followed,
        path: [...path, { on: variant.name, field: field.name, lists: NARROWED[name] ?? lists, type }],
      };
    }
  }

  async function from(root, list) {
    const type = getNamedType(root.type);
    let places = [{ type, followed: new Set(), path: [{ on: 'Query', field: root.name, lists: [list], type }] }];
    while (places.length > 0) places = (await visit(places)).flatMap((place) => [...placesBelow(place)]);
  }

  for (const root of fieldsOf(schema.getQueryType()).filter(({ name }) => roots?.includes(name) ?? true))
    for (const list of argumentLists(root, values)) await from(root, list);
  return { text: replies.join('\n'), seenFields };
}
