import type { ReactNode } from 'react';
import { Dialog } from '../parts/dialog';
import { ActionForm, type ActionProps } from './action-form';

interface Props extends ActionProps {
  className?: string;
  /** What is on the button; the action's label unless given. */
  children?: ReactNode;
}

/** Any action, behind a button. */
export const ActionButton = ({ action, given, onDone, className = '', children }: Props) => (
  <Dialog title={action.label} button={children ?? action.label} className={className}>
    {(close) => (
      <ActionForm
        action={action}
        given={given}
        onDone={(performed) => {
          close();
          onDone?.(performed);
        }}
      />
    )}
  </Dialog>
);
