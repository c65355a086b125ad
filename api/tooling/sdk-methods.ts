import {
  type DocumentNode,
  type ExecutableDefinitionNode,
  type FragmentDefinitionNode,
  getNamedType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  print,
  type SelectionSetNode,
  stripIgnoredCharacters,
  visit,
} from 'graphql';

/** An operation, as the SDK offers it. */
export interface Method {
  name: string;
  kind: `${OperationTypeNode}` | 'pages';
  node: OperationDefinitionNode;
  /** The fields from the root to its result, each as `Type.field`. */
  coordinates: string[];
  description: string;
  /** The TypeScript types of what it takes and gives. */
  takes: string;
  gives: string;
}

const nameOf = ({ name }: ExecutableDefinitionNode): string => name?.value ?? '';

export const docComment = (text: string): string => `/** ${text.replace(/\s+/g, ' ').replaceAll('*/', '*\\/')} */`;

/** A method returns what is at the end of a chain of single fields: the journal, not the campaign around it. */
function chainOf(
  parent: GraphQLNamedType | null | undefined,
  selections: SelectionSetNode | undefined,
): { parent: string; key: string; field: GraphQLField<unknown, unknown> }[] {
  const [only, ...others] = selections?.selections ?? [];
  if (only?.kind !== Kind.FIELD || others.length > 0 || !isObjectType(parent)) return [];
  const field = parent.getFields()[only.name.value];
  if (!field) return [];
  return [
    { parent: parent.name, key: (only.alias ?? only.name).value, field },
    ...chainOf(getNamedType(field.type), only.selectionSet),
  ];
}

const pathOf = (schema: GraphQLSchema, node: OperationDefinitionNode) =>
  chainOf(schema.getRootType(node.operation), node.selectionSet);

function methodOf(schema: GraphQLSchema, node: OperationDefinitionNode): Method {
  const title = nameOf(node).replace(/(Query|Mutation|Subscription)$/, '');
  const chain = pathOf(schema, node);
  const last = chain.at(-1)?.field;
  if (!last) throw new Error(`${nameOf(node)} must select exactly one field of the root.`);
  const paged =
    getNamedType(last.type).name.endsWith('Connection') &&
    node.variableDefinitions?.some(({ variable }) => variable.name.value === 'after');
  const mutates = node.operation === OperationTypeNode.MUTATION;
  return {
    name: title.charAt(0).toLowerCase() + title.slice(1),
    kind: paged && node.operation === OperationTypeNode.QUERY ? 'pages' : node.operation,
    node,
    coordinates: chain.map(({ parent, field }) => `${parent}.${field.name}`),
    description: last.description ?? '',
    takes: mutates ? `T.${title}Input` : `T.${nameOf(node)}Variables`,
    gives: mutates
      ? `T.${getNamedType(last.type).name}`
      : chain.reduce(
          (type, { key }, depth) => `${depth === 0 ? type : `NonNullable<${type}>`}['${key}']`,
          `T.${nameOf(node)}`,
        ),
  };
}

export const methodsOf = (schema: GraphQLSchema, { definitions }: DocumentNode): Method[] =>
  definitions
    .filter((each) => each.kind === Kind.OPERATION_DEFINITION)
    .map((node) => methodOf(schema, node))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));

function spreadsOf(definition: ExecutableDefinitionNode): string[] {
  const names = new Set<string>();
  visit(definition, { FragmentSpread: ({ name }) => void names.add(name.value) });
  return [...names];
}

const definitionOf = (node: ExecutableDefinitionNode): string =>
  `[${[JSON.stringify(stripIgnoredCharacters(print(node))), ...spreadsOf(node)].join(', ')}]`;

/** `bamf-sdk/operations`: a constant for each operation. Each fragment's text is shipped once, not once for each use. */
export function operationsModule(schema: GraphQLSchema, { definitions }: DocumentNode, methods: Method[]): string {
  const fragments = new Map(
    definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION).map((each) => [nameOf(each), each]),
  );
  // Each constant comes after those that it uses.
  const ordered = new Set<FragmentDefinitionNode>();
  const add = (name: string) => {
    const fragment = fragments.get(name);
    if (!fragment || ordered.has(fragment)) return;
    spreadsOf(fragment).forEach(add);
    ordered.add(fragment);
  };
  methods.flatMap(({ node }) => spreadsOf(node)).forEach(add);

  return [
    `import type { Definition, Operation } from '../operation.ts';\nimport type * as T from './types.ts';`,
    ...[...ordered].map((fragment) => `const ${nameOf(fragment)}: Definition = ${definitionOf(fragment)};`),
    ...methods.map(({ name, kind, node, description, takes, gives }) =>
      [
        docComment(description),
        `export const ${name}: Operation<'${kind}', ${takes}, ${gives}> = {`,
        `  kind: '${kind}',`,
        `  path: ${JSON.stringify(pathOf(schema, node).map(({ key }) => key))},`,
        `  definition: ${definitionOf(node)},`,
        '};',
      ].join('\n'),
    ),
  ].join('\n\n');
}

const SHAPES = {
  query: { returns: 'Promise', options: 'RequestOptions', through: 'call' },
  mutation: { returns: 'Promise', options: 'RequestOptions', through: 'call' },
  pages: { returns: 'Pages', options: 'RequestOptions', through: 'call' },
  subscription: { returns: 'Subscription', options: 'SubscribeOptions', through: 'watch' },
};

/** The class that gives `BamfClient` a method for each operation. */
export function methodsModule(methods: Method[]): string {
  const members = methods.map(({ name, kind, node, description, takes, gives }) => {
    const { returns, options, through } = SHAPES[kind];
    const optional = (node.variableDefinitions ?? []).every(({ type }) => type.kind !== Kind.NON_NULL_TYPE);
    return [
      `  ${docComment(description)}`,
      `  ${name}(input: ${takes}${optional ? ' = {}' : ''}, options?: ${options}): ${returns}<${gives}> {`,
      `    return this.${through}(operations.${name}, input, options);`,
      '  }',
    ].join('\n');
  });
  return `import { LiveConnection } from '../live/live-connection.ts';
import type { Subscription } from '../live/subscription.ts';
import type { RequestOptions, SubscribeOptions } from '../options.ts';
import type { Pages } from '../pages.ts';
import * as operations from './operations.ts';
import type * as T from './types.ts';

/** One method for each query, mutation and subscription of the API. */
export class Methods extends LiveConnection {
${members.join('\n\n')}
}`;
}
