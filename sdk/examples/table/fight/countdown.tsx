import { useServerTime } from '../data/server-time';
import { counted } from '../wording';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

function timeLeft(seconds: number): string {
  if (seconds >= 2 * DAY) return counted(Math.round(seconds / DAY), 'day');
  if (seconds >= HOUR) return `${Math.floor(seconds / HOUR)} h ${Math.floor((seconds % HOUR) / MINUTE)} min`;
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`;
}

/** The time until the server decides. */
export function Countdown({ until }: { until: string }) {
  const now = useServerTime();
  const seconds = Math.ceil((Date.parse(until) - now) / 1000);
  return (
    <span role="timer" className={seconds < MINUTE ? 'tag left' : 'tag'}>
      {seconds > 0 ? `${timeLeft(seconds)} to decide` : 'Time is up'}
    </span>
  );
}
