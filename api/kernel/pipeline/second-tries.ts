import { TimersNotLoaded } from '../rules/scene';
import type { Db } from '../store/connection/database';
import { RoomNotCounted } from './character-limit';

/** What comes of long work that a command has had done outside its transaction. */
export interface Aside {
  close(): Promise<void>;
}

export class WorkAside extends Error {
  constructor(readonly work: (db: Db) => Promise<Aside>) {
    super('The command has work to be done outside its transaction.');
  }
}

/** What few commands need, and only as they run is it known which. */
export interface Extras {
  /** A count of the campaign's characters, to make another. */
  room?: true;
  /** Every character whom time changes, to move the clock to a moment at which something falls due. */
  timers?: true;
  aside?: Aside;
}

/** A command is played without the extras. One that asks for one is rolled back and played again with it, on the same dice. */
export function withExtrasIfAsked<Result>(
  db: Db,
  play: (extras: Extras) => Promise<Result>,
  extras: Extras = {},
): Promise<Result> {
  const again = (more: Extras) => withExtrasIfAsked(db, play, { ...extras, ...more });
  return play(extras).catch(async (error: unknown) => {
    if (error instanceof RoomNotCounted && !extras.room) return again({ room: true });
    if (error instanceof TimersNotLoaded && !extras.timers) return again({ timers: true });
    if (!(error instanceof WorkAside)) throw error;
    const aside = await error.work(db);
    return again({ aside }).finally(() => aside.close());
  });
}
