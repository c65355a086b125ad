/** For a number that is sent without a form, which would have stopped it. */
export function whole(label: string, value: number | null, least: number, most: number): number | null {
  if (value === null || (Number.isInteger(value) && value >= least && value <= most)) return value;
  throw new Error(`${label} must be a whole number from ${least} to ${most}.`);
}
