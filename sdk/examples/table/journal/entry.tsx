import { useEffect, useRef, useState } from 'react';
import type { ToldEntry, ToldEvent } from '../generated/documents';
import { dotted } from '../wording';
import { Event, Events } from './events';
import { entryHref, timeText } from './places';
import { Reveal, TakingBack } from './taking-back';

const MOST_LINES = 6;

/** Of a long entry: the line that was searched for, or else how it began and ended, without whose turn it was. */
function gistOf(events: ToldEvent[], found: string | undefined): ToldEvent[] {
  if (events.length <= MOST_LINES) return events;
  const hits = events.filter(({ text }) => text === found);
  if (hits.length > 0) return hits;
  const deeds = events.filter(({ __typename }, index) => index === 0 || __typename !== 'TurnEvent');
  return deeds.length <= MOST_LINES ? deeds : [...deeds.slice(0, MOST_LINES / 2), ...deeds.slice(-MOST_LINES / 2)];
}

interface Props {
  entry: ToldEntry;
  /** The address names it. */
  chosen?: boolean;
  /** The text of the event that a search found. */
  found?: string;
}

export function Entry({ entry, chosen = false, found }: Props) {
  const { sequence, at, author, secret, undoneBy, events } = entry;
  const article = useRef<HTMLElement>(null);
  const [whole, setWhole] = useState(chosen);
  const gist = gistOf(events, found);
  const spokenOf = events.find((event) => event.__typename === 'EntryEvent');
  const keepFocus = () => article.current?.focus({ preventScroll: true });
  useEffect(() => {
    if (!chosen) return;
    article.current?.scrollIntoView({ block: 'center' });
    article.current?.focus({ preventScroll: true });
  }, [chosen]);
  return (
    <article
      ref={article}
      tabIndex={-1}
      className={undoneBy ? 'entry undone' : 'entry'}
      aria-label={`Entry ${sequence}`}
      aria-current={chosen}
    >
      <header>
        <a href={entryHref(sequence)} title="Show it in its place in the journal">
          <b>{sequence}</b> {dotted(author?.name, timeText(at))}
        </a>
        {secret && <span className="tag secret">Secret</span>}
        {undoneBy && (
          <a className="tag" href={entryHref(undoneBy.sequence)}>
            Undone by entry {undoneBy.sequence}
          </a>
        )}
        {spokenOf && (
          <a className="tag" href={entryHref(spokenOf.sequence)}>
            See entry {spokenOf.sequence}
          </a>
        )}
        <Reveal entry={entry} onDone={keepFocus} />
        <TakingBack entry={entry} chosen={chosen} onDone={keepFocus} />
      </header>
      {(whole ? events : gist).map((event, index, shown) => (
        <div
          key={events.indexOf(event)}
          className={follows(events, event, shown[index - 1]) ? 'told' : 'told after-gap'}
        >
          <Event event={event} />
        </div>
      ))}
      {events.length === 0 && <p className="muted">Dice were rolled out of your sight.</p>}
      {gist.length < events.length && (
        <button type="button" className="quiet small unfold" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? 'Show less' : `Show all ${events.length} lines`}
        </button>
      )}
    </article>
  );
}

const follows = (all: ToldEvent[], event: ToldEvent, before: ToldEvent | undefined): boolean =>
  all[all.indexOf(event) - 1] === before;

/** What came of a command, in the dialog that sent it. */
export const Outcome = ({ entry }: { entry: ToldEntry | null }) => (
  <div className="outcome" role="status">
    {entry && <Events entry={entry} />}
  </div>
);

export { Events };
