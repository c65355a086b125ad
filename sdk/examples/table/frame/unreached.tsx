import type { Reading } from '../data/reading';
import { Unread } from '../parts/refusal';

/** Stands in for a whole page: while it loads, or with a way on if it cannot. */
export const Unreached = ({ reading }: { reading: Reading<unknown> }) => (
  <>
    <Unread reading={reading} />
    {reading.error !== undefined && (
      <p className="buttons">
        <button onClick={() => location.reload()}>Try again</button>
        <a href="#">Your campaigns</a>
      </p>
    )}
  </>
);
