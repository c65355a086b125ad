import type { BamfEncounter, BamfMoment, Encounter } from 'bamf-sdk';
import { useState } from 'react';
import { toneOf } from '../../fight/sides';
import { Card } from '../../parts/card';
import { dotted, spoken } from '../../wording';
import type { RoundProps } from '../look';

const [FEWEST_SEGMENTS, MOST_SEGMENTS] = [10, 40];
const MOST_LANES = 8;

/** The end of an effect may be far off, and does not stretch the drawing. */
const isDeed = ({ kind }: BamfMoment) => kind !== 'EFFECT_ENDS' && kind !== 'UPKEEP';

export const Round = ({ encounter }: RoundProps) =>
  encounter.bamf && (
    <Card title={`Segment ${encounter.bamf.segment}`} aside={<small>○ decides ◆ attacks ■ anything else</small>}>
      <Timeline encounter={encounter} fight={encounter.bamf} />
    </Card>
  );

/** A lane for each combatant, from now on. It is drawn in percent, and its words are plain text, so both fit any screen. */
function Timeline({ encounter, fight }: { encounter: Encounter; fight: BamfEncounter }) {
  const { segment: now, timeline, fighters } = fight;
  const { combatants, awaiting } = encounter;
  const [whole, setWhole] = useState(false);
  const all = combatants.flatMap((combatant) => {
    const fighter = fighters.find(({ combatantId }) => combatantId === combatant.id);
    return fighter && fighter.phase !== 'OUT' ? { ...combatant, ...fighter } : [];
  });
  const soonest = [...all].sort((a, b) => (a.nextSegment ?? now) - (b.nextSegment ?? now)).slice(0, MOST_LANES);
  const lanes = all.filter((lane) => whole || soonest.includes(lane));
  const farthest = Math.max(...timeline.filter(isDeed).map(({ segment }) => segment - now));
  const span = Math.min(MOST_SEGMENTS, Math.max(FEWEST_SEGMENTS, farthest));
  const x = (segment: number) => `${((Math.min(segment - now, span) / span) * 100).toFixed(2)}%`;

  function told({ kind, name, targetId, segment }: BamfMoment): string {
    const target = combatants.find(({ id }) => id === targetId)?.name;
    const what = kind === 'DECISION' ? 'decides' : spoken(kind).toLowerCase();
    return `${name ? `${name}: ` : ''}${what}${target ? ` on ${target}` : ''} ${segment === now ? 'now' : `at ${segment}`}`;
  }

  return (
    <>
      <div className="timeline">
        <svg className="ruler" aria-hidden="true">
          {Array.from({ length: span + 1 }, (_, step) => (
            <g key={step} className={step === 0 ? 'tick now' : 'tick'}>
              <line x1={x(now + step)} x2={x(now + step)} y1={20} y2="100%" />
              {step % Math.ceil(span / 12) === 0 && (
                <text x={x(now + step)} y={12}>
                  {now + step}
                </text>
              )}
            </g>
          ))}
        </svg>
        <ul aria-label="Timeline">
          {lanes.map(({ id, name, side, phase, nextSegment }) => {
            const awaited = awaiting.some((each) => each.id === id);
            const moments = timeline.filter(({ combatantId }) => combatantId === id);
            const until = Math.max(nextSegment ?? now, ...moments.filter(isDeed).map(({ segment }) => segment));
            return (
              <li key={id} className={`lane ${toneOf(encounter, side)} ${phase.toLowerCase()}`}>
                <p>
                  <b>{name}</b>{' '}
                  {dotted(phase !== 'WAITING' && phase !== 'ACTING' && phase.toLowerCase(), ...moments.map(told))}
                </p>
                <svg aria-hidden="true">
                  <line x1={0} x2={x(until)} y1="50%" y2="50%" />
                  {moments
                    .filter(({ segment }) => segment - now <= span)
                    .map(({ kind, segment }, index) => (
                      <svg
                        key={index}
                        x={x(segment)}
                        y="50%"
                        className={awaited && segment === now ? 'mark due' : 'mark'}
                      >
                        {kind === 'DECISION' ? (
                          <circle r={7} />
                        ) : (
                          <path d={kind === 'ATTACK' ? 'M0-10 10 0 0 10-10 0z' : 'M-6-6H6V6H-6z'} />
                        )}
                      </svg>
                    ))}
                </svg>
              </li>
            );
          })}
        </ul>
      </div>
      {all.length > MOST_LANES && (
        <button type="button" onClick={() => setWhole(!whole)}>
          {whole ? `Show only the next ${MOST_LANES}` : `Show all ${all.length}`}
        </button>
      )}
    </>
  );
}
