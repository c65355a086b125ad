import { hrefOf, place } from '../data/address';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { Ledger } from '../ledger/ledger';
import { Heading } from '../parts/card';
import { Tabs, useTab } from '../parts/tabs';
import { DiceCheck } from './dice-check';
import { Finds, Stretch } from './entries';
import { Entry } from './entry';
import { Finder, isSearching } from './finder';
import { SessionButton, Sessions, sessionText, useSessions } from './play-sessions';
import { Roller } from './roller';

function Entries() {
  const sessions = useSessions();
  const here = useStore(place);
  return (
    <>
      <Roller />
      <Finder sessions={sessions ?? []} />
      {isSearching(here) ? sessions && <Finds sessions={sessions} /> : <Stretch />}
    </>
  );
}

const FairDice = () => (
  <>
    <DiceCheck />
    <Sessions />
  </>
);

const TABS = [
  { key: 'entries', name: 'Entries', Part: Entries },
  { key: 'ledger', name: 'Ledger', Part: Ledger },
  { key: 'dice', name: 'Fair dice', Part: FairDice },
] as const;

export function Journal() {
  const { campaign } = useSeat();
  const current = useTab<(typeof TABS)[number]>(TABS);
  return (
    <div className="reading journal">
      <Heading title="Journal" about={sessionText(campaign.livePlaySession)}>
        <SessionButton />
      </Heading>
      <Tabs label="Parts of the journal" tabs={TABS} current={current} />
      <current.Part />
    </div>
  );
}

export function JournalRail() {
  const { campaignId } = useSeat();
  return (
    <aside className="rail" aria-label="Latest in the journal">
      <h2>Journal</h2>
      <div role="log">
        <LatestEntries count={12} />
      </div>
      <a href={hrefOf({ campaign: campaignId, view: 'journal' })}>Everything that has happened</a>
    </aside>
  );
}

/** For a screen that has no room for the rail. */
export const Latest = () => (
  <div className="card latest" role="log" aria-label="Latest in the journal">
    <LatestEntries count={3} />
  </div>
);

function LatestEntries({ count }: { count: number }) {
  const { nodes } = useSeat().campaign.journal;
  return nodes
    .slice(-count)
    .map((entry) => <Entry key={entry.id} entry={entry} />)
    .reverse();
}
