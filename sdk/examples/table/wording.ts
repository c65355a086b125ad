/** `VERY_EASY` or `very-easy` as "Very easy". */
export const spoken = (key: string): string =>
  key.charAt(0).toUpperCase() + key.slice(1).toLowerCase().replace(/[_-]/g, ' ');

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (names: readonly string[]): string => new Intl.ListFormat('en').format(names);

/** In the largest unit that divides it. */
export function lasting(seconds: number): string {
  if (seconds === 0 || seconds % 60 !== 0) return counted(seconds, 'second');
  return seconds % 3600 === 0 ? counted(seconds / 3600, 'hour') : counted(seconds / 60, 'minute');
}

export const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;

/** What is merely unlikely is never shown as impossible, nor the reverse. */
export function percent(probability: number): string {
  const rounded = Math.round(probability * 100);
  if (rounded === 0 && probability > 0) return '<1%';
  return rounded === 100 && probability < 1 ? '>99%' : `${rounded}%`;
}

/** Those of the parts that there are, on one line. */
export const dotted = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');
