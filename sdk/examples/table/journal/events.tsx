import type { ToldEvent } from '../generated/documents';
import { WithRolls, WithTerms } from './dice';

export const Event = ({ event }: { event: ToldEvent }) => (
  <div className={event.__typename === 'TurnEvent' ? 'event turn-taking' : 'event'}>
    {event.__typename === 'DiceRolledEvent' ? <WithTerms {...event} /> : <WithRolls {...event} />}
  </div>
);

export const Events = ({ entry }: { entry: { events: readonly ToldEvent[] } }) =>
  entry.events.map((event, index) => <Event key={index} event={event} />);
