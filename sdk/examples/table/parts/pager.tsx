import { go, type Place, place } from '../data/address';
import { useStore } from '../data/store';

/** A page's own names in the address that say which stretch of a list it shows. */
export const STRETCH = ['before', 'after', 'entry'];

/** Goes to another stretch of a long list. Only one is open at a time, so news costs the same however far back it is. */
export function Pager({ to, children }: { to: Place | false; children: string }) {
  const here = useStore(place);
  const unpaged = Object.fromEntries(Object.entries(here).filter(([name]) => !STRETCH.includes(name)));
  return (
    to && (
      <button type="button" className="stretch" onClick={() => go({ ...unpaged, ...to })}>
        {children}
      </button>
    )
  );
}

interface Cursors {
  hasPreviousPage: boolean;
  hasNextPage: boolean;
  startCursor: string | null;
  endCursor: string | null;
}

// For a list that the server gives oldest first, and that opens at its end.
export const stretchOf = ({ before, after }: Place, size: number) =>
  after === undefined ? { last: size, before } : { first: size, after };
export const earlier = ({ hasPreviousPage, startCursor }: Cursors): Place | false =>
  hasPreviousPage && startCursor !== null && { before: startCursor };
export const later = ({ hasNextPage, endCursor }: Cursors): Place | false =>
  hasNextPage && endCursor !== null && { after: endCursor };
/** It is offered even where the stretch cannot be read, as after a restored backup. */
export const newest = (here: Place): Place | false => STRETCH.some((name) => name in here) && {};
