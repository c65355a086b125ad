import { hrefOf, place } from '../data/address';
import { useStore } from '../data/store';

export interface PageTab {
  /** In the address. */
  key: string;
  name: string;
  /** How many things there want attention. */
  waiting?: number;
}

/** The one that the address names as `tab`, or else the first. */
export function useTab<Tab extends PageTab>(tabs: readonly [Tab, ...Tab[]]): Tab {
  const { tab } = useStore(place);
  return tabs.find((each) => each.key === tab) ?? tabs[0];
}

/** Links to the parts of a page. Each leaves behind whatever else the page had put in the address. */
export function Tabs({ label, tabs, current }: { label: string; tabs: readonly PageTab[]; current: PageTab }) {
  const { campaign, view, character } = useStore(place);
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map(({ key, name, waiting = 0 }) => (
        <a
          key={key}
          href={hrefOf({ campaign, view, character, tab: key })}
          aria-current={key === current.key && 'page'}
        >
          {name}
          <Badge count={waiting} />
        </a>
      ))}
    </nav>
  );
}

export const Badge = ({ count }: { count: number }) =>
  count > 0 && (
    <span className="badge" role="img" aria-label={`${count} waiting`}>
      {count}
    </span>
  );
