import type { BamfEncounter, BamfScene } from '../types';
import { CombatContext } from './context';
import { type Fighter, stepsOf } from './fight';
import { rounded } from './geometry';
import { gaitOf, movingTime, plannedMove } from './movement';
import { isAble, type Participant } from './participant';
import type { Step } from './step';
import { SEGMENTS_A_CHECK } from './steps/ability';

// A move whose time changes after it was declared.

type Move = Step<'MOVE'>;

function feetLeft({ feet, timed, until, segments }: Move, segment: number): number {
  return rounded((timed?.feet ?? feet) * Math.min(1, (until - segment) / Math.max(1, segments)));
}

/**
 * Lets `reschedule` change when a move ends. The rest of it is stretched or hurried from where it has come to, so that
 * nobody jumps.
 */
export function fromHere(combat: CombatContext, actor: Participant, move: Move, reschedule: () => void): void {
  const { fighter, character } = actor;
  const [here, feet] = [combat.positionOf(actor), feetLeft(move, combat.segment)];
  const underWay = move.until - move.segments <= combat.segment;
  reschedule();
  if (underWay || move.until - move.segments <= combat.segment)
    move.segments = Math.max(1, move.until - combat.segment);
  move.timed = { feet, segments: movingTime(character.sheet, feet, move.gait) };
  fighter.position = here;
  if (move.path && here) move.path.from = here;
}

/** After every command, since a speed can change from outside the fight. */
export function retime(scene: BamfScene, encounter: BamfEncounter): void {
  if (!encounter.fight.fighters.some(plannedMove)) return;
  const combat = new CombatContext(scene, encounter);
  for (const each of combat.participants) if (isAble(each)) keepPace(combat, each);
}

/** A move goes on at the speed that its maker has now, as when Hyper-speed begins or ends on the way. */
export function keepPace(combat: CombatContext, actor: Participant): void {
  const { fighter, character } = actor;
  const { turn } = fighter;
  const move = plannedMove(fighter);
  if (turn.phase !== 'ACTING' || !move || move.until <= combat.segment) return;
  const { sheet } = character;
  const timed = move.timed ?? move;
  if (movingTime(sheet, timed.feet, move.gait) === timed.segments) return;

  const [feet, gait] = [feetLeft(move, combat.segment), gaitOf(sheet, move.gait)];
  const segments = movingTime(sheet, feet, gait);
  const start = Math.max(combat.segment, move.until - move.segments);
  const planned = move.until;
  move.gait = gait;
  fromHere(combat, actor, move, () => Object.assign(move, { until: start + segments, segments }));
  if (move.until === planned) return;

  const at = turn.steps.indexOf(move);
  // A move that 0.1.0 stored has no `meanwhile`, which a step that falls due on the way gives away.
  const overlaps = move.meanwhile ?? turn.steps.slice(0, at).some(({ until }) => until > start);
  if (overlaps) turn.steps = alongside(fighter, move, planned, start);
  else for (const step of turn.steps.slice(at + 1)) step.until += move.until - planned;
  combat.tell(actor, { type: 'MOVE_DECLARED', feet, gait, until: move.until });
}

/** What is done on the way keeps its own time. Only what was to begin after the `planned` arrival waits for a later one. */
function alongside(fighter: Fighter, move: Move, planned: number, start: number): Step[] {
  const others = stepsOf(fighter).filter((step) => step !== move && step.kind !== 'WITHDRAW');
  const last = others.findIndex(({ kind, until }) => kind !== 'CONCENTRATION' && until >= planned);
  const delay = Math.max(0, move.until - (others[last]?.until ?? Infinity));
  for (const step of others.slice(last + 1)) step.until += delay;

  const steps = [move, ...withConcentration(others, move, start)].sort((a, b) => a.until - b.until);
  const flight = stepsOf(fighter).find(({ kind }) => kind === 'WITHDRAW');
  return flight ? [...steps, { ...flight, until: steps.at(-1)?.until ?? move.until }] : steps;
}

/** "Concentration Checks" go on for as long as a move and an activation overlap. */
function withConcentration(steps: readonly Step[], { until, gait }: Move, start: number): Step[] {
  const dueOf = (wanted: Step['kind']) => steps.find(({ kind }) => kind === wanted)?.until;
  const end = Math.min(until, dueOf('ACTIVATION') ?? 0);
  const first = dueOf('CONCENTRATION') ?? (dueOf('BEGIN_ACTIVATION') ?? start) + SEGMENTS_A_CHECK;
  const checks: Step[] = [];
  for (let due = first; due <= end; due += SEGMENTS_A_CHECK) checks.push({ kind: 'CONCENTRATION', gait, until: due });
  return [...checks, ...steps.filter(({ kind }) => kind !== 'CONCENTRATION')];
}
