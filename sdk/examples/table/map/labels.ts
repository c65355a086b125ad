// Many may stand on one spot. Each token gets the nearest room in which it and its whole name can be read and tapped.
import type { Position } from 'bamf-sdk';
import { shows, toPixels, type Token, type View } from './layout';

export const [RADIUS, LINE] = [10, 14];
const [LETTER, MOST_LETTERS, LEAST_HEIGHT, STEP, MOST_STEPS] = [7, 20, 28, 15, 30];

interface Box extends Position {
  width: number;
  height: number;
}

export interface Label {
  token: Token;
  /** Its name. */
  lines: string[];
  /** Its fate, or its distance. */
  note: string;
  /** Where it really stands, and where its disc is drawn. */
  spot: Position;
  disc: Position;
  leftwards: boolean;
  box: Box;
}

function wrapped(name: string): string[] {
  return name.match(new RegExp(`\\S.{0,${MOST_LETTERS - 1}}(?=\\s|$)|\\S{${MOST_LETTERS}}`, 'gu')) ?? [];
}

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const STEPS = Array.from({ length: 2 * MOST_STEPS + 1 }, (_, step) => (step - MOST_STEPS) * STEP);
/** Where a token may be drawn, from where it stands: the nearest first. */
const OFFSETS = STEPS.flatMap((x) => STEPS.map((y) => ({ x, y }))).sort(
  (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
);

export function labelsOf(view: View, tokens: readonly Token[], noteOf: (token: Token) => string): Label[] {
  const shown = tokens.filter((token) => shows(view, token));
  const labels: Label[] = [];
  const isFree = ({ box }: Label) =>
    box.x >= 0 &&
    box.y >= 0 &&
    box.x + box.width <= view.width &&
    box.y + box.height <= view.height &&
    !labels.some((other) => overlap(box, other.box));

  for (const token of shown) {
    const [lines, note, spot] = [wrapped(token.name), noteOf(token), toPixels(view, token)];
    // The room is that of the longest note, so that no token moves when another's turn comes.
    const width = 2 * RADIUS + 10 + LETTER * Math.max('1000 ft'.length, ...lines.map(({ length }) => length));
    const height = Math.max(LEAST_HEIGHT, LINE * (lines.length + 1));
    const at = (disc: Position, leftwards: boolean): Label => {
      const x = leftwards ? disc.x + RADIUS + 2 - width : disc.x - RADIUS - 2;
      return { token, lines, note, spot, disc, leftwards, box: { x, y: disc.y - height / 2, width, height } };
    };
    const outwards = spot.x < view.width / 2;
    const hidesNobody = ({ box }: Label) =>
      !shown.some((other) => other !== token && overlap(box, { ...toPixels(view, other), width: 0, height: 0 }));
    const roomAt = ({ x, y }: Position) => {
      const free = [outwards, !outwards]
        .map((leftwards) => at({ x: spot.x + x, y: spot.y + y }, leftwards))
        .filter(isFree);
      return free.find(hidesNobody) ?? free[0];
    };
    const offset = OFFSETS.find(roomAt);
    labels.push((offset && roomAt(offset)) ?? at(spot, !outwards));
  }
  return labels;
}
