import type { ReactNode } from 'react';
import { hrefOf, place } from '../data/address';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { Heading } from '../parts/card';
import { SessionButton, sessionText } from './play-sessions';

const PAGES = { journal: 'Entries', ledger: 'Ledger', dice: 'Fair dice' };

/** What the journal's pages have in common. */
export function JournalPage({ children }: { children: ReactNode }) {
  const { campaign, campaignId } = useSeat();
  const here = useStore(place);
  return (
    <div className="reading journal">
      <Heading title="Journal" about={sessionText(campaign.livePlaySession)}>
        <SessionButton />
      </Heading>
      <nav className="tabs" aria-label="Parts of the journal">
        {Object.entries(PAGES).map(([view, name]) => (
          <a key={view} href={hrefOf({ campaign: campaignId, view })} aria-current={view === here['view'] && 'page'}>
            {name}
          </a>
        ))}
      </nav>
      {children}
    </div>
  );
}
