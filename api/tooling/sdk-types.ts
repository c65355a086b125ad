import { codegen } from '@graphql-codegen/core';
import * as typescriptOperations from '@graphql-codegen/typescript-operations';
import { type DocumentNode, type GraphQLSchema, isInterfaceType, isObjectType, parse } from 'graphql';
import ts from 'typescript';
import { docComment } from './sdk-methods';

export const CODEGEN_CONFIG = {
  scalars: { DateTime: 'string', ID: 'string' },
  strictScalars: true,
  inlineFragmentTypes: 'combine',
  omitOperationSuffix: true,
};

/** The types of every input, fragment and operation. It fails on an operation that does not fit the schema. */
export async function typesModule(schema: GraphQLSchema, sdl: string, document: DocumentNode): Promise<string> {
  const code = await codegen({
    filename: 'types.ts',
    schema: parse(sdl),
    documents: [{ document }],
    config: CODEGEN_CONFIG,
    plugins: [{ types: {} }],
    pluginMap: { types: typescriptOperations },
  });
  return withDescriptions(schema, code);
}

/** graphql-codegen describes inputs only. A derived fragment has its type's name, and so can take its descriptions. */
function withDescriptions(schema: GraphQLSchema, code: string): string {
  const source = ts.createSourceFile('types.ts', code, ts.ScriptTarget.Latest);
  const pieces: string[] = [];
  let copied = 0;
  const describe = (node: ts.Node, description: string | null | undefined, indent: string) => {
    if (!description) return;
    const start = node.getStart(source);
    pieces.push(code.slice(copied, start).trimEnd(), `\n${indent || '\n'}${docComment(description)}\n${indent}`);
    copied = start;
  };
  for (const alias of source.statements.filter(ts.isTypeAliasDeclaration)) {
    const type = schema.getType(alias.name.text);
    if (!isObjectType(type) && !isInterfaceType(type)) continue;
    describe(alias, type.description, '');
    for (const member of ts.isTypeLiteralNode(alias.type) ? alias.type.members : [])
      describe(member, type.getFields()[member.name?.getText(source) ?? '']?.description, '  ');
  }
  return pieces.join('') + code.slice(copied);
}
