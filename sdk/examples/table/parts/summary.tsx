import type { Gauge, Status } from 'bamf-sdk';
import { Meter } from './figures';

const TONES = ['surface', 'deep', 'tal'] as const;

/** What a character of any game can run out of, or gather. */
export const Gauges = ({ gauges }: { gauges: readonly Gauge[] }) =>
  gauges.length > 0 && (
    <div className="pools">
      {gauges.map(({ key, label, current, max }, index) =>
        max === null ? (
          <div className="meter" key={key}>
            <span>{label}</span> <b>{current}</b>
          </div>
        ) : (
          <Meter key={key} name={label} pool={{ current, max }} tone={TONES[index] ?? 'tal'} />
        ),
      )}
    </div>
  );

export const Statuses = ({ statuses }: { statuses: readonly Status[] }) =>
  statuses.length > 0 && (
    <ul className="statuses">
      {statuses.map(({ key, label }, index) => (
        <li className="tag left" key={`${key} ${index}`}>
          {label}
        </li>
      ))}
    </ul>
  );
