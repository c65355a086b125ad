// What `npx graphql-codegen` does with the codegen.json of the current folder, without the command line's many packages.
import { readFileSync, writeFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typedDocumentNode from '@graphql-codegen/typed-document-node';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';

const read = (file) => readFileSync(file, 'utf8');
const { schema, documents, generates } = JSON.parse(read('codegen.json'));

for (const [filename, { plugins, config }] of Object.entries(generates)) {
  const code = await codegen({
    filename,
    config,
    schema: parse(read(schema)),
    documents: [{ document: parse(read(documents)) }],
    plugins: plugins.map((name) => ({ [name]: {} })),
    pluginMap: { 'typescript-operations': typescriptOperations, 'typed-document-node': typedDocumentNode },
  });
  writeFileSync(filename, code);
}
