/** Dice in a row's text, such as `2d4`, `d6+1` or `3d6x10`. */
export interface RowDice {
  count: number;
  sides: number;
  bonus: number;
  factor: number;
}

/** What is in square brackets is passed over. `2d6+1*10` is not 70 at most, so a bonus before a factor stays text. */
const DICE =
  /\[[^[\]]*\]|(?<![\p{L}\p{N}]|\d[.,])(\d*)d(\d+)(?:([+-]\d{1,6})(?! ?[*x×] ?\d)|[*x×](\d{1,4}))?(?![\p{L}\p{N}]|[.,]\d)/gu;

/** The text with the total of each of its dice in their place, from left to right. */
export const withTotals = (text: string, totalOf: (dice: RowDice) => number): string =>
  text.replace(DICE, (whole, count?: string, sides?: string, bonus: string = '0', factor: string = '1') =>
    sides === undefined
      ? whole
      : String(
          totalOf({ count: Number(count || 1), sides: Number(sides), bonus: Number(bonus), factor: Number(factor) }),
        ),
  );

export function diceIn(text: string): RowDice[] {
  const found: RowDice[] = [];
  withTotals(text, (dice) => found.push(dice));
  return found;
}
