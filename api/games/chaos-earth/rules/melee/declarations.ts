import { explain, sum } from '../../../../kernel/rules/dice/explained-roll';
import { clearDeadline } from '../../../../kernel/rules/fights/deadline';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Secret } from '../../../../kernel/rules/secrets/sight';
import { type Action, blankRound } from './fight';
import { rollInitiative } from './joining';
import { isInMelee, isStanding, type Melee, type Participant } from './melee';
import { repetitionOf, soundPlan } from './plan';
import { refitExtraAttacks, settle } from './settling';
import { armDeadline, elapsedMs, isOvertime, isTimed, quickBonusAt } from './timer';

/** Steps 2 and 3 of "Combat Flow". */
export function beginMelee(melee: Melee): void {
  melee.requirePhase('POSITIONING');
  const { fight, scene, settings } = melee;
  fight.melee++;
  fight.phase = 'DECLARING';
  fight.timer = settings.switches.timed ? { countedMs: 0, runningSince: scene.now } : null;
  melee.announce({ type: 'MELEE_BEGUN', melee: fight.melee, seconds: fight.timer && settings.figures.lateSeconds });
  for (const participant of melee.participants) {
    Object.assign(participant.fighter, blankRound());
    if (isStanding(participant)) rollInitiative(melee, participant);
  }
  armDeadline(melee);
}

function markIfLate(melee: Melee, participant: Participant): void {
  const { fighter, character } = participant;
  if (!isTimed(participant) || !isOvertime(melee, fighter) || fighter.late || fighter.waived) return;
  fighter.late = true;
  melee.scene.emit({ type: 'COMBATANT_LATE', actor: character.id });
}

/** Step 4. The last declaration is the one that is timed. The plan goes into no event, so the journal cannot leak it. */
export function declare(melee: Melee, actor: Participant, plan: Action[]): void {
  melee.requirePhase('DECLARING');
  melee.requireInMelee(actor);
  const { fighter, character } = actor;
  fighter.plan = soundPlan(melee, actor, plan, fighter.actionsLeft);
  const elapsed = isTimed(actor) ? elapsedMs(melee) : null;
  fighter.quickBonus = elapsed === null ? 0 : quickBonusAt(elapsed, melee.settings.figures);
  melee.scene.emit({
    type: 'PLAN_DECLARED',
    actor: character.id,
    again: fighter.declared,
    seconds: elapsed === null ? null : Math.floor(elapsed / 1000),
    quickBonus: fighter.quickBonus,
  });
  fighter.declared = true;
  markIfLate(melee, actor);
}

/** For time taken over what is in character. It can be granted beforehand, or until the melee ends. */
export function waiveLateness(melee: Melee, participant: Participant): void {
  melee.requirePhase('DECLARING', 'RESOLVING');
  melee.requireInMelee(participant);
  const { fighter, character } = participant;
  const resolving = melee.fight.phase === 'RESOLVING';
  if (fighter.waived || (resolving && !fighter.late))
    refuse('RULE_VIOLATION', 'combatantId', `${melee.scene.nameOf(character)} is losing no action for being late.`);
  if (resolving) fighter.actionsLeft++;
  if (melee.fight.extraAttacks) refitExtraAttacks(melee, participant);
  fighter.waived = true;
  melee.scene.emit({ type: 'LATENESS_WAIVED', actor: character.id });
}

/** Best first. Those who tie roll again, in the sight of those who know of them all. */
function ordered(melee: Melee, scores: ReadonlyMap<Participant, number>): Participant[] {
  const { scene } = melee;
  return [...new Set(scores.values())]
    .sort((a, b) => b - a)
    .flatMap((score) => {
      const level = [...scores.keys()].filter((each) => scores.get(each) === score);
      if (level.length === 1) return level;
      const secrets = level.map(({ character }): Secret => ({ kind: 'record', id: character.id }));
      const reroll = ({ character: { id } }: Participant): number => {
        const thrown = scene.roll('INITIATIVE', 1, 20, { by: id, secrets });
        scene.emit({ type: 'INITIATIVE_ROLLED', actor: id, tied: true, roll: explain(thrown, 'tie-break'), secrets });
        return sum(thrown.faces);
      };
      return ordered(melee, new Map(level.map((each) => [each, reroll(each)])));
    });
}

/** Whoever has not declared does nothing, but can defend and replan. */
export function closeDeclarations(melee: Melee): void {
  melee.requirePhase('DECLARING');
  const { fight, encounter } = melee;
  for (const each of melee.undeclared) markIfLate(melee, each);
  const present = melee.participants.filter(isInMelee);
  for (const participant of present) {
    const { fighter } = participant;
    fighter.repeats = repetitionOf(melee, participant);
    fighter.initiative = (fighter.initiative ?? 0) + fighter.quickBonus;
    if (fighter.late && !fighter.waived) fighter.actionsLeft = Math.max(0, fighter.actionsLeft - 1);
  }
  // An early call is "resolved first", so it wins a tie with one that was not.
  const scoreOf = ({ fighter }: Participant) => (fighter.initiative ?? 0) + (fighter.quickBonus > 0 ? 0.5 : 0);
  const order = ordered(melee, new Map(present.map((each) => [each, scoreOf(each)])));
  for (const each of melee.participants) each.fighter.rank = order.includes(each) ? order.indexOf(each) : order.length;
  fight.phase = 'RESOLVING';
  fight.timer = null;
  clearDeadline(encounter);
  melee.announce({ type: 'DECLARATIONS_CLOSED', order: order.map(({ character }) => character.id) });
  settle(melee);
}

/** Being late costs an action, not the melee: declarations stay open for whoever has yet to make one. */
export function meetDeadline(melee: Melee): void {
  if (melee.fight.phase !== 'DECLARING') return;
  if (isOvertime(melee) && melee.undeclared.length === 0) return closeDeclarations(melee);
  for (const each of melee.undeclared) markIfLate(melee, each);
  armDeadline(melee);
}
