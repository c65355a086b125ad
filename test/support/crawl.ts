import { getNamedType, isAbstractType, isCompositeType, isEnumType, isNonNullType } from 'graphql';
import { schema } from './schema';
import { post } from './table';

/** Arguments that may be left out, but without which a field would be refused. */
const ALSO = {
  battleDiceCheckOdds: ['skill: "Melee"'],
  bamfCheckOdds: ['skill: "Stealth"'],
  bamfForecast: ['fights: 2'],
  changes: ['first: 5'],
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

const WAYS_BACK = ['Character.campaign', 'Character.history'];

/** Each caller has one campaign. A full page of them, each with pages inside pages, is past the limit on cost. */
const NARROWED = { 'Viewer.campaigns': '(first: 1)' };

const fieldsOf = (type) => Object.values(type.getFields());
const isLeaf = (field) => !isCompositeType(getNamedType(field.type));
const variantsOf = (type) => (isAbstractType(type) ? schema.getPossibleTypes(type) : [type]);

/**
 * Reads all that a token can read, driven by the schema. From each root field and each of its arguments, it follows
 * every field of every type that it reaches, by the shortest path. Returns the replies, errors included, as one text.
 */
export async function crawl(token, values, { roots = undefined } = {}) {
  const replies = [];
  const seenFields = new Set();

  async function from(root, rootArguments) {
    const queue = [
      {
        type: getNamedType(root.type),
        followed: new Set(),
        wrap: (inner) => `{ ${root.name}${rootArguments} ${inner} }`,
      },
    ];
    for (const { type, wrap, followed } of queue) {
      const variants = isCompositeType(type) ? variantsOf(type) : [];
      const leavesOf = (variant) =>
        fieldsOf(variant)
          .filter(isLeaf)
          .flatMap((field) =>
            argumentLists(field, values).map(
              (list, index) => `${variant.name}_${field.name}_${index}: ${field.name}${list}`,
            ),
          );
      const found = [];
      for (const variant of variants.length > 0 ? variants : [null]) {
        const query = wrap(
          variant ? `{ ... on ${variant.name} { reached: __typename ${leavesOf(variant).join(' ')} } }` : '',
        );
        const { data, errors = [] } = await post({ query }, { token });
        const broken = errors.find(
          ({ extensions }) => !['FORBIDDEN', 'NOT_FOUND', 'RULE_VIOLATION'].includes(extensions.code),
        );
        if (broken) throw new Error(`${query}: ${broken.message}`);
        replies.push(JSON.stringify([data, errors]));
        if (replies.at(-1).includes('"reached"')) found.push(variant);
      }
      for (const variant of found) {
        for (const field of fieldsOf(variant)) {
          const name = `${variant.name}.${field.name}`;
          seenFields.add(name);
          if (isLeaf(field) || followed.has(name)) continue;
          const target = getNamedType(field.type);
          if (!fieldsOf(target).every(isLeaf)) followed.add(name);
          const lists = argumentLists(field, values);
          const selecting = (inner) =>
            lists
              .map((list, index) => `${field.name}${index}: ${field.name}${NARROWED[name] ?? list} ${inner}`)
              .join(' ');
          queue.push({
            type: target,
            // What arguments lead to, such as a sheet of the past, is a new place to look.
            followed: lists[0] ? new Set([name, ...WAYS_BACK]) : followed,
            wrap: (inner) => wrap(`{ ... on ${variant.name} { ${selecting(inner)} } }`),
          });
        }
      }
    }
  }

  for (const root of fieldsOf(schema.getQueryType()).filter(({ name }) => roots?.includes(name) ?? true))
    await Promise.all(argumentLists(root, values).map((list) => from(root, list)));
  return { text: replies.join('\n'), seenFields };
}
