/** In feet. */
export interface Point {
  x: number;
  y: number;
}

/** To a hundredth of a foot, so that floating-point dust never decides a band or a segment. */
export const rounded = (feet: number): number => Math.round(feet * 100) / 100 + 0;

export const feetBetween = (a: Point, b: Point): number => rounded(Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2));

/** In degrees, from the x axis towards the y axis. */
export const bearing = (from: Point, to: Point): number => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** From 0 to 180. */
export const turnBetween = (one: number, other: number): number => rounded(Math.abs(((one - other + 540) % 360) - 180));

export function along({ x, y }: Point, degrees: number, feet: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: rounded(x + feet * Math.cos(radians)), y: rounded(y + feet * Math.sin(radians)) };
}

const ARC_STEP_DEGREES = 10;

/** Points so far from a centre: all round it, or over the `width` in degrees whose middle is `toward`. */
export const arcAround = (centre: Point, feet: number, toward = 180, width = 360): Point[] =>
  Array.from({ length: width / ARC_STEP_DEGREES + 1 }, (_, step) =>
    along(centre, toward - width / 2 + step * ARC_STEP_DEGREES, feet),
  );
