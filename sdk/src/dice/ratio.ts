/** An exact fraction, whose denominator is positive. */
export type Ratio = readonly [numerator: bigint, denominator: bigint];

export const whole = (number: number | bigint | boolean): Ratio => [BigInt(number), 1n];

export function decimal(text: string): Ratio {
  const [units = '', places = ''] = text.replaceAll(',', '').split('.');
  return [BigInt(units + places), 10n ** BigInt(places.length)];
}

export const negated = ([a, b]: Ratio): Ratio => [-a, b];
export const plus = ([a, b]: Ratio, [c, d]: Ratio): Ratio => [a * d + c * b, b * d];
export const minus = (left: Ratio, right: Ratio): Ratio => plus(left, negated(right));
export const times = ([a, b]: Ratio, [c, d]: Ratio): Ratio => [a * c, b * d];
export const over = (left: Ratio, [c, d]: Ratio): Ratio => times(left, c < 0n ? [-d, -c] : [d, c]);
export const floor = ([a, b]: Ratio): Ratio => [a / b - (a % b < 0n ? 1n : 0n), 1n];

export function power([a, b]: Ratio, exponent: Ratio): Ratio {
  const [count] = floor(exponent);
  return count < 0n ? over(whole(1), [a ** -count, b ** -count]) : [a ** count, b ** count];
}

export const compare = (left: Ratio, right: Ratio): number => Math.sign(Number(minus(left, right)[0]));
