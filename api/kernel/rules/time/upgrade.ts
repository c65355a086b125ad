import type { WorldRecord } from '../records';

/** For the upgrade of a game whose world had its own clock in 0.1.0. Those in no fight had yet to live through `owed`. */
export const clockFrom010 = (seconds: number, owed = 0): Pick<WorldRecord, 'unstamped'> => ({
  unstamped: { fights: seconds, characters: seconds - owed },
});
