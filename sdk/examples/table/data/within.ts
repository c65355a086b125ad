import { type Place, place } from './address';

/** An address in the page and the tab that are open. */
export function within(names: Place = {}): Place {
  const { campaign, view, tab } = place.value;
  return { campaign, view, tab, ...names };
}
