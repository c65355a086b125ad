import type { CharacterSummary } from 'bamf-sdk';
import { Gauges, Statuses } from '../parts/summary';

/** A character of any game, as the server sums it up. */
export const PlainSheet = ({ summary: { gauges, statuses, text } }: { summary: CharacterSummary }) => (
  <section className="card vitals" aria-label="Sheet">
    <Gauges gauges={gauges} />
    <Statuses statuses={statuses} />
    <p className="plain-text">{text}</p>
  </section>
);
