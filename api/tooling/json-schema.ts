import ts from 'typescript';

export type Schema = Record<string, unknown>;

const WHOLE = { type: 'integer', minimum: -(2 ** 31), maximum: 2 ** 31 - 1 };

const isObject = (type: ts.Type): type is ts.ObjectType => (type.flags & ts.TypeFlags.Object) !== 0;
const isReference = (type: ts.Type): type is ts.TypeReference =>
  isObject(type) && (type.objectFlags & ts.ObjectFlags.Reference) !== 0;
const has = (type: ts.Type, flags: ts.TypeFlags): boolean => (type.flags & flags) !== 0;
const membersOf = (type: ts.Type): readonly ts.Type[] => (type.isUnion() ? type.types : [type]);

/**
 * Writes JSON Schema (draft 7) for types as the compiler has resolved them. Generators that work from syntax need a
 * case for each way of writing a type, and unique names; rule systems should be free of both.
 */
export class SchemaWriter {
  readonly definitions: Record<string, Schema> = {};
  private readonly names = new Map<ts.Type, string>();

  constructor(
    private readonly checker: ts.TypeChecker,
    /** Put before the name of each definition. */
    private readonly prefix: string,
    /** The names of the fields that hold whole numbers, which TypeScript cannot tell from others. */
    private readonly wholeFields: ReadonlySet<string>,
  ) {}

  /** `field` is the path to the type, whose last step decides whether a number is whole. */
  of(type: ts.Type, field: string): Schema {
    const { checker } = this;
    if (type.isUnion()) return this.shared(type, () => this.union(type, field));
    const constant = this.constant(type);
    if (constant !== undefined) return constant === null ? { type: 'null' } : { const: constant };
    if (has(type, ts.TypeFlags.String | ts.TypeFlags.TemplateLiteral)) return { type: 'string' };
    if (has(type, ts.TypeFlags.Number))
      return this.wholeFields.has(field.replace(/.*\./, '')) ? WHOLE : { type: 'number' };
    if (has(type, ts.TypeFlags.Unknown)) return {};
    if (type.isIntersection()) {
      const base = type.types.find((part) => !isObject(part));
      if (base) return { ...this.of(base, ''), ...this.keywords(type) };
    } else if (!isObject(type) || type.getCallSignatures().length > 0) {
      throw new Error(`${field} is stored, but JSON cannot hold its type, ${checker.typeToString(type)}.`);
    }
    if (isReference(type) && (checker.isArrayType(type) || checker.isTupleType(type))) {
      const items = checker.getTypeArguments(type).map((item) => this.of(item, field));
      if (checker.isArrayType(type)) return { type: 'array', items: items[0] };
      const { minLength, combinedFlags } = type.target as ts.TupleType;
      if (combinedFlags & ts.ElementFlags.Variable)
        return { type: 'array', items: { anyOf: items }, minItems: minLength };
      return { type: 'array', ...(items.length > 0 && { items }), minItems: minLength, maxItems: items.length };
    }
    return this.shared(type, () => this.object(type, field));
  }

  /** A type that has a name is written once, and referred to. */
  private shared(type: ts.Type, write: () => Schema): Schema {
    const title = (type.aliasSymbol ?? type.getSymbol())?.name;
    if (title === undefined || /^(__|Record$|Partial$|Pick$|Omit$)/.test(title)) return write();
    let name = this.names.get(type);
    if (name === undefined) {
      name = this.prefix + title;
      for (let count = 2; name in this.definitions; count++) name = `${this.prefix}${title}${count}`;
      this.names.set(type, name);
      this.definitions[name] = {};
      this.definitions[name] = write();
    }
    return { $ref: `#/definitions/${name}` };
  }

  private object(type: ts.Type, path: string): Schema {
    const { checker } = this;
    const properties = checker.getPropertiesOfType(type).flatMap((property) => {
      const value = checker.getTypeOfSymbol(property);
      const present = membersOf(value).filter((member) => !has(member, ts.TypeFlags.Undefined | ts.TypeFlags.Never));
      if (present.length === 0) return [];
      const fractional = property.getJsDocTags().some(({ name }) => name === 'fractional');
      const description = ts.displayPartsToString(property.getDocumentationComment(checker));
      const schema = this.of(value, `${path}.${property.name}${fractional ? '?' : ''}`);
      return {
        name: property.name,
        required: present.length === membersOf(value).length,
        schema: { ...(description && { description }), ...schema },
      };
    });
    const rest = checker.getIndexInfosOfType(type)[0]?.type;
    const required = properties.filter((each) => each.required).map(({ name }) => name);
    return {
      type: 'object',
      ...(properties.length > 0 && {
        properties: Object.fromEntries(properties.map(({ name, schema }) => [name, schema])),
      }),
      ...(required.length > 0 && { required }),
      additionalProperties: rest ? this.of(rest, path) : false,
    };
  }

  private union({ types }: ts.UnionType, field: string): Schema {
    const members = types.filter((member) => !has(member, ts.TypeFlags.Undefined));
    const constants = members
      .map((member) => this.constant(member))
      .filter((value) => value !== undefined)
      .sort();
    const others = members.filter((member) => this.constant(member) === undefined);
    const tag = others.length > 1 ? this.tagOf(others) : undefined;
    // The compiler orders a union by when it first met each member, which any unrelated edit can change.
    const variants = others
      .map((member) => ({
        member,
        order: tag === undefined ? this.checker.typeToString(member) : this.valuesOf(member, tag).join(),
      }))
      .sort((a, b) => a.order.localeCompare(b.order, 'en'))
      .map(({ member }) => this.of(member, field));
    const branches =
      tag === undefined ? variants : [{ type: 'object', discriminator: { propertyName: tag }, oneOf: variants }];
    if (constants.join() === 'false,true') branches.push({ type: 'boolean' });
    else if (constants.length > 0)
      branches.push(constants.length === 1 && constants[0] === null ? { type: 'null' } : { enum: constants });
    return branches.length === 1 && branches[0] ? branches[0] : { anyOf: branches };
  }

  /** The field that tells the members apart. With it, a validator tries one branch and complains of that one. */
  private tagOf(members: readonly ts.Type[]): string | undefined {
    const candidates = members[0]?.getProperties().map(({ name }) => name) ?? [];
    return candidates.find((name) => {
      const values = members.flatMap((member) => this.valuesOf(member, name));
      return values.every((value) => typeof value === 'string') && new Set(values).size === values.length;
    });
  }

  private valuesOf(type: ts.Type, name: string): unknown[] {
    const property = type.getProperty(name);
    return property
      ? membersOf(this.checker.getTypeOfSymbol(property))
          .map((member) => this.constant(member))
          .sort()
      : [undefined];
  }

  private constant(type: ts.Type): string | number | boolean | null | undefined {
    if (type.isStringLiteral() || type.isNumberLiteral()) return type.value;
    if (has(type, ts.TypeFlags.BooleanLiteral)) return this.checker.typeToString(type) === 'true';
    return has(type, ts.TypeFlags.Null) ? null : undefined;
  }

  /** See `Refined` in the formats. */
  private keywords(type: ts.Type): Schema {
    const { checker } = this;
    const holder = type.getProperty('keywords');
    const keywords = holder ? checker.getTypeOfSymbol(holder).getNonNullableType().getProperties() : [];
    return Object.fromEntries(
      keywords.map((keyword) => [keyword.name, this.constant(checker.getTypeOfSymbol(keyword))]),
    );
  }
}
