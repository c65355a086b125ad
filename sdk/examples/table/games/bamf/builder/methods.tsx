import { useState } from 'react';
import { useAction } from '../../../data/use-action';
import { Modal } from '../../../parts/dialog';
import { Form } from '../../../parts/form';
import { Refusal } from '../../../parts/refusal';

export interface Method {
  name: string;
  about: string;
  chosen: boolean;
  /** What taking it would cost, if it cannot be taken back. */
  warning: string | false;
  take: () => unknown;
}

/** The ways to do one step, each explained. */
export const Methods = ({ label, methods }: { label: string; methods: Method[] }) => (
  <div className="methods" role="group" aria-label={label}>
    {methods.map((method) => (
      <Way key={method.name} {...method} />
    ))}
  </div>
);

function Way({ name, about, chosen, warning, take }: Method) {
  const [asked, setAsked] = useState<string | null>(null);
  const { state, run, violations } = useAction(() => chosen || (warning ? setAsked(warning) : take()));
  return (
    <>
      <button type="button" aria-pressed={chosen} {...state} onClick={run}>
        <b>{name}</b> <small>{about}</small>
      </button>
      <Refusal violations={violations} />
      {asked !== null && (
        <Modal title={`${name}?`} onClose={() => setAsked(null)}>
          {(close) => (
            <Form submit={name} onSubmit={() => Promise.resolve(take()).then(close)}>
              <p>{asked}</p>
            </Form>
          )}
        </Modal>
      )}
    </>
  );
}
