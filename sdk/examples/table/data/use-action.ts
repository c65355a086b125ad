import { BamfError, ConnectionError, RollVerificationError, type Violation } from 'bamf-sdk';
import { useState } from 'react';
import { holdPresses, holds } from './pressing';
import { useStore } from './store';

const NO_ANSWER = 'The server did not answer. Press again once it is back: if this went through, it is not done twice.';

/** The server begins some messages with the path of the field, which means nothing to a player. */
function withoutPath(violation: Violation): Violation {
  const { field, message } = violation;
  if (field === null) return violation;
  if (message.startsWith(`${field} `)) return { ...violation, message: `This${message.slice(field.length)}` };
  if (!message.startsWith(`${field}: `)) return violation;
  const rest = message.slice(field.length + 2);
  return { ...violation, message: rest.charAt(0).toUpperCase() + rest.slice(1) };
}

/** In the server's own words, where it gave any. */
export function violationsOf(error: unknown): readonly Violation[] {
  if (error === undefined) return [];
  if (error instanceof BamfError) return error.violations.map(withoutPath);
  if (error instanceof RollVerificationError) return error.problems.map((message) => ({ field: null, message }));
  if (error instanceof ConnectionError) return [{ field: null, message: NO_ANSWER }];
  return [{ field: null, message: error instanceof Error ? error.message : 'Something went wrong.' }];
}

/** Something that a person does, and why it was last refused. Every press that changes anything goes through here. */
export function useAction(act: () => unknown) {
  const [{ busy, error }, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const held = useStore(holds) > 0;
  async function attempt(): Promise<void> {
    setState({ busy: true });
    try {
      await act();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
  }
  return {
    busy,
    violations: violationsOf(error),
    /** For its button. It is never `disabled`, which would drop the focus. */
    state: { 'aria-disabled': held, 'aria-busy': busy },
    run: (): void => {
      if (holds.value === 0) holdPresses(attempt());
    },
    /** Without a press. */
    attempt: () => void attempt(),
    dismiss: () => setState({ busy }),
  };
}
