import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import type { Shape, Signature, Structure, Surface } from './shape';

const { ModifierFlags, ObjectFlags, SignatureKind, SymbolFlags, TypeFlags } = ts;

const NAMED_TYPES = SymbolFlags.TypeAlias | SymbolFlags.Interface;

const isObject = (type: ts.Type): type is ts.ObjectType => (type.flags & TypeFlags.Object) !== 0;
const isReference = (type: ts.Type): type is ts.TypeReference =>
  isObject(type) && (type.objectFlags & ObjectFlags.Reference) !== 0;
const isClass = (type: ts.Type): boolean => ((type.getSymbol()?.flags ?? 0) & SymbolFlags.Class) !== 0;
const isPublic = ({ valueDeclaration, name }: ts.Symbol): boolean =>
  name !== 'prototype' &&
  !(valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & ModifierFlags.NonPublicAccessibilityModifier);

class ShapeReader {
  readonly definitions: Record<string, Shape> = {};
  private readonly names = new Map<ts.Type, string>();
  private readonly open = new Set<ts.Type>();
  private readonly checker: ts.TypeChecker;

  constructor(private readonly program: ts.Program) {
    this.checker = program.getTypeChecker();
  }

  of(type: ts.Type): Shape {
    const name = this.names.get(type) ?? this.define(type);
    if (name !== undefined) return `#${name}`;
    this.open.add(type);
    const shape = this.spelledOut(type);
    this.open.delete(type);
    return shape;
  }

  /** A type that has a name is written once, under that name. A use of a generic one is spelled out, but for a cycle. */
  private define(type: ts.Type): string | undefined {
    const symbol = type.aliasSymbol ?? (isObject(type) ? type.getSymbol() : undefined);
    if (!symbol || this.isForeign(symbol)) return undefined;
    const isDeclared =
      isClass(type) || (symbol.flags & NAMED_TYPES && this.checker.getDeclaredTypeOfSymbol(symbol) === type);
    if (!isDeclared && !this.open.has(type)) return undefined;
    const stem = isClass(type) && !type.isClassOrInterface() ? `typeof ${symbol.name}` : symbol.name;
    let name = stem;
    for (let count = 2; name in this.definitions; count++) name = `${stem} ${count}`;
    this.names.set(type, name);
    this.definitions[name] = [];
    this.definitions[name] = this.spelledOut(type);
    return name;
  }

  private isForeign({ declarations = [] }: ts.Symbol): boolean {
    return declarations.some((each) => this.program.isSourceFileDefaultLibrary(each.getSourceFile()));
  }

