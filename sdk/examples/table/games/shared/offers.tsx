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
}

function useOffer({ does, given = {} }: Offer) {
  const choices = Object.entries(given);
  const action = useContext(Offered).find(
    ({ key, parameters }) =>
      [does].flat().includes(key) &&
      choices.every(([name, wanted]) =>
        parameters.some((each) => each.key === name && each.choices?.some(({ value }) => value === wanted)),
      ),
  );
  return action && { action, given: Object.fromEntries(choices.map(([name, value]) => [name, [value]])) };
}

/** Something that is always shown, and can be pressed by one who has the action. */
export function Tap({ className, children, ...wanted }: Offer & { className: string; children: ReactNode }) {
  const offer = useOffer(wanted);
  if (!offer) return <div className={className}>{children}</div>;
  return (
    <ActionButton {...offer} className={`tap ${className}`}>
      {children}
    </ActionButton>
  );
}

/** A button, or nothing. `of` tells a screen reader which row it is in. */
export function Deed({ of, children, ...wanted }: Offer & { of?: string; children: string }) {
  const offer = useOffer(wanted);
  if (!offer) return null;
  return (
    <ActionButton {...offer} className="deed" label={of ? `${children} ${of}` : children}>
      {children}
    </ActionButton>
  );
}
