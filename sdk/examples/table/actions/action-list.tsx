import type { Action } from 'bamf-sdk';
import { useState } from 'react';
import { matches, Search } from '../parts/search';
import { ActionButton, ActionDialog } from './action-button';
import type { ActionProps } from './action-form';
import type { Chosen } from './performing';

interface Props extends Omit<ActionProps, 'action' | 'given'> {
  actions: readonly Action[];
  /** What is chosen already for each. */
  givenTo?: (action: Action) => Chosen | undefined;
  searchable?: boolean;
}

/** Actions under their headings, in the server's order. One that is barred is faint, and says why when it is pressed. */
export function ActionList({ actions, givenTo, searchable = false, ...props }: Props) {
  const [search, setSearch] = useState('');
  const [asked, setAsked] = useState<Action | null>(null);
  const found = actions.filter(({ label, group, text }) => matches(`${label} ${group} ${text}`, search));
  const headed = actions.some(({ group }) => group !== actions[0]?.group);
  return (
    <div className="action-list">
      {searchable && <Search label="Find an action" value={search} onChange={setSearch} />}
      {search !== '' && found.length === 0 && <p className="muted">No action is called that.</p>}
      {[...new Set(found.map(({ group }) => group))].map((group) => (
        <div role="group" key={group} aria-label={group}>
          {headed && <h3>{group}</h3>}
          <div className="buttons">
            {found
              .filter((action) => action.group === group)
              .map((action) => (
                <ActionButton
                  key={`${action.actor?.id ?? ''} ${action.key}`}
                  {...props}
                  action={action}
                  given={givenTo?.(action)}
                  onAsk={setAsked}
                />
              ))}
          </div>
        </div>
      ))}
      {asked && <ActionDialog {...props} action={asked} given={givenTo?.(asked)} onClose={() => setAsked(null)} />}
    </div>
  );
}
