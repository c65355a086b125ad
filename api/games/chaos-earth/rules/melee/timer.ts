import { clearDeadline, setDeadline } from '../../../../kernel/rules/fights/deadline';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Figures } from '../settings';
import type { Round } from './fight';
import type { TimerState } from './flow-events';
import type { Melee, Participant } from './melee';

/** Null in a melee without a timer. Replicas' clocks may differ a little, so it is kept from running backward. */
export function elapsedMs({ fight: { timer }, scene }: Melee): number | null {
  return timer && timer.countedMs + Math.max(0, scene.now - (timer.runningSince ?? scene.now));
}

/** All of it at first, and a step less for each equal share of the quick time. */
export function quickBonusAt(elapsed: number, { quickSeconds, quickBonus }: Figures): number {
  const quick = quickSeconds * 1000;
  return Math.max(0, Math.ceil(((quick - elapsed) * quickBonus) / quick));
}

/** The last millisecond that is in time. Whoever joins has as long as the others had. */
const lateMark = ({ settings }: Melee, { joinedMs }: Pick<Round, 'joinedMs'>): number =>
  joinedMs + settings.figures.lateSeconds * 1000;

const FROM_THE_START = { joinedMs: 0 };

export const isOvertime = (melee: Melee, fighter = FROM_THE_START): boolean =>
  (elapsedMs(melee) ?? 0) > lateMark(melee, fighter);

/** The timer is for players: the game master's characters neither gain nor lose by it. */
export const isTimed = ({ character }: Participant): boolean => character.player !== null;

/** The deadline is the next millisecond that is late, for the table or for one who joined it. */
export function armDeadline(melee: Melee): void {
  const { encounter, fight, scene, undeclared } = melee;
  const elapsed = elapsedMs(melee) ?? 0;
  const marks = [FROM_THE_START, ...undeclared.filter(isTimed).map(({ fighter }) => fighter)]
    .map((fighter) => lateMark(melee, fighter))
    .filter((mark) => mark >= elapsed);
  if (fight.timer?.runningSince == null || marks.length === 0) clearDeadline(encounter);
  else setDeadline(scene, encounter, Math.min(...marks) + 1 - elapsed);
}

/** A timer that is turned off takes its bonuses and penalties with it, and starts from nothing if it is run again. */
export function setTimer(melee: Melee, state: TimerState): void {
  melee.requirePhase('DECLARING');
  const { fight, scene } = melee;
  const now = !fight.timer ? 'OFF' : fight.timer.runningSince === null ? 'PAUSED' : 'RUNNING';
  if (now === state) refuse('RULE_VIOLATION', 'state', `The timer is ${state.toLowerCase()} already.`);
  const countedMs = elapsedMs(melee) ?? 0;
  fight.timer = state === 'OFF' ? null : { countedMs, runningSince: state === 'RUNNING' ? scene.now : null };
  if (state === 'OFF')
    for (const fighter of fight.fighters) Object.assign(fighter, { quickBonus: 0, joinedMs: 0, late: false });
  armDeadline(melee);
  melee.announce({ type: 'TIMER_SET', state, seconds: Math.floor(countedMs / 1000) });
}
