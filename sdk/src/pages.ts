import { asyncIterable } from './async-iterable.ts';
import { NotFoundError } from './errors.ts';
import type { PageInfo } from './generated/types.ts';

export interface Page {
  nodes: unknown[];
  pageInfo: PageInfo;
}

export interface PageArguments {
  after?: string | null | undefined;
  last?: number | null | undefined;
  before?: string | null | undefined;
}

/** `await` it for one page, or `for await` over the nodes of that page and of all that follow. */
export type Pages<Result extends Page | null> = Promise<Result> & AsyncIterable<NonNullable<Result>['nodes'][number]>;

/** With `last` or `before` the walk goes backwards, and so gives the newest first. */
export function pages<Result extends Page | null>(
  given: PageArguments,
  load: (cursor: PageArguments) => Promise<Result>,
): Pages<Result> {
  const backwards = given.last != null || given.before != null;
  const first = load({});
  return asyncIterable(first, async function* () {
    for (let page = await first; ;) {
      if (!page) throw new NotFoundError('There is no such list, or you may not see it.');
      const { hasNextPage, endCursor, hasPreviousPage, startCursor } = page.pageInfo;
      yield* backwards ? [...page.nodes].reverse() : page.nodes;
      if (!(backwards ? hasPreviousPage : hasNextPage)) return;
      page = await load(backwards ? { before: startCursor } : { after: endCursor });
    }
  });
}
