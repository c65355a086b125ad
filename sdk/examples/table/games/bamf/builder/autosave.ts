import { useEffect, useRef, useState } from 'react';
import { useKept } from '../../../data/kept';
import { useUnsaved } from '../../../data/unsaved';
import { violationsOf } from '../../../data/use-action';

const PAUSE_MS = 800;

const without = <Values extends object>(edits: Partial<Values>, sent: Partial<Values>) =>
  Object.fromEntries(
    Object.entries(edits).filter(([key, value]) => sent[key as keyof Values] !== value),
  ) as Partial<Values>;

/**
 * Values that save themselves: a pick after a pause, and what is typed when `flush` is called, as its field is left. Until the
 * server has taken an edit it is kept, and no approval goes ahead without it.
 */
export function useAutosave<Values extends object>(
  key: string,
  saved: Values,
  send: (edits: Partial<Values>) => Promise<unknown>,
) {
  const [edits, keep] = useKept<Partial<Values>>(key, {});
  const [error, setError] = useState<unknown>();
  // What the server has taken shows until the sheet has been read again.
  const basis = JSON.stringify(saved);
  const [taken, setTaken] = useState<{ basis: string; values: Partial<Values> }>({ basis, values: {} });
  if (taken.basis !== basis) setTaken({ basis, values: {} });

  const latest = useRef({ edits, basis, send, keep });
  useEffect(() => {
    latest.current = { edits, basis, send, keep };
  });
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const timer = useRef<ReturnType<typeof setTimeout>>();

  function setEdits(next: Partial<Values>) {
    latest.current.edits = next;
    latest.current.keep(next);
  }
  async function sendEdits() {
    const sent = latest.current;
    const values = sent.edits;
    if (Object.keys(values).length === 0) return;
    try {
      await sent.send(values);
    } catch (refusal) {
      setError(refusal);
      throw refusal;
    }
    setError(undefined);
    setTaken((old) => (old.basis === sent.basis ? { ...old, values: { ...old.values, ...values } } : old));
    setEdits(without(latest.current.edits, values));
  }
  const save = () => (queue.current = queue.current.then(sendEdits, sendEdits));
  const flush = () => void save().catch(() => undefined);
  const type = (edit: Partial<Values>) => setEdits({ ...latest.current.edits, ...edit });

  const unsaved = Object.keys(edits).length > 0;
  useUnsaved(unsaved ? save : null);
  // After a reload, as the tab is left, and as the builder goes: someone else may approve the draft in mid-sentence.
  const [flushLatest] = useState(() => flush);
  useEffect(() => {
    flushLatest();
    document.addEventListener('visibilitychange', flushLatest);
    return () => {
      document.removeEventListener('visibilitychange', flushLatest);
      flushLatest();
    };
  }, [flushLatest]);
  return {
    values: { ...saved, ...taken.values, ...edits },
    unsaved,
    violations: unsaved ? violationsOf(error) : [],
    type,
    pick(edit: Partial<Values>) {
      type(edit);
      clearTimeout(timer.current);
      timer.current = setTimeout(flush, PAUSE_MS);
    },
    flush,
    save,
    /** For edits that no longer apply. */
    forget: (edit = latest.current.edits) => setEdits(without(latest.current.edits, edit)),
  };
}
