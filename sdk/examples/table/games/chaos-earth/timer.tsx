import type { ChaosEarthFigures, ChaosEarthTimer } from 'bamf-sdk';
import { useServerTime } from '../../data/server-time';

const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** The time for declarations, against the marks at which it stops paying and starts to cost. */
export function Timer({ timer, figures }: { timer: ChaosEarthTimer; figures: ChaosEarthFigures }) {
  const { secondsCounted, runningSince } = timer;
  const { quickSeconds, quickBonus, lateSeconds } = figures;
  const now = useServerTime();
  const seconds = secondsCounted + (runningSince ? Math.max(0, now - new Date(runningSince).getTime()) / 1000 : 0);
  const share = (part: number) => `${Math.min(1, part / lateSeconds) * 100}%`;
  return (
    <div className={seconds > lateSeconds ? 'melee-timer late' : 'melee-timer'}>
      <b role="timer">
        {clock(seconds)} {!runningSince && <span className="tag">Paused</span>}
      </b>
      <svg aria-hidden="true">
        <rect className="whole" width="100%" height="100%" />
        <rect className="early" width={share(quickSeconds)} height="100%" />
        <rect y="25%" width={share(seconds)} height="50%" />
      </svg>
      <small>
        A plan before {clock(quickSeconds)} earns up to +{quickBonus} initiative. One after {clock(lateSeconds)} costs
        an action.
      </small>
    </div>
  );
}
