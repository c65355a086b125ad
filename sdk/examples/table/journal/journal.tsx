import { useState } from 'react';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { Heading } from '../parts/card';
import { TextField } from '../parts/fields';
import { Form } from '../parts/form';
import { Unread } from '../parts/refusal';
import { DiceCheck } from './dice-check';
import { Entry } from './entry';

export function Journal() {
  const { client, campaign, campaignId } = useSeat();
  const [notation, setNotation] = useState('d100');
  return (
    <div className="reading">
      <Heading title="Journal" about="All that has happened, newest first." />
      <DiceCheck />
      {campaign.viewerRole !== 'SPECTATOR' && (
        <Form inline submit="Roll" onSubmit={() => client.rollDice({ campaignId, notation })}>
          <TextField label="Dice, such as 3d6+2" name="notation" value={notation} onChange={setNotation} />
        </Form>
      )}
      <div className="card" role="log" aria-label="Entries">
        <Entries size={30} />
      </div>
    </div>
  );
}

export const JournalRail = () => (
  <aside className="rail" aria-label="Latest in the journal">
    <h2>Journal</h2>
    <div role="log">
      <LatestEntries count={12} />
    </div>
  </aside>
);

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

/** A page of entries, and on request the one before it. Each is read again on any news, which may be an undo or a reveal. */
function Entries({ size, before }: { size: number; before?: string | null }) {
  const { client, campaignId, news } = useSeat();
  const [more, setMore] = useState(false);
  const page = useQuery(
    (options) => client.journal({ campaignId, last: size, before }, options),
    [client, campaignId, size, before],
    news,
  );
  if (!page.value) return <Unread reading={page} />;
  const { nodes, pageInfo } = page.value;
  return (
    <>
      {nodes.map((entry) => <Entry key={entry.id} entry={entry} />).reverse()}
      {pageInfo.hasPreviousPage &&
        (more ? (
          <Entries size={size} before={pageInfo.startCursor} />
        ) : (
          <button className="quiet" onClick={() => setMore(true)}>
            Earlier entries
          </button>
        ))}
    </>
  );
}
