import { type ReactNode, useEffect, useRef, useState } from 'react';
import { SharedLink } from './shared-link';

export function ShownOnce({ label, secret, children }: { label: string; secret: string; children: ReactNode }) {
  const self = useRef<HTMLDivElement>(null);
  useEffect(() => self.current?.querySelector('input')?.focus(), []);
  return (
    <div className="form" ref={self}>
      <p>{children}</p>
      <SharedLink label={label} link={secret} />
      <p className="advice">Copy it now. It is shown only this once, and the server cannot show it again.</p>
    </div>
  );
}

interface Props {
  /** What the secret is called, and what to do with it. */
  label: string;
  use: string;
  children: (show: (secret: string) => void) => ReactNode;
}

/** A form that gives way to the secret that it made. */
export function MakesSecret({ label, use, children }: Props) {
  const [secret, show] = useState<string | null>(null);
  if (secret === null) return children(show);
  return (
    <ShownOnce label={label} secret={secret}>
      {use}
    </ShownOnce>
  );
}
