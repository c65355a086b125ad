import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { holdPresses, holds } from '../data/pressing';
import { useStore } from '../data/store';

interface Content {
  title: string;
  children: (close: () => void) => ReactNode;
}

interface Props extends Content {
  /** What is on the button that opens it; the title unless given. */
  button?: ReactNode;
  className?: string;
  label?: string;
}

/** A button and its dialog. */
export function Dialog({ title, button = title, className, label, children }: Props) {
  const [open, setOpen] = useState(false);
  const held = useStore(holds) > 0;
  function show() {
    if (holds.value > 0) return;
    holdPresses();
    setOpen(true);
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
        <Modal title={title} onClose={() => setOpen(false)}>
          {children}
        </Modal>
      )}
    </>
  );
}

/** Open for as long as it is rendered. The browser keeps the focus inside, closes it on Escape, and hands the focus back. */
export function Modal({ title, onClose, children }: Content & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={({ target }) => target === dialog.current && onClose()}>
      <h2 id={id}>{title}</h2>
      {children(close)}
      <button type="button" className="quiet close" aria-label="Close" onClick={close}>
        ×
      </button>
    </dialog>
  );
}
