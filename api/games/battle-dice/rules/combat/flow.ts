import { sum } from '../../../../kernel/rules/dice/explained-roll';
import type { EnteredRoll } from '../../../../kernel/rules/dice/rolls';
import { endEncounter, requireRunning } from '../../../../kernel/rules/fights/encounters';
import { holdRolls, releaseRolls } from '../../../../kernel/rules/fights/pending-rolls';
import { LIMITS } from '../../../../kernel/rules/limits';
import { BATTLE_DICE } from '../campaign/catalog';
import type { Deed } from '../character/readiness';
import { skillOf } from '../character/sheet';
import { checkFatigue } from '../skills/fatigue';
import type { DiceCharacter, DiceEncounter, DiceScene } from '../types';
import { advanceOpening, takeSequel } from './acting';
import { CombatContext, type Lineup, type Participant } from './context';
import { settle } from './ending';
import { advanceExchange, followThrough, giveAnswer, noOffense } from './exchange';
import { arrange, fastestFirst, rollInitiative } from './initiative';
import { endRound } from './round-end';
import { beginTurn, closeTurn, endTurn, nextToChoose } from './turns';

/** Who must decide before the fight can go on. */
export function awaited(lineup: Lineup): Participant[] {
  const { top, fight, encounter } = lineup;
  if (encounter.ended) return [];
  const able = (ids: string[], deed: Deed) => ids.map((id) => lineup.get(id)).filter((each) => lineup.can(each, deed));
  if (top?.kind === 'OPENING') return able(top.watchers, 'REACT');
  if (top?.kind === 'EXCHANGE' && top.answer === null) return able([top.target], 'REACT');
  if (top) return able([top.actor], 'ACT');
  if (fight.phase === 'ORDERING') {
    const next = nextToChoose(lineup);
    return next ? [next] : [];
  }
  return lineup.participants.filter(
    (each) =>
      (fight.phase === 'DECLARING' ? each.fighter.round.intent === null : each.fighter.round.holding) &&
      lineup.can(each, 'ACT'),
  );
}

export function momentOf({ fight: { round, phase, frames } }: DiceEncounter): string {
  const top = frames.at(-1);
  const stage = top?.kind === 'EXCHANGE' ? `${top.answer ?? ''}${top.landed ? '!' : ''}` : '';
  return `${round} ${phase} ${top?.serial ?? 0} ${stage}`;
}

/** Every command on a fight: the deed, and then all that follows from it until someone must decide. */
export function play(combat: CombatContext, deed: () => void = () => undefined): void {
  const { scene, fight, encounter } = combat;
  requireRunning(encounter);
  const { round } = fight;
  releaseRolls(scene, fight.kept);
  deed();
  while (!encounter.ended && step(combat));
  keepRolls(combat, fight.round === round && !encounter.ended);
}

/** For a command on a character, which may bear on the fight that they are in. */
export function resumeAround(scene: DiceScene, character: DiceCharacter): void {
  const combat = CombatContext.around(scene, character);
  if (combat) play(combat);
}

const isAnswerDue = ({ top }: CombatContext) => top !== undefined && top.kind !== 'TURN';

/** An attack, an initiative or a pool is often rolled in someone else's command, so dice entered for it wait. */
function keepRolls(combat: CombatContext, sameRound: boolean): void {
  const { scene, fight } = combat;
  const waits = ({ purpose }: EnteredRoll) =>
    isAnswerDue(combat) || purpose === 'INITIATIVE' || purpose === 'ACTION_POINTS';
  if (sameRound) fight.kept.push(...holdRolls(scene, waits, LIMITS.listLength - fight.kept.length));
  for (const roll of scene.dice.takeUnused())
    scene.inSecret(roll.by === undefined ? [{ kind: 'gameMaster' }] : [], () => scene.reportUnused([roll], roll.by));
}

