import { ArgsType, Extensions } from 'type-graphql';
import { DEFAULT_PAGE_SIZE, type Page } from '../../reading/paging/pages';
import { LIMITS } from '../../rules/limits';
import { Optional } from './input';
import { cursor, flag, integer, searchText } from './kinds';

@ArgsType()
export class PageArgs {
  @Optional(integer, `How many: ${DEFAULT_PAGE_SIZE} unless given, ${LIMITS.pageSize} at most.`) first?: number | null;
  @Optional(cursor, 'The `endCursor` of the page before.') after?: string | null;
}

@ArgsType()
export class TwoWayPageArgs extends PageArgs {
  @Optional(integer, 'How many, counted from the end.') last?: number | null;
  @Optional(cursor, 'The `startCursor` of the page after.') before?: string | null;
}

@ArgsType()
export class SearchArgs extends PageArgs {
  @Optional(searchText, 'Only those whose name holds this, whatever its case, spacing or accents.') search?:
    string | null;
}

@ArgsType()
export class ArchiveArgs extends SearchArgs {
  @Optional(flag, 'Left out or false: those in use. True: the archived. Null: both.') archived?: boolean | null;
}

/** What each row of a page, or each item of a list, adds to the cost of a request. */
export const CostsEach = (costOfEach: number) => Extensions({ costOfEach });

/** A page with each node wrapped in its GraphQL type. */
export async function pageOf<Seen, Node>(
  Node: new (seen: Seen) => Node,
  page: Promise<Page<Seen>>,
): Promise<Page<Node>> {
  const { nodes, ...rest } = await page;
  return { nodes: nodes.map((seen) => new Node(seen)), ...rest };
}

/** Likewise for one thing, which may be missing or hidden. */
export async function oneOf<Seen, Node>(
  Node: new (seen: Seen) => Node,
  found: Promise<Seen | null> | null,
): Promise<Node | null> {
  const seen = await found;
  return seen === null ? null : new Node(seen);
}
