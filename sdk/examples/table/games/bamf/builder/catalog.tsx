import { type ReactNode, useState } from 'react';
import { Action } from '../../../parts/action';
import { Dialog } from '../../../parts/dialog';
import { matches, Search } from '../../../parts/search';
import { Left } from './step';

export interface Entry {
  key: string;
  name: string;
  /** Its kind and its price. */
  terms: string;
  about?: string;
  add: () => Promise<unknown>;
  /** Only for one that is on the sheet. */
  remove?: (() => Promise<unknown>) | undefined;
}

interface Props {
  title: string;
  left: string;
  entries: Entry[];
  /** Fields that go with whatever is added. */
  children?: ReactNode;
}

/** One of the campaign's lists, to search and to take from. It stays open, and in its order, while things are taken. */
export const Catalog = (props: Props) => (
  <Dialog title={props.title}>{(close) => <Entries {...props} close={close} />}</Dialog>
);

function Entries({ left, entries, children, close }: Props & { close: () => void }) {
  const [search, setSearch] = useState('');
  const found = entries.filter(({ name, terms, about = '' }) => matches(`${name} ${terms} ${about}`, search));
  return (
    <div className="catalog">
      <div className="sought">
        <Search label="Search" value={search} onChange={setSearch} />
        {children}
      </div>
      <ul className="rows">
        {found.length === 0 && <li className="muted">Nothing in the list matches.</li>}
        {found.map(({ key, name, terms, about, add, remove }) => (
          <li key={key}>
            <span>
              <b>{name}</b> <small>{terms}</small>
              {about && <p>{about}</p>}
            </span>
            <Action
              className={remove ? 'small chosen' : 'small'}
              label={`${remove ? 'Remove' : 'Add'} ${name}`}
              act={remove ?? add}
            >
              {remove ? 'Remove' : 'Add'}
            </Action>
          </li>
        ))}
      </ul>
      <footer>
        <Left>{left}</Left>
        <button type="button" className="primary" onClick={close}>
          Done
        </button>
      </footer>
    </div>
  );
}
