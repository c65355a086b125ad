import { TimersNotLoaded } from '../rules/scene';
import { RoomNotCounted } from './character-limit';

/** What few commands need, and only as they run is it known which. */
export interface Extras {
  /** A count of the campaign's characters, to make another. */
  room?: true;
  /** Every character whom time changes, to move the clock to a moment at which something falls due. */
  timers?: true;
}

/** A command is played without the extras. One that asks for one is rolled back and played again with it, on the same dice. */
export function withExtrasIfAsked<Result>(
  play: (extras: Extras) => Promise<Result>,
  extras: Extras = {},
): Promise<Result> {
  return play(extras).catch((error: unknown) => {
    if (error instanceof RoomNotCounted && !extras.room) return withExtrasIfAsked(play, { ...extras, room: true });
    if (error instanceof TimersNotLoaded && !extras.timers) return withExtrasIfAsked(play, { ...extras, timers: true });
    throw error;
  });
}
