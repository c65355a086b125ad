import { type GraphQLField, type GraphQLSchema, isIntrospectionType, isObjectType } from 'graphql';
import type { RequestContext } from '../context';

/** Has every resolver that is not `@Repeatable` say so when it runs, so that a new one is never answered from a kept reply. */
export function watchResolvers(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (isIntrospectionType(type)) continue;
    for (const field of Object.values<GraphQLField<unknown, RequestContext>>(type.getFields())) {
      const { resolve, extensions } = field;
      if (!resolve || extensions.repeatable) continue;
      field.resolve = (root, args, context, info) => {
        if (context.reading) context.reading.repeatable = false;
        return resolve(root, args, context, info);
      };
    }
  }
}

/** The context for one run of a query, in which any use of the process's own state makes the run unrepeatable. */
export function watched(context: RequestContext, reading: NonNullable<RequestContext['reading']>): RequestContext {
  const watch = <Part extends object>(part: Part): Part =>
    new Proxy(part, {
      get(whole, member): unknown {
        reading.repeatable = false;
        return Reflect.get(whole, member);
      },
    });
  return { ...context, reading, runtime: watch(context.runtime), hub: watch(context.hub) };
}
