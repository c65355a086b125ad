import type { Modifier, Pool } from 'bamf-sdk';
import { dotted, signed } from '../wording';

export function Meter({
  name,
  pool,
  tone,
}: {
  name: string;
  pool: Pool | null | undefined;
  tone: 'surface' | 'deep' | 'tal';
}) {
  if (!pool) return null;
  const share = pool.max > 0 ? Math.max(0, pool.current / pool.max) : 0;
  return (
    <div className={`meter ${tone}`}>
      <span>{name}</span>{' '}
      <span>
        <b>{pool.current}</b> / {pool.max}
      </span>
      <svg aria-hidden="true">
        <rect className="track" width="100%" height="100%" />
        <rect width={`${share * 100}%`} height="100%" />
      </svg>
    </div>
  );
}

type Named = Record<string, string | number | null | undefined>;
const given = (values: Named) => Object.entries(values).filter(([, value]) => value != null && value !== '');

/** Values under their names: as large `figures`, or as `facts` in a list. Those that are missing are left out. */
export function Values({ look, values }: { look: 'figures' | 'facts'; values: Named }) {
  return (
    <dl className={look}>
      {given(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export const modifiersText = (modifiers: Modifier[]): string =>
  dotted(...modifiers.map(({ name, amount }) => `${signed(amount)} ${name}`));
