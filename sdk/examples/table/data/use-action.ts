import { BamfError, ConnectionError, RollVerificationError, type Violation } from 'bamf-sdk';
import { useState } from 'react';

const NO_ANSWER = 'The server did not answer. Once it is back, look in the journal before you try again.';

/** In the server's own words, where it gave any. */
export function violationsOf(error: unknown): readonly Violation[] {
  if (error === undefined) return [];
  if (error instanceof BamfError) return error.violations;
  if (error instanceof RollVerificationError) return error.problems.map((message) => ({ field: null, message }));
  if (error instanceof ConnectionError) return [{ field: null, message: NO_ANSWER }];
  return [{ field: null, message: error instanceof Error ? error.message : 'Something went wrong.' }];
}

/** Something that a person does, one at a time, and why it was last refused. */
export function useAction(act: () => unknown) {
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  async function run(): Promise<void> {
    if (busy) return;
    setState({ busy: true });
    try {
      await act();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
  }
  return { busy, violations: violationsOf(error), run: () => void run(), dismiss: () => setState({ busy }) };
}
