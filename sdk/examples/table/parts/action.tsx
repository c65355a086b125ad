import type { ReactNode } from 'react';
import { useAction } from '../data/use-action';
import { Refusal } from './refusal';

interface Props {
  act: () => unknown;
  className?: string;
  /** For a screen reader, where the words on it are not enough. */
  label?: string;
  children: ReactNode;
}

/** A button that asks the server, with any refusal beside it. While busy it is not `disabled`, which would drop the focus. */
export function Action({ act, className, label, children }: Props) {
  const { busy, run, violations } = useAction(act);
  return (
    <>
      <button type="button" className={className} aria-label={label} aria-disabled={busy} onClick={run}>
        {children}
      </button>
      <Refusal violations={violations} />
    </>
  );
}
