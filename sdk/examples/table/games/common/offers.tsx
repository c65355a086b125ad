// The parts of a sheet that can be pressed. Each opens one of the server's actions, if the viewer has it.
import type { Action } from 'bamf-sdk';
import { createContext, type ReactNode, useContext } from 'react';
import { ActionButton } from '../../actions/action-button';

/** The actions that a sheet was given. */
export const Offered = createContext<readonly Action[]>([]);

export interface Offer {
  /** The key of an action; or several, such as one for fights and one for between them. */
  does: string | readonly string[];
  /** The choices that pressing it makes, by the keys of their parameters. */
  given?: Record<string, string>;
  /** Flags to leave off, without asking. */
  without?: readonly string[];
  /** The heading of its dialog; the action's label unless given. */
  title?: string;
}

export const choicesOf = (action: Action | undefined, parameter: string) =>
  action?.parameters.find(({ key }) => key === parameter)?.choices ?? [];

/** Finds an action, if the server offers it with those choices. */
export function useOffered(): (offer: Offer) => Action | undefined {
  const actions = useContext(Offered);
  return ({ does, given = {} }) =>
    actions.find(
      (action) =>
        [does].flat().includes(action.key) &&
        Object.entries(given).every(([key, wanted]) => choicesOf(action, key).some(({ value }) => value === wanted)),
    );
}

function useButton(offer: Offer) {
  const action = useOffered()(offer);
  if (!action) return null;
  const { given = {}, without = [], title } = offer;
  const off = action.parameters.filter(({ key }) => without.includes(key)).map(({ key }) => [key, 'false'] as const);
  const chosen = [...Object.entries(given), ...off].map(([key, value]): [string, string[]] => [key, [value]]);
  return { action, given: Object.fromEntries(chosen), ...(title && { title }) };
}

/** Something that is always shown, and can be pressed by one who has the action. */
export function Tap({ className, children, ...offer }: Offer & { className: string; children: ReactNode }) {
  const button = useButton(offer);
  if (!button) return <div className={className}>{children}</div>;
  return (
    <ActionButton {...button} className={`tap ${className}`}>
      {children}
    </ActionButton>
  );
}

interface DeedProps extends Offer {
  /** Tells a screen reader which row it is in, as a `title` also does. */
  of?: string;
  className?: string;
  children: string;
}

/** A button, or nothing. */
export function Deed({ of, className = 'deed', children, ...offer }: DeedProps) {
  const button = useButton(offer);
  return (
    button && (
      <ActionButton {...button} className={className} label={offer.title ?? (of ? `${children} ${of}` : children)}>
        {children}
      </ActionButton>
    )
  );
}
