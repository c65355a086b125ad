import type { Action, ActionParameter } from 'bamf-sdk';
import { type ReactNode, useState } from 'react';
import { useSeat } from '../data/seat';
import { useAction } from '../data/use-action';
import { Modal } from '../parts/dialog';
import { Refusal } from '../parts/refusal';
import { ActionForm, type ActionProps } from './action-form';
import { outcome } from './outcome';
import { mayRoll, useOwnDice } from './own-dice';
import { argumentsOf, asShown, isQuestion, perform, revise } from './performing';

interface Props extends ActionProps {
  className?: string;
  /** For a screen reader, where the words on it are not enough. */
  label?: string;
  /** The heading of its dialog; the action's label unless given. */
  title?: string;
  /** What is on the button; the action's label unless given. */
  children?: ReactNode;
  /** For a caller that keeps the dialog itself, so that it outlasts the button. */
  onAsk?: (action: Action) => void;
}

/** Any action, behind a button. One press does it, unless it has a question or a warning. */
export function ActionButton({ className = '', label, children, onAsk, ...props }: Props) {
  const { action, given = {}, quiet, onDone } = props;
  const { client } = useSeat();
  const ownDice = useOwnDice();
  const [asked, setAsked] = useState<Action | null>(null);
  const anyGiven = Object.keys(given).length > 0;
  // Outside a turn, even an only choice is shown first: a button that says "Sell" does not say what.
  const isOpen = (each: ActionParameter) => !(each.key in given) && (isQuestion(each) || !(anyGiven || action.due));
  const asks = (now: Action) =>
    (ownDice && mayRoll(now)) || now.warning !== null || now.refusal !== null || now.parameters.some(isOpen);
  const barred = action.refusal !== null && !anyGiven;

  const { state, run, violations } = useAction(async () => {
    const { id } = action;
    // What is given may bring questions of its own, or take some away.
    const now = anyGiven ? ((await revise(client, { id, chosen: {}, given })) ?? action) : action;
    if (asks(now)) {
      (onAsk ?? setAsked)({ ...now, id });
      return;
    }
    const performed = await perform(client, { actionId: id, arguments: argumentsOf(asShown(now, {}, given)) });
    if (!quiet) outcome.set(performed.entry);
    onDone?.(performed);
  });
  return (
    <>
      <button
        type="button"
        className={barred ? `${className} barred` : className}
        aria-label={label}
        aria-haspopup={asks(action) ? 'dialog' : undefined}
        title={(barred ? action.refusal : anyGiven ? null : action.quote) ?? undefined}
        {...state}
        onClick={run}
      >
        {children ?? action.label}
      </button>
      <Refusal violations={violations} />
      {asked && <ActionDialog {...props} action={asked} onClose={() => setAsked(null)} />}
    </>
  );
}

/** It keeps to the action that it was opened for, whatever its page reads afterwards. */
export function ActionDialog({
  title,
  onClose,
  onDone,
  ...props
}: ActionProps & { title?: string; onClose: () => void }) {
  const { label, actor } = props.action;
  return (
    <Modal title={title ?? label} onClose={onClose}>
      {(close) => (
        <>
          {actor && <p className="muted actor">{actor.name}</p>}
          <ActionForm
            {...props}
            pinned
            onDone={(performed) => {
              close();
              onDone?.(performed);
            }}
          />
        </>
      )}
    </Modal>
  );
}
