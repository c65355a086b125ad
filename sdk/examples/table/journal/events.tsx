import type { ToldEvent } from '../generated/documents';
import { WithRolls, WithTerms } from './dice';

/** The browser keeps a seed's hash for the check of the dice, so nobody has to read it. */
const abridged = ({ type, text }: ToldEvent): string =>
  type === 'PLAY_SESSION_CLOSED' ? text.replace(/([0-9a-f]{8})[0-9a-f]{56}\.?/, '$1…') : text;

export const Event = ({ event }: { event: ToldEvent }) => (
  <div className={event.__typename === 'TurnEvent' ? 'event turn-taking' : 'event'}>
    {event.__typename === 'DiceRolledEvent' ? (
      <WithTerms {...event} />
    ) : (
      <WithRolls text={abridged(event)} rolls={event.rolls} />
    )}
  </div>
);

export const Events = ({ entry }: { entry: { events: readonly ToldEvent[] } }) =>
  entry.events.map((event, index) => <Event key={index} event={event} />);
