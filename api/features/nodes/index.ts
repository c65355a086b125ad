import { assertInterfaceType } from 'graphql';
import { Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { Node } from '../../kernel/graphql/declare/node';
import { Costs, IdArg, MaybeQueryField } from '../../kernel/graphql/declare/output';
import { requireBearerOrLimited } from '../../kernel/identity/caller';
import { decodeId } from '../../kernel/identity/ids';
import type { Feature } from '../../kernel/modules';
import { LISTING_COST } from '../actions/fields';
import { NODE_KINDS } from './kinds';

@Resolver()
class NodeField {
  // The dearest thing that it can turn out to be is an action.
  @Costs(LISTING_COST)
  @MaybeQueryField(
    Node,
    'Null when there is no such thing or the caller may not see it. An id that was read in the past, or as another member, gives that view again.',
  )
  async node(@IdArg('id', 'Its id.') id: string, @Ctx() { reader }: RequestContext): Promise<Node | null> {
    // An announcement is the one thing that a stranger may read.
    if (!decodeId('recruitment', id)) requireBearerOrLimited(reader.caller);
    return (await Promise.all(NODE_KINDS.map((kind) => kind.find(reader, id)))).find(Boolean) ?? null;
  }
}

export const nodes: Feature = {
  resolvers: [NodeField],
  finishSchema(schema) {
    // TypeGraphQL would wrap it in a promise, which graphql-jit does not take.
    assertInterfaceType(schema.getType('Node')).resolveType = (value) =>
      NODE_KINDS.find(({ type }) => value instanceof type)?.type.name;
  },
};
