import type { BamfEncounter, BamfMoment } from 'bamf-sdk';
import { dotted, spoken } from '../wording';
import type { Fighter } from './lineup';

const [RULER, LANE] = [26, 52];
const [FEWEST_SEGMENTS, MOST_SEGMENTS] = [10, 40];

/** The end of an effect may be far off, and does not stretch the drawing. */
const isDeed = ({ kind }: BamfMoment) => kind !== 'EFFECT_ENDS' && kind !== 'UPKEEP';

/** A lane for each combatant, from now on. Across, it is drawn in percent, so its text keeps its size on any screen. */
export function Timeline({ fight: { segment: now, timeline }, lineup }: { fight: BamfEncounter; lineup: Fighter[] }) {
  const lanes = lineup.filter(({ phase }) => phase !== 'OUT');
  const farthest = Math.max(...timeline.filter(isDeed).map(({ segment }) => segment - now));
  const span = Math.min(MOST_SEGMENTS, Math.max(FEWEST_SEGMENTS, farthest));
  const x = (segment: number) => `${((Math.min(segment - now, span) / span) * 100).toFixed(2)}%`;
  const height = RULER + lanes.length * LANE;

  function told({ kind, name, targetId, segment }: BamfMoment): string {
    const target = lineup.find(({ id }) => id === targetId)?.name;
    const what = kind === 'DECISION' ? 'decides' : spoken(kind).toLowerCase();
    return `${name ? `${name}: ` : ''}${what}${target ? ` on ${target}` : ''} ${segment === now ? 'now' : `at ${segment}`}`;
  }

  return (
    <div className="drawing">
      <svg className="timeline" height={height} role="list" aria-label="Timeline">
        <g aria-hidden="true">
          {Array.from({ length: span + 1 }, (_, step) => (
            <g key={step} className={step === 0 ? 'tick now' : 'tick'}>
              <line x1={x(now + step)} x2={x(now + step)} y1={RULER - 6} y2={height} />
              {step % Math.ceil(span / 12) === 0 && (
                <text x={x(now + step)} y={12}>
                  {now + step}
                </text>
              )}
            </g>
          ))}
        </g>
        {lanes.map(({ id, name, tone, phase, nextSegment, awaited }, row) => {
          const top = RULER + row * LANE;
          const moments = timeline.filter(({ combatantId }) => combatantId === id);
          const deeds = moments.filter(isDeed);
          const until = Math.max(nextSegment ?? now, ...deeds.map(({ segment }) => segment));
          return (
            <g key={id} className={`lane ${tone} ${phase.toLowerCase()}`} role="listitem">
              <text x={16} y={top + 13}>
                <tspan className="name">{name}</tspan>
                <tspan dx={8}>
                  {' '}
                  {dotted(phase !== 'WAITING' && phase !== 'ACTING' && phase.toLowerCase(), ...moments.map(told))}
                </tspan>
              </text>
              <line x1={0} x2={x(until)} y1={top + 31} y2={top + 31} />
              {moments
                .filter(({ segment }) => segment - now <= span)
                .map(({ kind, segment }, index) => (
                  <svg
                    key={index}
                    x={x(segment)}
                    y={top + 31}
                    className={awaited && segment === now ? 'mark due' : 'mark'}
                    aria-hidden="true"
                  >
                    {kind === 'DECISION' ? (
                      <circle r={7} />
                    ) : (
                      <path d={kind === 'ATTACK' ? 'M0-10 10 0 0 10-10 0z' : 'M-6-6H6V6H-6z'} />
                    )}
                  </svg>
                ))}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
