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

/** A button that asks the server, with any refusal beside it. */
export function Action({ act, className, label, children }: Props) {
  const { state, run, violations } = useAction(act);
  return (
    <>
      <button type="button" className={className} aria-label={label} {...state} onClick={run}>
        {children}
      </button>
      <Refusal violations={violations} />
    </>
  );
}
