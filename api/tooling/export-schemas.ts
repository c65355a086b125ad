import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { assertEnumType, type GraphQLSchema } from 'graphql';
import {
  type CompletedConfig,
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  type Definition,
  type NodeParser,
  SchemaGenerator,
} from 'ts-json-schema-generator';
import type { Game } from '../kernel/modules';
import type { ExportSchemas } from '../kernel/rules/systems';
import { discriminateUnions } from './discriminators';
import { mergedInterfaces } from './merged-interfaces';

const FILES = { campaign: 'CampaignFile', character: 'CharacterFile', pack: 'PackFile' };
const FEATURES = 'api/features';
const POINTER = '#/definitions/';

/** One system's types, under names such as `BAMF.Sheet`, since each system has a `Sheet` of its own. */
function definitionsOf(
  generator: SchemaGenerator,
  key: string,
  file: string,
  enums: Record<string, string[]>,
): [string, Definition][] {
  const root = `${key}_${file}`;
  const { definitions = {} } = generator.createSchema(root);
  const renamed = (name: string) => `${key}.${name.replace(/<\w+>$/, '')}`;
  const names = Object.keys(definitions).filter((name) => name !== root);
  if (new Set(names.map(renamed)).size < names.length)
    throw new Error(`${key} stores one generic type with two arguments; give each use a name of its own.`);
  // The generator takes an object with a field of type `never` for `never` itself, and leaves out whatever holds it.
  if (!names.some((name) => /^(Character|Template)Record</.test(name)))
    throw new Error(`${key} stores something of type never; make it null.`);
  for (const [name, values] of Object.entries(enums))
    if (name in definitions) definitions[name] = { type: 'string', enum: values };
  discriminateUnions(definitions);
  const text = (name: string) =>
    JSON.stringify(definitions[name], (keyword, value: unknown) =>
      keyword === '$ref' && typeof value === 'string' ? POINTER + renamed(value.slice(POINTER.length)) : value,
    );
  return names.sort().map((name) => [renamed(name), JSON.parse(text(name)) as Definition]);
}

/** The generator reads only files, and cannot apply a generic type itself, so each game's files are named in one. */
function generatorFor(games: readonly Game[]): SchemaGenerator {
  const from = (file: string) => JSON.stringify(resolve(file).replace(/\.ts$/, ''));
  const lines = games.flatMap(({ rules: { key }, storedTypes: { file, name } }) => [
    `import type { ${name} } from ${from(file)};`,
    ...Object.values(FILES).map((type) => `export type ${key}_${type} = ${type}<${name}>;`),
  ]);
  const folder = mkdtempSync(join('dist', 'exported-types-'));
  const path = join(folder, 'index.ts');
  try {
    const features = readdirSync(FEATURES)
      .map((name) => join(FEATURES, name, 'stored.ts'))
      .filter(existsSync)
      .map((file) => `import ${from(file)};`);
    writeFileSync(
      path,
      [
        ...features,
        `import type { CampaignFile, CharacterFile } from ${from(`${FEATURES}/transfer/formats.ts`)};`,
        `import type { PackFile } from ${from(`${FEATURES}/packs/format.ts`)};`,
        ...lines,
      ].join('\n'),
    );
    const config: CompletedConfig = {
      ...DEFAULT_CONFIG,
      path,
      tsconfig: 'tsconfig.json',
      skipTypeCheck: true,
      functions: 'fail',
      encodeRefs: false,
    };
    const program = createProgram(config);
    const parser: NodeParser = createParser(program, config, (chain) =>
      chain.addNodeParser(mergedInterfaces(program, () => parser)),
    );
    return new SchemaGenerator(program, parser, createFormatter(config), config);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The values of the enums that games add to, which the generator sees only in part. */
function openEnums(schema: GraphQLSchema): Record<string, string[]> {
  const valuesOf = (name: string) =>
    assertEnumType(schema.getType(name))
      .getValues()
      .map((value) => value.name);
  return { Scope: valuesOf('Scope'), RollPurpose: valuesOf('RollPurpose').filter((purpose) => purpose !== 'WITHHELD') };
}

/** The JSON Schemas of exported files, from the stored types of these games. */
export function exportSchemas(games: readonly Game[], schema: GraphQLSchema, notice: string): ExportSchemas {
  const generator = generatorFor(games);
  const keys = games.map(({ rules }) => rules.key);
  const schemaOf = (subject: keyof ExportSchemas) => ({
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: notice,
    title: `A ${subject} exported from bamf-server`,
    oneOf: keys.map((key) => ({
      type: 'object',
      properties: { system: { const: key } },
      allOf: [{ $ref: `${POINTER}${key}.${FILES[subject]}` }],
    })),
    definitions: Object.fromEntries(
      keys.flatMap((key) => definitionsOf(generator, key, FILES[subject], openEnums(schema))),
    ),
  });
  return { campaign: schemaOf('campaign'), character: schemaOf('character'), pack: schemaOf('pack') };
}