  private spelledOut(type: ts.Type): Shape {
    if (type.isUnion()) return this.union(type.types);
    if (type.flags & TypeFlags.TypeParameter) return 'T';
    if (!isObject(type) && !type.isIntersection()) return this.checker.typeToString(type);
    if (type.isIntersection() && type.types.some((part) => this.isBuiltIn(part)))
      return { generic: '&', of: type.types.map((part) => this.of(part)) };
    if (!this.isBuiltIn(type)) return this.structure(type);
    // The last argument of a reference may be its `this`.
    const given = isReference(type)
      ? this.checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0)
      : [];
    const generic = type.getSymbol()?.name ?? 'tuple';
    return given.length === 0 ? generic : { generic, of: given.map((each) => this.of(each)) };
  }

  /** A class or an interface of the language or the platform, whose members are not ours to keep. */
  private isBuiltIn(type: ts.Type): boolean {
    const symbol = type.getSymbol();
    if (!symbol) return this.checker.isTupleType(type);
    return !(symbol.flags & SymbolFlags.TypeLiteral) && this.isForeign(symbol);
  }

  private union(members: readonly ts.Type[]): Shape {
    const shapes = members.map((member) => this.of(member));
    const isFlag = shapes.includes('true') && shapes.includes('false');
    const merged = isFlag ? ['boolean', ...shapes.filter((each) => each !== 'true' && each !== 'false')] : shapes;
    return merged.length === 1 ? (merged[0] ?? merged) : merged;
  }

  private structure(type: ts.Type): Structure {
    const fields = type
      .getProperties()
      .filter(isPublic)
      .filter((field) => !this.isInherited(field))
      .map((field) => {
        const value = this.checker.getTypeOfSymbol(field);
        // The compiler numbers a name like `Symbol.asyncIterator` anew on each run.
        const name = field.name.replace(/^__(@\w+)@\d+$/, '$1');
        return field.flags & SymbolFlags.Optional
          ? ([`${name}?`, this.given(value)] as const)
          : ([name, this.of(value)] as const);
      });
    const indexed = type.getStringIndexType();
    const [calls, constructs] = [
      this.signatures(type, SignatureKind.Call),
      this.signatures(type, SignatureKind.Construct),
    ];
    const all = indexed ? [...fields, ['[string]?', this.of(indexed)] as const] : fields;
    return {
      ...(isClass(type) && { ours: true }),
      ...(all.length > 0 && { fields: Object.fromEntries(all) }),
      ...(calls.length > 0 && { calls }),
      ...(constructs.length > 0 && { constructs }),
    };
  }

  /** Such as the `stack` of an error. */
  private isInherited(field: ts.Symbol): boolean {
    return this.isForeign(field) && (field.declarations ?? []).every(({ parent }) => ts.isInterfaceDeclaration(parent));
  }

  /** The type of something optional, when it is there. */
  private given(type: ts.Type): Shape {
    return type.isUnion()
      ? this.union(type.types.filter(({ flags }) => !(flags & TypeFlags.Undefined)))
      : this.of(type);
  }

  private signatures(type: ts.Type, kind: ts.SignatureKind): Signature[] {
    const isOptional = ({ valueDeclaration: node }: ts.Symbol) =>
      node !== undefined &&
      ts.isParameter(node) &&
      (this.checker.isOptionalParameter(node) || node.dotDotDotToken !== undefined);
    const isOffered = ({ declaration }: ts.Signature) =>
      !declaration || !(ts.getCombinedModifierFlags(declaration) & ModifierFlags.NonPublicAccessibilityModifier);
    return this.checker
      .getSignaturesOfType(type, kind)
      .filter(isOffered)
      .map((signature) => ({
        takes: signature.parameters.map((each) => {
          const taken = this.checker.getTypeOfSymbol(each);
          return isOptional(each) ? this.given(taken) : this.of(taken);
        }),
        needs: signature.parameters.filter((each) => !isOptional(each)).length,
        gives: this.of(signature.getReturnType()),
      }));
  }
}

/** What a built package offers, from the declarations of each entry point in its `exports`. */
export function surfaceOf(manifest: string): Surface {
  const { exports } = JSON.parse(readFileSync(manifest, 'utf8')) as {
    exports: Record<string, string | { require: string }>;
  };
  const surface: Surface = { values: {}, types: {}, definitions: {} };
  const modules = new Map<string, string>();
  for (const [entry, target] of Object.entries(exports)) {
    surface.values[entry] =
      typeof target === 'string' ? 'file' : Object.keys(target).map((condition) => `"${condition}"`);
    if (typeof target !== 'string')
      modules.set(entry, resolve(join(dirname(manifest), target.require.replace(/\.js$/, '.d.ts'))));
  }
  const program = ts.createProgram([...modules.values()], {
    strict: true,
    module: ts.ModuleKind.Node20,
    lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  const reader = new ShapeReader(program);
  for (const [entry, path] of modules) {
    const source = program.getSourceFile(path);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${path} is not a module; build the package first.`);
    for (const exported of checker.getExportsOfModule(module)) {
      const symbol = exported.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const key = `${entry}:${exported.name}`;
      if (symbol.flags & SymbolFlags.Type) surface.types[key] = reader.of(checker.getDeclaredTypeOfSymbol(symbol));
      if (symbol.flags & SymbolFlags.Value) surface.values[key] = reader.of(checker.getTypeOfSymbol(symbol));
    }
  }
  return { ...surface, definitions: reader.definitions };
}
