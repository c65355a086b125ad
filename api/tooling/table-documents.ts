// The table's own queries, typed as docs/clients.md tells any client to do it.
import { readdir, readFile } from 'node:fs/promises';
import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { concatAST, type DocumentNode, Kind, parse, Source, visit } from 'graphql';
import { CODEGEN_CONFIG } from './sdk-types';

const TABLE = 'sdk/examples/table';
export const TABLE_DOCUMENTS = `${TABLE}/generated/documents.ts`;

async function writtenDocuments(): Promise<DocumentNode> {
  const paths = (await readdir(TABLE, { recursive: true }))
    .filter((name) => name.endsWith('.graphql'))
    .map((name) => `${TABLE}/${name}`);
  return concatAST(
    await Promise.all(paths.sort().map(async (path) => parse(new Source(await readFile(path, 'utf8'), path)))),
  );
}

/** They may spread the fragments of `sdk`, whose types are then the SDK's. */
export async function tableDocumentsModule(sdl: string, sdk: DocumentNode): Promise<string> {
  const document = await writtenDocuments();
  const externalFragments = sdk.definitions
    .filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
    .map((node) => ({ node, name: node.name.value, onType: node.typeCondition.name.value, isExternal: true }));
  const spread = new Set<string>();
  visit(document, { FragmentSpread: ({ name }) => void spread.add(name.value) });
  const imported = externalFragments.map(({ name }) => name).filter((name) => spread.has(name));
  const code = await codegen({
    filename: TABLE_DOCUMENTS,
    schema: parse(sdl),
    documents: [{ document }],
    config: {
      ...CODEGEN_CONFIG,
      externalFragments,
      documentMode: 'string',
      useTypeImports: true,
      pureMagicComment: true,
    },
    plugins: [{ types: {} }, { documents: {} }],
    pluginMap: { types: typescriptOperations, documents: typedDocumentNode },
  });
  return `import type { ${imported.sort().join(', ')} } from 'bamf-sdk';\n${code}`;
}
