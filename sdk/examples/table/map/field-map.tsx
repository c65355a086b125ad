import type { Position } from 'bamf-sdk';
import { type KeyboardEvent, type MouseEvent, useEffect, useId, useRef, useState } from 'react';
import { toneOf } from '../fight/sides';
import { dotted } from '../wording';
import { labelsOf } from './labels';
import { feetBetween, heightFor, shows, squareOf, toFeet, type Token, toPixels, viewOf } from './layout';
import { TokenMark } from './token';

interface Props {
  tokens: readonly Token[];
  /** Whose order of sides gives the colors; the tokens' own unless given. */
  sides?: Parameters<typeof toneOf>[0];
  /** The token from which distances are given. */
  fromId?: string | undefined;
  selectedId?: string | undefined;
  point?: Position | undefined;
  area?: readonly Position[] | null;
  onPick?: ((point: Position) => void) | undefined;
  /** Without it, tapping a token picks its place. */
  onSelect?: (id: string) => void;
}

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const MOST_ZOOM = 4;

function useWidth() {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  useEffect(() => {
    const observer = new ResizeObserver(([seen]) => setWidth((last) => seen?.contentRect.width || last));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return { frame, width };
}

/** Tokens on a grid. It is drawn in pixels, so that its words are the same size on any screen. */
export function FieldMap({
  tokens,
  sides = { combatants: tokens },
  fromId,
  selectedId,
  point,
  area,
  onPick,
  onSelect,
}: Props) {
  const { frame, width } = useWidth();
  const [zoom, setZoom] = useState(0);
  const id = useId();
  const from = tokens.find((token) => token.id === fromId);
  const focus = tokens.find((token) => token.id === selectedId) ?? from;

  const height = heightFor(tokens.length, width);
  const whole = viewOf(tokens, width, height);
  const centre = (zoom > 0 && focus) || whole.centre;
  const zoomed = { ...whole, centre, pixelsInAFoot: whole.pixelsInAFoot * 2 ** zoom };
  const view = point && !shows(zoomed, point) ? viewOf([...tokens, point], width, height) : zoomed;
  const square = squareOf(view);
  const side = square * view.pixelsInAFoot;
  const distance = (to: Position) => from && to !== from && `${feetBetween(from, to)} ft`;
  const labels = labelsOf(view, tokens, (token) => token.fate ?? (distance(token) || ''));
  const [start, mark] = [from, point].map((each) => each && toPixels(view, each));

  function tap({ currentTarget, clientX, clientY }: MouseEvent) {
    const { left, top } = currentTarget.getBoundingClientRect();
    onPick?.(toFeet(view, { x: clientX - left, y: clientY - top }));
  }
  function nudge(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow || !onPick) return;
    event.preventDefault();
    const { x, y } = point ?? focus ?? view.centre;
    const feet = event.shiftKey ? 1 : square;
    onPick({ x: Math.round(x + arrow[0] * feet), y: Math.round(y + arrow[1] * feet) });
  }

  return (
    <div className="field-map" ref={frame}>
      <svg
        width="100%"
        height={height}
        role={onPick ? 'application' : 'group'}
        aria-label={onPick ? 'The field. The arrow keys choose a place, by single feet with Shift.' : 'The field'}
        tabIndex={onPick && 0}
        onKeyDown={nudge}
      >
        <pattern id={id} patternUnits="userSpaceOnUse" width={side} height={side} {...toPixels(view, { x: 0, y: 0 })}>
          <path d={`M0 ${side}V0H${side}`} />
        </pattern>
        <rect className="ground" width="100%" height="100%" fill={`url(#${id})`} onClick={tap} />
        {area && (
          <polygon className="area" points={area.map((each) => Object.values(toPixels(view, each)).join()).join(' ')} />
        )}
        {start && mark && <line className="way" x1={start.x} y1={start.y} x2={mark.x} y2={mark.y} />}
        {labels.map(({ token, spot, disc }) => (
          <g key={token.id} className={`leader ${toneOf(sides, token.side)}`}>
            <line x1={spot.x} y1={spot.y} x2={disc.x} y2={disc.y} />
            <circle cx={spot.x} cy={spot.y} r={3} />
          </g>
        ))}
        {labels.map((label) => {
          const { token } = label;
          const pickItsPlace = onPick && (() => onPick({ x: Math.round(token.x), y: Math.round(token.y) }));
          const onPress = onSelect ? () => onSelect(token.id) : pickItsPlace;
          const tone = toneOf(sides, token.side);
          return (
            <TokenMark key={token.id} label={label} tone={tone} selected={token.id === selectedId} onPress={onPress} />
          );
        })}
        {mark && <path className="pin" d={`M${mark.x - 9} ${mark.y}h18m-9-9v18`} />}
      </svg>
      <div className="legend">
        <small aria-live="polite">
          {dotted(
            `A square is ${square} ft`,
            from &&
              (point ? `The mark is ${feetBetween(from, point)} ft from ${from.name}` : `Distances from ${from.name}`),
          )}
        </small>
        <button type="button" aria-label="Zoom out" onClick={() => setZoom(Math.max(-MOST_ZOOM, zoom - 1))}>
          −
        </button>
        <button type="button" aria-label="Zoom in" onClick={() => setZoom(Math.min(MOST_ZOOM, zoom + 1))}>
          +
        </button>
      </div>
    </div>
  );
}
