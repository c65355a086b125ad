import { Store } from './store';

/** A line that shows over every page until the next, or until it is dismissed. */
export const notice = new Store<string | null>(null);
