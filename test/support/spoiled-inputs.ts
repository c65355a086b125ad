import { getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';
import { LIMITS } from '../../api/kernel/rules/limits';
import { schema } from './schema';
import { OPERATOR_TOKEN } from './server';
import { ask } from './table';

export const REFUSALS = ['BAD_USER_INPUT', 'NOT_FOUND', 'LIMIT_EXCEEDED'];
const BAD_TEXTS = {
  NUL: 'a\0b',
  'a lone surrogate': 'a\ud83db',
  'too long a text': 'x'.repeat(LIMITS.proseLength + 1),
};
const SCALARS = { String: 'Stealth', ID: 'none', Int: 1, Float: 1, Boolean: true };

export const fieldsOf = (type) => Object.values(type.getFields());
export const required = (fields) => fields.filter(({ type }) => isNonNullType(type));

/** A plain value of the type, for where the specimen has none. */
export function sample(wrapped) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return [sample(type.ofType)];
  if (isInputObjectType(type)) return Object.fromEntries(required(fieldsOf(type)).map((f) => [f.name, sample(f.type)]));
  return isEnumType(type) ? type.getValues()[0].name : (SCALARS[type.name] ?? {});
}

/** Copies of a valid value, each spoiled in one place. */
export function* spoiled(wrapped, given, path, within = []) {
  const type = getNullableType(wrapped);
  const valid = given ?? sample(type);
  if (isListType(type)) {
    const [first = sample(type.ofType), ...rest] = valid;
    // A list of a spreadsheet's rows may be as long as the spreadsheet.
    const longest = path.endsWith('Rows') ? 10_000 : LIMITS.listLength;
    yield { what: `too long a list in ${path}`, value: Array(longest + 1).fill(first) };
    for (const { what, value } of spoiled(type.ofType, first, `${path}.0`, within))
      yield { what, value: [value, ...rest] };
  } else if (isInputObjectType(type) && !within.includes(type)) {
    for (const { name, type: inner } of fieldsOf(type))
      for (const { what, value } of spoiled(inner, valid[name], `${path}.${name}`, [...within, type]))
        yield { what, value: { ...valid, [name]: value } };
  } else if (type.name === 'String' || type.name === 'ID') {
    for (const [fault, value] of Object.entries(BAD_TEXTS)) yield { what: `${fault} in ${path}`, value };
  }
}

export const tokenOf = (world, who) => (who === 'operator' ? OPERATOR_TOKEN : world[who].token);

/** Spoils a valid input in each place in turn, and lists the copies that were not refused as bad input. */
export async function spoiledButNotRefused(mutation, input, token) {
  const { type } = schema.getMutationType().getFields()[mutation].args[0];
  const query = `mutation ($input: ${type}) { ${mutation}(input: $input) { __typename } }`;
  const wrong = [];
  for (const { what, value } of spoiled(type, input, 'input')) {
    const { errors: [error] = [] } = await ask(query, token, { input: value });
    if (!REFUSALS.includes(error?.extensions.code))
      wrong.push(`${what}: ${error?.message.slice(0, 200) ?? 'accepted'}`);
  }
  return wrong;
}
