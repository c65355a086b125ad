import { hrefOf, place } from '../data/address';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { DiceCheck } from './dice-check';
import { Finds, Stretch } from './entries';
import { Entry } from './entry';
import { Finder, isSearching } from './finder';
import { JournalPage } from './journal-page';
import { Sessions, useSessions } from './play-sessions';
import { Roller } from './roller';

export function Journal() {
  const sessions = useSessions();
  const here = useStore(place);
  return (
    <JournalPage>
      <Roller />
      <Finder sessions={sessions ?? []} />
      {isSearching(here) ? sessions && <Finds sessions={sessions} /> : <Stretch />}
    </JournalPage>
  );
}

export const FairDice = () => (
  <JournalPage>
    <DiceCheck />
    <Sessions />
  </JournalPage>
);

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
