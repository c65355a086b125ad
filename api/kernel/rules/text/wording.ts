export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

/** "VERY_EASY" as "very easy". */
export const spoken = (constant: string): string => constant.toLowerCase().replaceAll('_', ' ');

export const isName = (text: string): boolean => /\S/.test(text) && oneLine(text) === text;

/** Users' text must not be able to start a line of its own in a chat channel or a terminal. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');

/** A probability for a quote. Only what is certain or impossible is 100% or 0%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return 'under 1%';
  return rounded === 100 && chance < 1 - 1e-9 ? 'over 99%' : `${rounded}%`;
}

export const withoutArticle = (name: string): string => name.replace(/^(the|an?) +(?=\S)/i, '');
