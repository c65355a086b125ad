import { type Label, LINE, RADIUS } from './labels';

interface Props {
  label: Label;
  tone: string;
  selected: boolean;
  onPress: (() => void) | undefined;
}

export function TokenMark({ label: { token, lines, note, disc, leftwards, box }, tone, selected, onPress }: Props) {
  const { side, fate, awaited } = token;
  const x = disc.x + (leftwards ? -1 : 1) * (RADIUS + 7);
  const rows = note ? [...lines, note] : lines;
  return (
    <g
      className={['token', tone, fate && 'fallen', awaited && 'awaited', selected && 'selected']
        .filter(Boolean)
        .join(' ')}
      role={onPress ? 'button' : 'img'}
      tabIndex={onPress && 0}
      aria-label={[rows.join(' '), side, awaited && 'awaited'].filter(Boolean).join(', ')}
      aria-pressed={onPress && selected}
      onClick={onPress}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onPress?.();
      }}
    >
      <rect {...box} rx={8} />
      <circle cx={disc.x} cy={disc.y} r={RADIUS} />
      {fate && <path d={`M${disc.x - 5} ${disc.y - 5}l10 10m0-10l-10 10`} />}
      <text textAnchor={leftwards ? 'end' : 'start'}>
        {rows.map((row, index) => (
          <tspan
            key={index}
            x={x}
            y={disc.y + 4 + LINE * (index - (rows.length - 1) / 2)}
            className={index < lines.length ? undefined : 'note'}
          >
            {row}{' '}
          </tspan>
        ))}
      </text>
    </g>
  );
}
