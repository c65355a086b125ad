// The parts of a page that lists records, opens one, and puts it away.
import type { ReactNode } from 'react';
import { amend, hrefOf, type Place, place } from '../data/address';
import type { Reading } from '../data/reading';
import { useStore } from '../data/store';
import { within } from '../data/within';
import { Unread } from './refusal';
import { matches, Search } from './search';

export interface Shelved {
  name: string;
  to: Place;
  about?: string;
  tag?: string | false;
}

export const Tiles = ({ items }: { items: readonly Shelved[] }) => (
  <ul className="shelf">
    {items.map(({ name, to, about, tag }) => (
      <li key={hrefOf(to)}>
        <a className="card tile" href={hrefOf(to)}>
          <b>{name}</b> {about && <span className="muted">{about}</span>} {tag && <span className="tag">{tag}</span>}
        </a>
      </li>
    ))}
  </ul>
);

interface Props<Item> {
  /** In the plural. */
  noun: string;
  reading: Reading<readonly Item[]>;
  show: (item: Item) => Shelved;
  /** What to do about having none. */
  empty: string;
  /** Buttons beside the search. */
  children?: ReactNode;
}

/** A list that narrows as a search is typed. */
export function Shelf<Item>({ noun, reading, show, empty, children }: Props<Item>) {
  const { q = '', archived } = useStore(place);
  const found = reading.value
    ?.map(show)
    .filter(({ name, about = '', tag }) => matches(`${name} ${about} ${tag || ''}`, q));
  const none = archived ? `There are no archived ${noun}.` : empty;
  return (
    <>
      <div className="buttons shelf-bar">
        <Search label={`Search the ${noun}`} value={q} onChange={(typed) => amend({ q: typed || undefined })} />
        {children}
      </div>
      {found ? <Tiles items={found} /> : <Unread reading={reading} />}
      {found?.length === 0 && <p className="empty">{q ? `Nothing here has “${q}”.` : none}</p>}
    </>
  );
}

/** A link that looks like a button, to an address in the open page. */
export const Step = ({ to, primary, children }: { to: Place; primary?: boolean; children: ReactNode }) => (
  <a className={primary ? 'step-link primary' : 'step-link'} href={hrefOf(within(to))}>
    {children}
  </a>
);

export const Back = ({ to = {}, children }: { to?: Place; children: ReactNode }) => (
  <a className="back-link" href={hrefOf(within(to))}>
    <span aria-hidden="true">←</span> {children}
  </a>
);

export function ArchiveSwitch() {
  return useStore(place).archived ? <Step to={{}}>Those in use</Step> : <Step to={{ archived: 'yes' }}>Archived</Step>;
}
