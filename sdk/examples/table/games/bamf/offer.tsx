import type { Action } from 'bamf-sdk';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions/action-button';

/** The actions that are offered, and one of them by its key, with some choices made. */
interface Wanted {
  actions: readonly Action[];
  of: string;
  given?: Record<string, string>;
}

export const choicesOf = (action: Action | undefined, parameter: string) =>
  action?.parameters.find(({ key }) => key === parameter)?.choices ?? [];

/** Only if the server offers it with those choices. */
export function offered({ actions, of, given = {} }: Wanted): Action | undefined {
  const action = actions.find(({ key }) => key === of);
  const takes = ([key, value]: [string, string]) => choicesOf(action, key).some((choice) => choice.value === value);
  return Object.entries(given).every(takes) ? action : undefined;
}

interface Props extends Wanted {
  /** Names what it is done to, for its dialog, and for a screen reader if the button is a mere verb. */
  title?: string;
  /** Flags to leave off, without asking. */
  without?: string[];
  className?: string;
  children: ReactNode;
}

/** A button for an action, or nothing if it is not offered. */
export function Offer({ title, without = [], className = 'small', children, ...wanted }: Props) {
  const action = offered(wanted);
  if (!action) return null;
  const off = action.parameters.filter(({ key }) => without.includes(key)).map(({ key }) => [key, 'false'] as const);
  const given = Object.fromEntries(
    [...Object.entries(wanted.given ?? {}), ...off].map(([key, value]) => [key, [value]]),
  );
  return (
    <ActionButton
      action={action}
      given={given}
      className={className}
      {...(title && { title })}
      {...(title && typeof children === 'string' && { label: title })}
    >
      {children}
    </ActionButton>
  );
}
