import { resolve } from 'node:path';
import { getNamedType, type GraphQLSchema, type GraphQLType, isInputObjectType, isObjectType } from 'graphql';
import ts from 'typescript';
import { RULE_SYSTEMS } from '../rules/registry';
import { type Schema, SchemaWriter } from './json-schema';

const REGISTRY = 'api/rules/registry.ts';
const FILES = { campaign: 'CampaignFile', character: 'CharacterFile' };

/** The registry with, for each system that it lists, the types of that system's files. */
function extendedRegistry(text: string): string {
  const listed = ts
    .createSourceFile(REGISTRY, text, ts.ScriptTarget.Latest)
    .statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find(({ name }) => ts.isIdentifier(name) && name.text === 'RULE_SYSTEMS')?.initializer;
  if (!listed || !ts.isArrayLiteralExpression(listed))
    throw new Error(`${REGISTRY} must list RULE_SYSTEMS in an array.`);
  const files = listed.elements.flatMap(({ pos, end }, index) =>
    Object.values(FILES).map((file) => `export const ${file}${index} = filesOf(${text.slice(pos, end)}).${file};`),
  );
  return `${text}
    import type * as formats from '../commands/portable/formats';
    declare function filesOf<T extends import('./core/records').SystemTypes>(system: import('./core/system').RuleSystem<T>): {
      ${Object.values(FILES)
        .map((file) => `${file}: formats.${file}<T>;`)
        .join(' ')}
    };
    ${files.join('\n')}`;
}

/** The names that the API serves as Int, and nowhere as Float. A fraction stored under one would fail the read. */
function wholeFieldsOf(api: GraphQLSchema): Set<string> {
  const fields = Object.values(api.getTypeMap()).flatMap((type) =>
    isObjectType(type) || isInputObjectType(type)
      ? Object.values<{ name: string; type: GraphQLType }>(type.getFields())
      : [],
  );
  const named = (scalar: string) =>
    fields.filter(({ type }) => getNamedType(type).name === scalar).map(({ name }) => name);
  const fractional = named('Float');
  return new Set(named('Int').filter((name) => !fractional.includes(name)));
}

/** The JSON Schemas of exported files, by path, from the stored types of every rule system. */
export function exportSchemas(api: GraphQLSchema, notice: string): [string, string][] {
  const options = { strict: true, module: ts.ModuleKind.Node20, target: ts.ScriptTarget.ES2023, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => {
    const text = ts.sys.readFile(path);
    return text !== undefined && resolve(path) === resolve(REGISTRY) ? extendedRegistry(text) : text;
  };
  const program = ts.createProgram([REGISTRY], options, host);
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(REGISTRY);
  const exported = source && checker.getSymbolAtLocation(source)?.exports;
  const wholeFields = wholeFieldsOf(api);

  return Object.entries(FILES).map(([subject, file]) => {
    const definitions: Record<string, Schema> = {};
    const oneOf = RULE_SYSTEMS.map(({ key }, index) => {
      const symbol = exported?.get(ts.escapeLeadingUnderscores(`${file}${index}`));
      if (!symbol) throw new Error(`The types of ${key} were not found in ${REGISTRY}.`);
      const writer = new SchemaWriter(checker, `${key}.`, wholeFields);
      const reference = writer.of(checker.getTypeOfSymbol(symbol), key);
      Object.assign(definitions, writer.definitions);
      return { type: 'object', properties: { system: { const: key } }, allOf: [reference] };
    });
    const schema = {
      $schema: 'http://json-schema.org/draft-07/schema#',
      $comment: notice,
      title: `A ${subject} exported from bamf-server`,
      oneOf,
      definitions: Object.fromEntries(Object.entries(definitions).sort(([a], [b]) => a.localeCompare(b, 'en'))),
    };
    return [`schema/${subject}-export.schema.json`, JSON.stringify(schema)];
  });
}
