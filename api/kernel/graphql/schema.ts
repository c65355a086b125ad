import {
  assertInterfaceType,
  GraphQLDirective,
  GraphQLScalarType,
  type GraphQLSchema,
  specifiedDirectives,
} from 'graphql';
import { GraphQLDateTimeISO } from 'graphql-scalars';
import { buildSchemaSync } from 'type-graphql';
import { everyModule, type Modules, systemsOf } from '../modules';
import { typeOfEvent } from '../reading/journal/entries';
import { addEnumValues } from './declare/output';
import { watchResolvers } from './execution/repeatable';
import { addPartIds } from './part-ids';
import { Queries } from './queries';
import { RuleSystem } from './types/campaign';
import { Scope } from './types/member';
import { ModifierKeys, RollKeys } from './types/roll-keys';
import { RollPurpose } from './types/rolls';

const DateTime = new GraphQLScalarType({
  ...GraphQLDateTimeISO.toConfig(),
  name: 'DateTime',
  description: 'A moment in RFC 3339 form, such as `2026-01-31T18:30:00.000Z`.',
});

/** The location `DIRECTIVE_DEFINITION` is newer than the specification, and clients that do not know it fail on it. */
const DIRECTIVES = specifiedDirectives.map((directive) => {
  const locations = directive.locations.filter((location: string) => location !== 'DIRECTIVE_DEFINITION');
  return locations.length < directive.locations.length
    ? new GraphQLDirective({ ...directive.toConfig(), locations })
    : directive;
});

function unused(): never {
  throw new Error('Subscriptions read the journal; nothing is published to them.');
}

export function createSchema(modules: Modules): GraphQLSchema {
  for (const { rules, rollPurposes = {}, scopes = {} } of modules.games) {
    addEnumValues(RuleSystem, { [rules.key]: `${rules.name}.` });
    addEnumValues(RollPurpose, rollPurposes);
    addEnumValues(Scope, scopes);
  }
  for (const each of everyModule(modules)) each.prepareSchema?.(systemsOf(modules), modules);
  const schema = buildSchemaSync({
    resolvers: [Queries, RollKeys, ModifierKeys, ...everyModule(modules).flatMap(({ resolvers = [] }) => resolvers)],
    scalarsMap: [{ type: Date, scalar: DateTime }],
    directives: DIRECTIVES,
    skipCheck: true,
    // TypeGraphQL insists on one, though every subscription here has a source of its own.
    pubSub: { publish: unused, subscribe: unused },
  });
  // TypeGraphQL would wrap it in a promise, which graphql-jit does not take.
  assertInterfaceType(schema.getType('GameEvent')).resolveType = typeOfEvent;
  Object.assign(schema.getQueryType() ?? {}, { description: 'Reads. Each shows only what the caller may know.' });
  Object.assign(schema.getMutationType() ?? {}, {
    description: 'Commands. Each happens whole or not at all; a refused one returns null and an error.',
  });
  Object.assign(schema.getSubscriptionType() ?? {}, {
    description: 'Live reads, over a WebSocket with graphql-ws. Each shows only what the caller may know.',
  });
  for (const each of everyModule(modules)) each.finishSchema?.(schema);
  addPartIds(schema);
  watchResolvers(schema);
  return schema;
}
