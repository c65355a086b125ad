// Writes the schema files, the SDK's generated code and the API reference, from the source. With --check it only
// reports what is stale.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { assertValidSchema, concatAST, lexicographicSortSchema, parse, printSchema, Source } from 'graphql';
import { format, getFileInfo, resolveConfig } from 'prettier';
import { createSchema } from '../kernel/graphql/schema';
import { MODULES } from '../server/modules';
import { exportSchemas } from './export-schemas';
import { derivedOperations } from './operations';
import { referencePages } from './reference';
import { methodsModule, methodsOf, operationsModule } from './sdk-methods';
import { typesModule } from './sdk-types';
import { TABLE_DOCUMENTS, tableDocumentsModule } from './table-documents';

const NOTICE = 'Written by `npm run generate`; do not edit.';
const DERIVED = 'sdk/operations/generated.graphql';

async function writtenOperations(): Promise<Source[]> {
  const paths = (await readdir('sdk/operations'))
    .map((name) => `sdk/operations/${name}`)
    .filter((path) => path !== DERIVED);
  return Promise.all(paths.sort().map(async (path) => new Source(await readFile(path, 'utf8'), path)));
}

async function generatedFiles(): Promise<Map<string, string>> {
  const schema = createSchema(MODULES);
  assertValidSchema(schema);
  const sorted = lexicographicSortSchema(schema);
  const sdl = printSchema(sorted);
  const derived = derivedOperations(schema);
  const document = concatAST([derived, ...(await writtenOperations())].map((source) => parse(source)));
  const types = await typesModule(schema, sdl, document);
  const methods = methodsOf(schema, document);
  const code = (text: string) => `// ${NOTICE}\n\n${text.trim()}\n`;
  return new Map([
    ['schema/schema.graphql', `# ${NOTICE}\n\n${sdl}`],
    ...Object.entries(exportSchemas(MODULES.games, schema, NOTICE)).map(
      ([subject, json]) => [`schema/${subject}-export.schema.json`, JSON.stringify(json)] as const,
    ),
    [DERIVED, `# ${NOTICE}\n\n${derived}`],
    ['sdk/src/generated/types.ts', code(types)],
    ['sdk/src/generated/operations.ts', code(operationsModule(schema, document, methods))],
    ['sdk/src/generated/methods.ts', code(methodsModule(methods))],
    ['sdk/src/generated/chat-text.ts', code(await readFile('api/features/chat-text/escape.ts', 'utf8'))],
    [TABLE_DOCUMENTS, code(await tableDocumentsModule(sdl, document))],
    ...referencePages(sorted, methods).map(([path, text]) => [path, `<!-- ${NOTICE} -->\n\n${text}\n`] as const),
  ]);
}

async function generate(check: boolean): Promise<void> {
  for (const [filepath, source] of await generatedFiles()) {
    const { ignored } = await getFileInfo(filepath, { ignorePath: '.prettierignore' });
    const content = ignored ? source : await format(source, { ...(await resolveConfig(filepath)), filepath });
    if (content === (await readFile(filepath, 'utf8').catch(() => null))) continue;
    if (check) {
      console.error(`${filepath} is stale; run \`npm run generate\`.`);
      process.exitCode = 1;
    } else {
      await mkdir(dirname(filepath), { recursive: true });
      await writeFile(filepath, content);
      console.log(`Wrote ${filepath}.`);
    }
  }
}

void generate(process.argv.includes('--check'));
