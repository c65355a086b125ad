import type { ReactNode } from 'react';
import { Dialog } from './dialog';
import { Form } from './form';

interface Props {
  /** The question, such as "Remove Pat?". */
  title: string;
  /** On the button that asks, and on the one that answers yes. */
  verb: string;
  act: () => unknown;
  className?: string;
  label?: string;
  /** What will follow. */
  children: ReactNode;
}

/** For an act that is hard to take back. */
export const Confirm = ({ verb, act, children, ...dialog }: Props) => (
  <Dialog button={verb} {...dialog}>
    {(close) => (
      <Form
        submit={verb}
        onSubmit={async () => {
          await act();
          close();
        }}
      >
        <p>{children}</p>
      </Form>
    )}
  </Dialog>
);
