import { useEffect, useRef, useState } from 'react';
import { hrefOf } from '../data/address';
import { useSeat } from '../data/seat';
import { Badge } from '../parts/tabs';
import type { Tab } from '../views';
import { Icon } from './icon';

/** How many tabs a phone has room for, beside "More". */
const IN_REACH = 4;

/** In the header of a wide screen, and at the foot of a narrow one. */
export function Navigation({ tabs, current }: { tabs: readonly Tab[]; current: string }) {
  const seat = useSeat();
  const [open, setOpen] = useState(false);
  const more = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const close = ({ target }: Event) => more.current?.contains(target as Node) || setOpen(false);
    addEventListener('click', close);
    return () => removeEventListener('click', close);
  }, []);

  const rest = tabs.slice(IN_REACH);
  const waitingIn = (some: readonly Tab[]) => some.reduce((sum, tab) => sum + (tab.waiting?.(seat) ?? 0), 0);
  const link = (tab: Tab) => (
    <a
      key={tab.view}
      href={hrefOf({ campaign: seat.campaignId, view: tab.view })}
      aria-current={tab.view === current && 'page'}
    >
      <Icon name={tab.icon} />
      {tab.name}
      <Badge count={waitingIn([tab])} />
    </a>
  );
  return (
    <nav
      className="pages"
      aria-label="Campaign"
      onKeyDown={({ key }) => {
        if (key !== 'Escape' || !open) return;
        setOpen(false);
        more.current?.focus();
      }}
    >
      {tabs.slice(0, IN_REACH).map(link)}
      {rest.length > 0 && (
        <>
          <button
            ref={more}
            aria-expanded={open}
            aria-current={rest.some((tab) => tab.view === current)}
            onClick={() => setOpen(!open)}
          >
            <Icon name="more" />
            More
            <Badge count={waitingIn(rest)} />
          </button>
          <div>{rest.map(link)}</div>
        </>
      )}
    </nav>
  );
}
