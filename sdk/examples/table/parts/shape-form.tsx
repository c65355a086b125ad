import { VersionConflictError } from 'bamf-sdk';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useKept } from '../data/kept';
import { Action } from './action';
import { Confirm } from './confirm';
import { Form } from './form';
import type { Draft, Shapes } from './shape';
import { ShapeFields } from './shape-fields';
import { changesOf, clashesOf, draftOf, inputOf, same, withChanges } from './shape-values';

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
  children?: ReactNode | ((draft: Draft, change: (draft: Draft) => void) => ReactNode);
}

const OVERTAKEN = 'Someone else has just changed this, so nothing was saved. What you typed is still here.';

/**
 * A described form. It keeps what is typed until that is saved. Untouched fields follow `saved`, and if a touched one is
 * changed by someone else, it asks whose version is to stand.
 */
export function ShapeForm<Input = Draft>({ id, shapes, saved, whole, submit, onSubmit, children }: Props<Input>) {
  const before = draftOf(shapes, saved);
  // `was` has what the touched fields held when they were first touched.
  const [{ typed, was }, keep, drop] = useKept<{ typed: Draft; was: Draft }>(id, { typed: {}, was: {} });
  const draft = withChanges(shapes, before, typed);
  const theirs = changesOf(shapes, { ...before, ...was }, before);
  const clashes = clashesOf(shapes, typed, theirs);

  const frame = useRef<HTMLDivElement>(null);
  // Where the focus is to go: a long form's refusal may be far from its button, and an answered question is gone.
  const [landing, land] = useState<{ on: string } | null>(null);
  useEffect(() => {
    if (landing) frame.current?.querySelector<HTMLElement>(landing.on)?.focus();
  }, [landing]);

  function change(now: Draft, seen = was) {
    const changes = changesOf(shapes, before, now);
    const origins = { ...before, ...seen };
    keep({ typed: changes, was: Object.fromEntries(Object.keys(changes).map((key) => [key, origins[key]])) });
  }
  function settle(on: Draft) {
    change(on, {});
    land({ on: 'form > .primary' });
  }
  async function send() {
    if (clashes.length > 0) throw new Error('First choose whose version is to stand.');
    try {
      await onSubmit(inputOf<Input>(shapes, draft, saved && !whole ? before : undefined));
    } catch (error) {
      land({ on: '[aria-invalid=true]' });
      throw error instanceof VersionConflictError ? new Error(OVERTAKEN) : error;
    }
    drop();
  }
  return (
    <div ref={frame}>
      <Form submit={submit} onSubmit={send}>
        <ShapeFields shapes={shapes} value={draft} onChange={change} />
        {typeof children === 'function' ? children(draft, change) : children}
        {clashes.length > 0 && (
          <div className="advice clash" role="status">
            {clashes.map(({ shape, value }) => (
              <div key={shape.label}>
                <b>Someone else has changed “{shape.label}” meanwhile.</b>
                {typeof value === 'string' && shape.kind !== 'choice' && <blockquote>{value}</blockquote>}
              </div>
            ))}
            <div className="buttons">
              <Action act={() => settle(draft)}>Keep mine</Action>
              <Action act={() => settle(withChanges(shapes, draft, theirs))}>Take theirs</Action>
            </div>
          </div>
        )}
      </Form>
      {!same(draft, before) && (
        <div className="hint unsaved">
          Not saved yet.
          <Confirm
            className="quiet small"
            title="Discard your changes?"
            verb="Discard changes"
            act={() => settle(before)}
          >
            What you have typed here since it was last saved will be gone.
          </Confirm>
        </div>
      )}
    </div>
  );
}
