import { signed } from '../../wording';

/** Such as `2d6+1`. */
export const diceText = (count: number, sides: number, bonus: number): string =>
  count === 0 ? String(bonus) : `${count}d${sides}${bonus === 0 ? '' : signed(bonus)}`;
