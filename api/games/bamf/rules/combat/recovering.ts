import { changesWithTime, elapse, nextRecovery } from '../time/elapse';
import { type Activity, leastWait } from '../time/recovery';
import type { Recovery } from '../time/recovery-state';
import type { BamfScene } from '../types';
import { isStanding, type Participant } from './participant';

// Combatants recover as anyone does. Their progress is kept with the fight until they leave it, or each move of the clock
// would write every wounded sheet, and stand in the way of an undo.

/** "Healing Damage": no surface hit points come back to one who is fighting. */
const activityOf = (actor: Participant): Activity => (isStanding(actor) ? 'STRENUOUS' : 'ACTIVE');

/** "TAL Recovery": rest is time without spending TAL. */
function progressOf({ fighter: { recovering }, character: { sheet } }: Participant): Recovery {
  if (!recovering) return { ...sheet.recovery };
  const { progress, talSpent } = recovering;
  return sheet.talSpent > talSpent ? { ...progress, resting: 0, sleeping: 0 } : progress;
}

export const feelsTime = ({ fighter, character }: Participant): boolean =>
  fighter.recovering !== undefined || changesWithTime(character);

/** Infinity may stand for any time beyond `within`. */
export function recoversIn(scene: BamfScene, actor: Participant, within: number): number {
  const { character } = actor;
  const progress = progressOf(actor);
  if (leastWait(scene, character.sheet, progress) > within) return Infinity;
  return nextRecovery(scene, character, activityOf(actor), progress);
}

export function liveInFight(scene: BamfScene, actor: Participant, seconds: number): void {
  const { fighter, character } = actor;
  const { sheet } = character;
  const { recovery } = sheet;
  sheet.recovery = progressOf(actor);
  elapse(scene, character, seconds, activityOf(actor));
  fighter.recovering = { progress: sheet.recovery, talSpent: sheet.talSpent };
  sheet.recovery = recovery;
}

/** For one who leaves the fight. */
export function takeProgressAlong(actor: Participant): void {
  actor.character.sheet.recovery = progressOf(actor);
  delete actor.fighter.recovering;
}
