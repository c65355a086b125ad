import type { ReactNode } from 'react';
import { useKept } from '../data/kept';
import { Action } from './action';
import { Form } from './form';
import type { Draft, Shapes } from './shape';
import { ShapeFields } from './shape-fields';
import { changesOf, draftOf, inputOf, same, withChanges } from './shape-values';

interface Props<Input> {
  /** Names the record, for keeping what is typed. */
  id: string;
  shapes: Shapes;
  /** What it opens with. Without it, the record is new. */
  saved?: object | undefined;
  /** Sends all that is filled in, and not only what has changed. */
  whole?: boolean;
  submit: string;
  onSubmit: (input: Input) => unknown;
  children?: ReactNode;
}

/** A described form. It keeps what is typed until that is saved, and fields that are untouched follow `saved`. */
export function ShapeForm<Input = Draft>({ id, shapes, saved, whole, submit, onSubmit, children }: Props<Input>) {
  const before = draftOf(shapes, saved);
  const [typed, keep, drop] = useKept<Draft>(id, {});
  const draft = withChanges(shapes, before, typed);
  async function send() {
    await onSubmit(inputOf<Input>(shapes, draft, saved && !whole ? before : undefined));
    drop();
  }
  return (
    <Form submit={submit} onSubmit={send}>
      <ShapeFields shapes={shapes} value={draft} onChange={(now) => keep(changesOf(shapes, before, now))} />
      {children}
      {!same(draft, before) && (
        <p className="hint unsaved">
          Not saved yet.
          <Action className="quiet small" act={drop}>
            Discard changes
          </Action>
        </p>
      )}
    </Form>
  );
}
