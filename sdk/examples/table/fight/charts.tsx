import type { Estimate, SampleAverage } from 'bamf-sdk';
import { percent } from '../wording';

const at = (share: number) => `${(share * 100).toFixed(2)}%`;

const Whisker = ({ low, high }: { low: number; high: number }) => (
  <g className="whisker">
    <line x1={at(low)} x2={at(high)} y1={9} y2={9} />
    <line x1={at(low)} x2={at(low)} y1={3} y2={15} />
    <line x1={at(high)} x2={at(high)} y1={3} y2={15} />
  </g>
);

const Axis = ({ labels }: { labels: string[] }) => (
  <div className="axis" aria-hidden="true">
    {labels.map((label, index) => (
      <span key={index}>{label}</span>
    ))}
  </div>
);

export function ChanceChart({
  title,
  rows,
}: {
  title: string;
  rows: { name: string; estimate: Estimate; tone: string }[];
}) {
  return (
    <figure className="chart" aria-label={title}>
      <figcaption>{title}</figcaption>
      {rows.map(({ name, estimate: { probability, low, high }, tone }, index) => (
        <div key={index} className={`series ${tone}`}>
          <span>{name}</span>{' '}
          <span>
            <b>{percent(probability)}</b>{' '}
            <small>
              {percent(low)} to {percent(high)}
            </small>
          </span>
          <svg aria-hidden="true">
            <rect className="track" width="100%" height={18} rx={3} />
            <rect width={at(probability)} height={18} rx={3} />
            <Whisker low={low} high={high} />
          </svg>
        </div>
      ))}
      <Axis labels={['0%', '50%', '100%']} />
    </figure>
  );
}

/** A band for each tenth of the fights, darker towards the median, under the mean's interval. */
export function LengthChart({ seconds: { deciles, mean, low, high } }: { seconds: SampleAverage }) {
  const longest = Math.max(1, high, ...deciles);
  return (
    <figure className="chart" aria-label="Seconds of fighting">
      <figcaption>Seconds of fighting</figcaption>
      <div className="series">
        <span>Each band is a tenth of the fights</span>{' '}
        <span>
          <b>{mean.toFixed(0)}</b>{' '}
          <small>
            {low.toFixed(0)} to {high.toFixed(0)}
          </small>
        </span>
        <svg aria-hidden="true">
          <rect className="track" width="100%" height={18} rx={3} />
          {deciles.slice(1).map((end, tenth) => {
            const start = deciles[tenth] ?? end;
            return (
              <rect
                key={tenth}
                className="band"
                x={at(start / longest)}
                width={at((end - start) / longest)}
                height={18}
                opacity={1 - Math.abs(tenth - 4.5) / 6}
              />
            );
          })}
          <Whisker low={low / longest} high={high / longest} />
        </svg>
      </div>
      <Axis labels={[0, longest / 2, longest].map((each) => each.toFixed(0))} />
    </figure>
  );
}
