import { hrefOf, place } from '../data/address';

export const entryHref = (sequence: number): string =>
  hrefOf({ campaign: place.value['campaign'], view: 'journal', entry: String(sequence) });

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const timeText = (at: string): string => TIME.format(new Date(at));
