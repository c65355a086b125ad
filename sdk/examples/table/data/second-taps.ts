// A double tap's second half must not work a link or a plain button either, nor tick a box that has come under the finger.
import { DOUBLE_TAP_MS } from './pressing';

const FINGER_PX = 24;

let first: MouseEvent | undefined;
let byTouch = false;
let ignoring = false;

/** Not every browser counts a finger's taps in `detail`. */
function isSecond({ detail, timeStamp, x, y }: MouseEvent): boolean {
  if (!first || timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  return detail > 1 || (byTouch && Math.hypot(x - first.x, y - first.y) < FINGER_PX);
}

function onMouseDown(event: MouseEvent): void {
  const { target } = event;
  const control = target instanceof Element && target.closest('a, button, summary');
  // A double click on text still selects a word.
  ignoring = isSecond(event) && (Boolean(control) || target !== first?.target);
  if (ignoring) event.preventDefault();
  else first = event;
}

function onClick(event: MouseEvent): void {
  if (!ignoring || event.detail === 0) return;
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreSecondTaps(): void {
  addEventListener('pointerdown', ({ pointerType }) => (byTouch = pointerType === 'touch'), true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
}
