// The book lets a combatant react at almost any moment. The fight stops for that only as often as each wants it to.
import { requireRunning } from '../../../../kernel/rules/fights/encounters';
import { refuse } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import { heeds } from '../tactics/foes';
import { sensibleReaction } from '../tactics/reacting';
import type { CombatContext } from './context';
import { type Fighter, type Pauses, stepsOf } from './fight';
import { isAble, type Participant } from './participant';
import type { StepKind } from './step';

/** The steps that the table does not see. */
const INWARD: readonly StepKind[] = ['BEGIN_ACTIVATION', 'CONCENTRATION', 'STRAIN', 'BREAK_OUT'];

/** One who holds is waiting for something to happen. */
export function pausesOf({ pauses, attentive, turn }: Fighter): Pauses {
  if (pauses) return pauses;
  if (!attentive) return 'NEVER';
  return turn.phase === 'HOLDING' ? 'AT_EVERY_DEED' : 'WHEN_IT_PAYS';
}

const watchesAll = (fighter: Fighter): boolean => {
  const pauses = pausesOf(fighter);
  return pauses === 'AT_EVERY_DEED' || pauses === 'AT_EVERY_SEGMENT';
};

/** One whose turn has come is about to decide anyway. */
function mayPauseFor({ segment }: CombatContext, actor: Participant): boolean {
  const { turn, reacting } = actor.fighter;
  return !reacting && !(turn.phase === 'WAITING' && turn.until <= segment) && isAble(actor);
}

function pauseIfItPays(combat: CombatContext, actor: Participant): void {
  const { fighter } = actor;
  if (pausesOf(fighter) !== 'NEVER' && mayPauseFor(combat, actor) && sensibleReaction(combat, actor))
    fighter.reacting = true;
}

function pauseForWatchers(combat: CombatContext, doer: Participant, spared?: Participant): void {
  for (const each of combat.participants)
    if (watchesAll(each.fighter) && each !== spared && heeds(each, doer) && mayPauseFor(combat, each))
      each.fighter.reacting = true;
}

export function pauseAfterDeclaration(combat: CombatContext, actor: Participant): void {
  pauseForWatchers(combat, actor, actor);
  let last: string | undefined;
  for (const step of stepsOf(actor.fighter)) {
    if (step.kind !== 'ATTACK' || step.target === last) continue;
    last = step.target;
    const target = combat.find(last);
    if (target?.fighter.turn.phase === 'WAITING' && !target.fighter.situation.unaware && heeds(target, actor))
      pauseIfItPays(combat, target);
  }
}

export function pauseAfterStep(combat: CombatContext, actor: Participant, kind: StepKind): void {
  if (!INWARD.includes(kind))
    pauseForWatchers(combat, actor, actor.fighter.turn.phase === 'ACTING' ? undefined : actor);
}

/** For those who were going for one who has just left the fight. */
export function pauseAfterFall(combat: CombatContext, able: readonly Participant[]): void {
  for (const each of able) if (each.fighter.turn.phase === 'ACTING') pauseIfItPays(combat, each);
}

export const countsSegments = ({ fighter }: Participant): boolean => fighter.pauses === 'AT_EVERY_SEGMENT';

export function pauseAtSegment(combat: CombatContext): void {
  for (const each of combat.participants)
    if (countsSegments(each) && mayPauseFor(combat, each)) each.fighter.reacting = true;
}

/** Whether whoever declared for a combatant can answer a pause, which a client of the typed mutations may not expect. */
export function payAttention({ fighter }: Participant, attentive: boolean): void {
  fighter.attentive = attentive;
}

export function endPause({ fighter }: Participant): void {
  if (fighter.reacting) fighter.reacting = false;
}

export function carryOn(combat: CombatContext, actor: Participant): void {
  requireRunning(combat.encounter);
  if (!actor.fighter.reacting)
    refuse('RULE_VIOLATION', 'combatantId', `The fight has not stopped for ${combat.nameOf(actor)} to react.`);
  endPause(actor);
  combat.tell(actor, { type: 'REACTION_DECLINED' });
}

/** Null for the usual. */
export function setPauses(combat: CombatContext, actor: Participant, pauses: Pauses | null): void {
  requireRunning(combat.encounter);
  requireCan(combat.scene, actor, 'TAKE_ORDERS', 'combatantId');
  if (pauses) actor.fighter.pauses = pauses;
  else delete actor.fighter.pauses;
  combat.tell(actor, { type: 'PAUSES_SET', pauses, secrets: [{ kind: 'intent', id: actor.character.id }] });
}