/** "The Combat Turn". Returns false once it must wait for someone. */
function step(combat: CombatContext): boolean {
  const { top, fight, scene } = combat;
  if (top?.kind === 'EXCHANGE') return advanceExchange(combat, top);
  for (const { character } of combat.participants) checkFatigue(scene, character);
  if (endIfDecided(combat)) return false;
  if (top?.kind === 'OPENING') return advanceOpening(combat, top);
  if (top) {
    const actor = combat.get(top.actor);
    if (combat.can(actor, 'ACT') && actor.fighter.exit !== 'FLEEING') return takeSequel(combat, actor, top);
    closeTurn(combat, top);
    return true;
  }
  const next = fight.queue.shift();
  if (next !== undefined) {
    if (combat.can(combat.get(next), 'ACT')) beginTurn(combat, combat.get(next));
    return true;
  }
  if (awaited(combat).length > 0) return false;
  PHASE_ENDS[fight.phase](combat);
  return true;
}

const PHASE_ENDS = {
  DECLARING(combat: CombatContext): void {
    rollInitiative(combat);
    combat.fight.phase = 'ORDERING';
  },
  ORDERING(combat: CombatContext): void {
    const fastest = fastestFirst(combat);
    for (const { fighter } of fastest) fighter.round.holding = fighter.round.slot?.place === 'HOLD';
    combat.fight.queue = arrange(fastest).map(({ id }) => id);
    combat.fight.phase = 'ACTING';
  },
  ACTING(combat: CombatContext): void {
    const { fight, scene, encounter } = combat;
    endRound(combat);
    if (endIfDecided(combat, false)) return;
    fight.round++;
    fight.phase = 'DECLARING';
    scene.emit({ type: 'ROUND_BEGUN', round: fight.round, secrets: [{ kind: 'record', id: encounter.id }] });
  },
};

const sidesStanding = (combat: CombatContext): string[] => [
  ...new Set(combat.participants.filter((each) => combat.can(each, 'STAND')).map(({ side }) => side)),
];

/** "Glue" comes off only by water or fire, and nobody here can roll a point with which to bring either. */
const allAreStuck = (combat: CombatContext): boolean =>
  combat.participants
    .filter((each) => combat.can(each, 'STAND'))
    .every(({ sheet, fighter }) => {
      const dice = skillOf(sheet, BATTLE_DICE)?.dice ?? [];
      return dice.length > 0 && sheet.glue >= sum(dice) && fighter.actionPoints === 0;
    });

function isContested(combat: CombatContext): boolean {
  const one = combat.participants.find((each) => combat.can(each, 'STAND'));
  return combat.participants.some((other) => other.side !== one?.side && combat.can(other, 'STAND'));
}

function endIfDecided(combat: CombatContext, midRound?: boolean): boolean {
  if (isContested(combat) && !(midRound === false && allAreStuck(combat))) return false;
  if (combat.participants.some((each) => each.fighter.round.simultaneous && combat.can(each, 'ACT'))) return false;
  settle(combat, midRound);
  const [winner = null, rival] = sidesStanding(combat);
  endEncounter(combat.scene, combat.encounter, rival === undefined ? winner : null);
  return true;
}

/** Decides for everyone who is awaited, in the way that spends nothing. */
export function moveOn(combat: CombatContext): void {
  const { top, fight, scene } = combat;
  for (const idle of awaited(combat)) {
    const { round, lastIntent } = idle.fighter;
    scene.emit({ type: 'TURN_CHANGED', actor: idle.character.id, deed: 'IS_MOVED_ON' });
    if (top?.kind === 'OPENING') top.watchers = [];
    else if (top?.kind === 'EXCHANGE') {
      if (top.landed) followThrough(combat, idle, 0, 0);
      else if (top.answer === null) giveAnswer(combat, top, 'TAKE');
      else top.offense = noOffense();
    } else if (fight.phase === 'DECLARING') {
      round.intent = lastIntent;
      round.slot = { place: 'FIRST', other: null };
    } else if (fight.phase === 'ORDERING') round.slot = { place: 'FIRST', other: null };
    else endTurn(combat, idle, false);
  }
}
