import { useEffect, useRef } from 'react';
import { signInWithCode } from '../data/accounts';
import { dropLinkCode } from '../data/address';
import { useAction } from '../data/use-action';
import { Card } from '../parts/card';
import { Refusal } from '../parts/refusal';

/** It signs in at once, unless someone is signed in already `as` themselves: then it asks. */
export function SignInLink({ code, as }: { code: string; as?: string }) {
  const { run, attempt, busy, state, violations } = useAction(() => signInWithCode(code).then(dropLinkCode));
  const atOnce = useRef(as === undefined ? attempt : null);
  useEffect(() => atOnce.current?.(), []);
  return (
    <Card title="A sign-in link">
      {as !== undefined && (
        <p>You are signed in as {as}. The link would sign this tab in as its owner; other tabs stay as they are.</p>
      )}
      <Refusal violations={violations} />
      <div className="buttons">
        <button className="primary" {...state} onClick={run}>
          {busy ? 'Signing in…' : 'Use the link'}
        </button>
        <button onClick={dropLinkCode}>{as === undefined ? 'Cancel' : `Stay as ${as}`}</button>
      </div>
    </Card>
  );
}
