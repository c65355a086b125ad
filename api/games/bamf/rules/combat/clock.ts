import { endEncounter, requireRunning } from '../../../../kernel/rules/fights/encounters';
import { participantsOf } from '../../../../kernel/rules/fights/roster';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Battlefield } from '../../../../kernel/rules/system';
import { secondsUntilDue } from '../../../../kernel/rules/time/passing';
import { can } from '../character/readiness';
import { scoreOf } from '../character/scores';
import { combatSpeed } from '../character/vitals';
import { BAMF_TIME } from '../time/passing';
import type { Bamf } from '../types';
import type { CombatContext } from './context';
import { type Fight, type Fighter, stepsOf } from './fight';
import { disrupt, sideline, stop } from './halting';
import { release } from './holds';
import { isAble, isStanding, type Participant } from './participant';
import { nextCountdown, runClockTo } from './passing';
import { countsSegments, pauseAfterFall, pauseAfterStep, pauseAtSegment } from './pauses';
import { resolveLightning, resolveStep } from './resolution';
import { keepPace } from './retiming';
import type { Step } from './step';

/** Segments are 32-bit in the API. */
const LAST_SEGMENT = 2 ** 30;

/** The book has no rule for ties in a segment. Ours: higher combat speed, then Agility, then the order of joining. */
const tieOrder = ({ character: { sheet: a } }: Participant, { character: { sheet: b } }: Participant): number =>
  (combatSpeed(b) ?? 0) - (combatSpeed(a) ?? 0) || (scoreOf(b, 'agility') ?? 0) - (scoreOf(a, 'agility') ?? 0);

export const inTieOrder = (participants: readonly Participant[]): readonly Participant[] =>
  participants.length < 2 ? participants : participants.toSorted(tieOrder);

function nextStep({ turn, lightning }: Fighter): number {
  const ofAction = turn.phase === 'ACTING' ? (turn.steps[0]?.until ?? Infinity) : Infinity;
  return lightning ? Math.min(ofAction, lightning.until) : ofAction;
}

/** The segment of a fighter's next decision or step. */
export const nextSegment = (fighter: Fighter): number =>
  Math.min(nextStep(fighter), fighter.turn.phase === 'WAITING' ? fighter.turn.until : Infinity);

function firstToResolve(able: readonly Participant[], segment: number): Participant | undefined {
  let first: Participant | undefined;
  for (const each of able) if (nextStep(each.fighter) <= segment && (!first || tieOrder(each, first) < 0)) first = each;
  return first;
}

/** Acid and a spirit sword do their work while everyone holds. */
const isBrewing = (fight: Fight, able: readonly Participant[]): boolean =>
  fight.burns.length > 0 ||
  able.some(
    ({ character, fighter }) =>
      fighter.lightning ??
      character.sheet.effects.some(
        ({ does: { pulse } }) => pulse?.aim && able.some((each) => each.character.id === pulse.aim?.target),
      ),
  );

const isReacting = ({ fighter }: Participant): boolean => fighter.reacting === true;
const isHolding = ({ fighter }: Participant): boolean => fighter.turn.phase === 'HOLDING';

const isDue = ({ segment }: Fight, { turn, reacting }: Fighter): boolean =>
  reacting === true || (turn.phase === 'WAITING' && turn.until <= segment);

function mustDecide(fight: Fight, able: readonly Participant[]): readonly Participant[] {
  if (fight.midSegment) return able.filter(isReacting);
  if (able.every(isHolding) && !isBrewing(fight, able)) return able;
  return able.filter(({ fighter }) => isDue(fight, fighter));
}

export function deciding({
  fight,
  participants,
}: Pick<CombatContext, 'fight' | 'participants'>): readonly Participant[] {
  // Unless someone holds, only those whose time has come need be asked whether they are able.
  const asked = participants.some(isHolding)
    ? participants
    : participants.filter(({ fighter }) => isDue(fight, fighter));
  return inTieOrder(mustDecide(fight, asked.filter(isAble)));
}

export function awaiting(field: Battlefield<Bamf>): string[] {
  const { ended, fight } = field.encounter;
  return ended ? [] : deciding({ fight, participants: participantsOf(field) }).map(({ fighter }) => fighter.id);
}

const isActivating = ({ kind }: Step): boolean => kind === 'BEGIN_ACTIVATION' || kind === 'ACTIVATION';

/** One that a change to the sheet can slow or break off. Most have none, and a fight asks it of everyone at every step. */
function hasDelicateStep(fighter: Fighter): boolean {
  for (const { kind } of stepsOf(fighter))
    if (kind === 'MOVE' || kind === 'BREAK' || kind === 'ACTIVATION') return true;
  return false;
}

