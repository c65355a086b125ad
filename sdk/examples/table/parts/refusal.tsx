import type { Violation } from 'bamf-sdk';
import type { Reading } from '../data/reading';
import { violationsOf } from '../data/use-action';

export function Refusal({ violations, id }: { violations: readonly Violation[]; id?: string }) {
  if (violations.length === 0) return null;
  return (
    <div className="refusal" role="alert" id={id}>
      {violations.map(({ message }, index) => (
        <p key={index}>{message}</p>
      ))}
    </div>
  );
}

/** Stands in for what has not been read: yet, or because it was refused, or because it is not there. */
export function Unread({ reading: { value, error } }: { reading: Reading<unknown> }) {
  if (error !== undefined) return <Refusal violations={violationsOf(error)} />;
  return <p className="empty">{value === undefined ? 'Loading…' : 'This is gone, or is not yours to see.'}</p>;
}
