// Where things go on the screen. The field is in feet with y upwards, and the drawing is in pixels.
import type { Position } from 'bamf-sdk';

export interface Token extends Position {
  id: string;
  name: string;
  side: string;
  /** Why it no longer fights. */
  fate?: string | null;
  awaited?: boolean;
}

export interface View {
  width: number;
  height: number;
  centre: Position;
  pixelsInAFoot: number;
}

const MARGIN = 44;
const LEAST_FEET = 20;

const [LEAST_HEIGHT, TALL, ROW, ROOM] = [280, 620, 24, 6500];

/** Enough for a side that stands in a row and, on a narrow screen, for every name. */
export const heightFor = (tokens: number, width: number): number =>
  Math.max(LEAST_HEIGHT, width * 0.42, Math.min(TALL, tokens * ROW), (tokens * ROOM) / width);

/** One that shows all of the points. */
export function viewOf(points: readonly Position[], width: number, height: number): View {
  function spread(axis: keyof Position) {
    const values = points.length > 0 ? points.map((point) => point[axis]) : [0];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, feet: Math.max(LEAST_FEET, high - low) };
  }
  const [x, y] = [spread('x'), spread('y')];
  const pixelsInAFoot = Math.min((width - 2 * MARGIN) / x.feet, (height - 2 * MARGIN) / y.feet);
  return { width, height, centre: { x: x.middle, y: y.middle }, pixelsInAFoot };
}

export const toPixels = ({ width, height, centre, pixelsInAFoot }: View, { x, y }: Position): Position => ({
  x: width / 2 + (x - centre.x) * pixelsInAFoot,
  y: height / 2 - (y - centre.y) * pixelsInAFoot,
});

export const toFeet = ({ width, height, centre, pixelsInAFoot }: View, { x, y }: Position): Position => ({
  x: Math.round(centre.x + (x - width / 2) / pixelsInAFoot),
  y: Math.round(centre.y - (y - height / 2) / pixelsInAFoot),
});

export function shows(view: View, point: Position): boolean {
  const { x, y } = toPixels(view, point);
  return x >= 0 && x <= view.width && y >= 0 && y <= view.height;
}

const LEAST_SQUARE = 16;

/** The feet in a square of the grid: 1, 5, 10, 50 and so on. */
export function squareOf({ pixelsInAFoot }: View): number {
  const power = 10 ** Math.ceil(Math.log10(Math.max(1, LEAST_SQUARE / pixelsInAFoot)));
  return power > 1 && (power / 2) * pixelsInAFoot >= LEAST_SQUARE ? power / 2 : power;
}

/** Along the ground, as a ruler on the map would give it. */
export const feetBetween = (a: Position, b: Position): number => Math.round(Math.hypot(a.x - b.x, a.y - b.y));