/**
 * Brings the fighters in line with their sheets, which a game master can also change between two commands. Returns
 * those who are able.
 */
export function settle(combat: CombatContext): Participant[] {
  const able: Participant[] = [];
  combat.noteContest();
  for (const each of combat.participants) {
    const { fighter, character } = each;
    const holder = fighter.held && combat.find(fighter.held.by);
    if (fighter.held && !(holder && can(holder, 'KEEP_HOLD') && isStanding(each))) release(combat, each);
    if (!isAble(each)) {
      if (
        fighter.owesInitiative !== 'ALWAYS' ||
        fighter.turn.phase !== 'WAITING' ||
        fighter.stance ||
        fighter.lightning
      )
        sideline(combat, each);
      continue;
    }
    able.push(each);
    const { activating } = character.sheet;
    if (!activating && !hasDelicateStep(fighter)) continue;
    keepPace(combat, each);
    const next = stepsOf(fighter).find(isActivating);
    const disturbed = stepsOf(fighter).some((step) => step.kind === 'BREAK' && step.disturbed);
    if (disturbed || (next?.kind === 'ACTIVATION' && !activating)) disrupt(combat, each, 'they are disturbed');
    else if (activating && next?.kind !== 'ACTIVATION') {
      // It was begun before the fight, or by the game master's hand, and takes the place of any action.
      stop(combat, each);
      const steps = [{ kind: 'ACTIVATION' as const, until: combat.segment + activating.remaining }];
      fighter.turn = { phase: 'ACTING', since: combat.segment, steps, struck: false, rolls: [] };
    }
  }
  return able;
}

const areOpposed = (able: readonly Participant[]): boolean => able.some(({ side }) => side !== able[0]?.side);

/** Ends the fight if at most one side is left standing. */
export function concludeIfDecided(combat: CombatContext): boolean {
  if (!combat.decided) return false;
  for (const each of combat.participants) each.fighter.position = combat.positionOf(each);
  endEncounter(combat.scene, combat.encounter, combat.participants.find(isStanding)?.side ?? null);
  return true;
}

export function requireNotPast({ segment: now }: CombatContext, segment: number, field: string): void {
  if (segment < now) refuse('RULE_VIOLATION', field, `The clock does not run backwards; it is segment ${now}.`);
}

function resolveNext(combat: CombatContext, actor: Participant): void {
  const { fighter } = actor;
  const isLightning = (fighter.lightning?.until ?? Infinity) <= combat.segment;
  const kind = isLightning ? 'ATTACK' : stepsOf(fighter)[0]?.kind;
  (isLightning ? resolveLightning : resolveStep)(combat, actor);
  if (kind) pauseAfterStep(combat, actor, kind);
}

/**
 * Runs the clock until someone must decide or may react, or to segment `until` if that comes first. Within a segment, what was
 * declared resolves before anyone decides. Returns those who must, in order.
 */
export function advance(combat: CombatContext, until = Infinity): readonly Participant[] {
  requireRunning(combat.encounter);
  requireNotPast(combat, until, 'untilSegment');
  const { fight, participants } = combat;
  // Every pass resolves a step or moves the clock to a step or a countdown, and nobody declares meanwhile, so this ends.
  for (let wereAble = 0, midSegment = fight.midSegment ?? false; ;) {
    const able = settle(combat);
    if (!areOpposed(able) && concludeIfDecided(combat)) return [];
    if (able.length < wereAble) pauseAfterFall(combat, able);
    wereAble = able.length;
    const due = firstToResolve(able, fight.segment);
    if (due && !able.some(isReacting)) {
      resolveNext(combat, due);
      midSegment = true;
      continue;
    }
    if (due && midSegment) fight.midSegment = true;
    else if (fight.midSegment) fight.midSegment = false;
    const awaited = inTieOrder(mustDecide(fight, able));
    for (const each of awaited) combat.tell(each, { type: 'DECISION_DUE' });
    let next = Infinity;
    if (awaited.length === 0) {
      for (const each of able)
        next = Math.min(next, nextSegment(each.fighter), countsSegments(each) ? fight.segment + 1 : Infinity);
      for (const each of participants) next = Math.min(next, fight.segment + nextCountdown(each.character));
      for (const burn of fight.burns) next = Math.min(next, burn.until);
    }
    if (next > LAST_SEGMENT || fight.segment === until) return awaited;
    runClockTo(
      combat,
      Math.min(next, until, fight.segment + secondsUntilDue(combat.scene, BAMF_TIME, combat.encounter)),
    );
    pauseAtSegment(combat);
    midSegment = true;
  }
}
