import { Ajv } from 'ajv';
import { giveWay } from '../../kernel/host/turns';
import { hasFields } from '../../kernel/rules/stored/documents';
import type { ExportSchemas } from '../../kernel/rules/systems';

const DEFINITIONS = '#/definitions/';

const isMoment = (text: string): boolean => !Number.isNaN(Date.parse(text)) && new Date(text).toISOString() === text;

const definitionsIn = (schema: object): Record<string, unknown> =>
  'definitions' in schema && hasFields(schema.definitions) ? schema.definitions : {};

const made = new WeakMap<ExportSchemas, Ajv>();

/** Made at the first import, which most runs of a server never see. */
export function validatorsOf(schemas: ExportSchemas): Ajv {
  const known = made.get(schemas);
  if (known) return known;
  const validators = new Ajv({
    discriminator: true,
    allowUnionTypes: true,
    inlineRefs: false,
    validateSchema: false,
    verbose: true,
    code: { optimize: false },
    formats: { 'date-time': isMoment },
  });
  // Without its root, which would have every game's definitions compiled at once.
  for (const [noun, schema] of Object.entries(schemas))
    validators.addSchema({ definitions: definitionsIn(schema) }, noun);
  made.set(schemas, validators);
  return validators;
}

function* referencesIn(schema: unknown): Generator<string> {
  if (!hasFields(schema)) return;
  if (typeof schema.$ref === 'string') yield schema.$ref;
  for (const part of Object.values(schema)) yield* referencesIn(part);
}

/** Compiles a definition, if there is one of that name, after those that it refers to. Others get their turn in between. */
export async function compileInTurns(schemas: ExportSchemas, noun: keyof ExportSchemas, name: string): Promise<void> {
  const [validators, definitions] = [validatorsOf(schemas), definitionsIn(schemas[noun])];
  const seen = new Set<string>();
  async function compile(reference: string): Promise<void> {
    const key = decodeURIComponent(reference.slice(DEFINITIONS.length));
    if (seen.has(key) || !Object.hasOwn(definitions, key) || validators.refs[noun + reference]) return;
    seen.add(key);
    for (const inner of referencesIn(definitions[key])) await compile(inner);
    await giveWay('schemas');
    validators.getSchema(noun + reference);
  }
  await compile(DEFINITIONS + encodeURIComponent(name));
}
