import type { Action } from 'bamf-sdk';
import type { Performed } from '../generated/documents';
import { ActionButton } from './action-button';

interface Props {
  actions: readonly Action[];
  onDone?: ((performed: Performed) => void) | undefined;
}

/** Actions under their headings, in the server's order. */
export const ActionList = ({ actions, onDone }: Props) =>
  [...new Set(actions.map(({ group }) => group))].map((group) => (
    <section key={group} aria-label={group}>
      <h3>{group}</h3>
      <div className="buttons">
        {actions
          .filter((action) => action.group === group)
          .map((action) => (
            <ActionButton key={action.id} action={action} onDone={onDone} />
          ))}
      </div>
    </section>
  ));
