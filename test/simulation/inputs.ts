import { getNamedType, getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType } from 'graphql';
import { schema } from '../support/schema';
import { kindOfId, Pools, singular } from './memory';
import { VALUES } from './overrides';

const SCALARS = {
  Boolean: [true, false],
  Int: [1, 1, 2, 2, 3, 5, 10, 20, 50, 99, 100, 0, -1, 1_000_000, 2 ** 31 - 1],
  Float: [0, 1, 2.5, 10, -30, 1e6],
  String: ['Ash', 'us', 'them', 'Ó Sé 🎲', '"; --', 'constructor', '__proto__'],
};

/** The simulation fills these itself. */
const PIPELINE_FIELDS = ['idempotencyKey', 'expectedVersion', 'merge'];

const EXAMPLES_KEPT = 12;

/** Stands for an id of a kind that the campaign has none of. */
export const NO_ID = 'nothing';

export const inputTypeOf = (mutation) => getNamedType(schema.getMutationType().getFields()[mutation].args[0].type);

/** Makes up inputs from the schema's types, after the pattern of those that have succeeded. */
export class Inputs {
  private readonly examples = new Map();
  private readonly accepted = new Pools();
  /** By field, the kind of id that it took. */
  private readonly kinds = new Map();

  learn(mutation, { idempotencyKey: _, ...input }) {
    // The first is a specimen's, and stays, so that the pattern does not drift away.
    const [first = input, ...later] = this.examples.get(mutation) ?? [];
    this.examples.set(mutation, [first, ...later.slice(-EXAMPLES_KEPT), input]);
    this.accepted.gather(input);
    this.noteKinds(input, '');
  }

  /** Most inputs keep close to their pattern, and some stray far. */
  invent(mutation, { chance, memory }) {
    const example = chance.pick(this.examples.get(mutation) ?? []);
    const straying = chance.pick([10, 10, 20, 50]);
    return this.object(inputTypeOf(mutation), example, { chance, memory, straying, near: [] });
  }

  private noteKinds(value, field) {
    if (kindOfId(value)) this.kinds.set(field, kindOfId(value));
    else if (Array.isArray(value)) for (const item of value) this.noteKinds(item, singular(field));
    else if (value && typeof value === 'object')
      for (const [key, inner] of Object.entries(value)) this.noteKinds(inner, key);
  }

  private object(type, example, context) {
    const { chance, memory, straying } = context;
    // Records go first, so that the other fields can be drawn from what is on them.
    const namesRecord = ({ name }) => memory.pools.get(`#${this.kindOf(name)}`).some((id) => memory.records.has(id));
    const fields = Object.values<{ name: string; type }>(type.getFields())
      .filter(({ name }) => !PIPELINE_FIELDS.includes(name))
      .sort((a, b) => Number(namesRecord(b)) - Number(namesRecord(a)));
    const made = {};
    for (const { name, type: fieldType } of fields) {
      const required = isNonNullType(fieldType);
      if (!required && !chance.percent(example?.[name] === undefined ? straying / 3 : 100 - straying / 5)) continue;
      made[name] =
        !required && chance.percent(straying / 10) ? null : this.value(fieldType, name, example?.[name], context);
    }
    return made;
  }

  private value(wrapped, field, example, context) {
    const { chance, memory, straying, near } = context;
    const type = getNullableType(wrapped);
    if (Object.hasOwn(VALUES, field)) return VALUES[field](context);
    if (isListType(type)) {
      const pattern =
        example && !chance.percent(straying) ? example : Array.from({ length: chance.pick([0, 1, 1, 2, 3]) });
      return pattern.map((item) => this.value(type.ofType, singular(field), item, context));
    }
    if (isInputObjectType(type)) return this.object(type, example, context);
    if (type.name === 'ID') return this.id(field, context);
    if (example != null && !chance.percent(straying)) return example;
    if (isEnumType(type)) return chance.pick(type.getValues()).name;

    const fits = (value) =>
      type.name === 'Int' ? Number.isInteger(value) : typeof value === typeof SCALARS[type.name]?.[0];
    for (const pools of [...near, this.accepted, memory.pools]) {
      const seen = pools.get(field).filter(fits);
      if (seen.length > 0 && chance.percent(60)) return chance.pick(seen);
    }
    return chance.pick(SCALARS[type.name] ?? [example ?? {}]);
  }

  private id(field, { chance, memory, near }) {
    const pool = `#${this.kindOf(field)}`;
    const close = near.flatMap((pools) => pools.get(pool)).filter((id) => !memory.records.has(id));
    const id = (chance.percent(90) && chance.pick(close)) || chance.recent(memory.pools.get(pool)) || NO_ID;
    if (memory.records.has(id)) near.push(memory.records.get(id).pools);
    return id;
  }

  private kindOf(field) {
    return this.kinds.get(field) ?? /([A-Z]?[a-z]+)Id$/.exec(field)?.[1].toLowerCase();
  }
}
