import { hrefOf, place } from '../data/address';

export const entryHref = (sequence: number): string =>
  hrefOf({ campaign: place.value['campaign'], view: 'journal', entry: String(sequence) });

const TIME = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
const THIS_YEAR = new Intl.DateTimeFormat(undefined, TIME);
const ANY_YEAR = new Intl.DateTimeFormat(undefined, { ...TIME, year: 'numeric' });

export function timeText(at: string): string {
  const time = new Date(at);
  return (time.getFullYear() === new Date().getFullYear() ? THIS_YEAR : ANY_YEAR).format(time);
}
