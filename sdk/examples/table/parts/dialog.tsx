import { type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { holdPresses, holds } from '../data/pressing';
import { useStore } from '../data/store';

interface Props {
  title: string;
  /** What is on the button that opens it; the title unless given. */
  button?: ReactNode;
  className?: string;
  label?: string;
  children: (close: () => void) => ReactNode;
}

/** A button and its dialog. The browser keeps the focus inside, closes it on Escape, and hands the focus back. */
export function Dialog({ title, button = title, className, label, children }: Props) {
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const held = useStore(holds) > 0;
  const close = () => dialog.current?.close();
  function show() {
    if (holds.value > 0) return;
    holdPresses();
    flushSync(() => setOpen(true));
    dialog.current?.showModal();
  }
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={label}
        aria-haspopup="dialog"
        aria-disabled={held}
        onClick={show}
      >
        {button}
      </button>
      {open && (
        <dialog ref={dialog} aria-labelledby={id} onClose={() => setOpen(dialog.current?.open ?? false)}>
          <h2 id={id}>{title}</h2>
          {children(close)}
          <button type="button" className="quiet close" aria-label="Close" onClick={close}>
            ×
          </button>
        </dialog>
      )}
    </>
  );
}
