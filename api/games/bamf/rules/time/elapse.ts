import { comeRound } from '../character/healing';
import { tal } from '../character/vitals';
import { endEffect, secretsOf } from '../effects/course';
import type { Effect } from '../effects/effect';
import { firePulse } from '../effects/pulse';
import { spendTal } from '../special-abilities/fatigue';
import type { BamfCharacter, BamfScene } from '../types';
import { type Activity, type Food, recoveryTimers } from './recovery';
import { hasProgress } from './recovery-state';
import type { Timer } from './timer';

/**
 * Lets time pass for one character. It leaps from one moment at which something happens to the next, and each of those
 * uses up a wound, some TAL or an effect: so a year costs no more than the days in which all of them run out, and any
 * split of the time ends the same. What is eaten is taken out of `food`.
 */
export function elapse(
  scene: BamfScene,
  character: BamfCharacter,
  seconds: number,
  activity: Activity,
  food: Food = { meals: 0, snacks: 0 },
): void {
  const { sheet } = character;
  const { recovery } = sheet;
  for (let left = seconds; left > 0;) {
    const timers = withCountdowns(recoveryTimers(scene, character, activity, food), scene, character, activity);
    const step = Math.min(left, soonest(timers));
    recovery.mealIn = Math.max(0, recovery.mealIn - step);
    recovery.snackIn = Math.max(0, recovery.snackIn - step);
    for (const timer of timers) timer.run?.(step);
    for (const timer of timers) if (timer.dueIn === step) timer.fire?.();
    left -= step;
    // With nothing to regain no progress is kept, so time leaves a healthy character's sheet untouched.
    if (sheet.talSpent === 0) recovery.resting = recovery.sleeping = 0;
    if (sheet.surfaceDamage === 0) recovery.calm = 0;
    if (sheet.deepDamage === 0) [recovery.day, recovery.dayRate] = [0, null];
  }
}

/** Whether `elapse` has anything to count, or an activation is under way. */
export function changesWithTime({ sheet, draft }: BamfCharacter): boolean {
  const { condition, effects, activating, recovery, talSpent, surfaceDamage, deepDamage } = sheet;
  if (draft) return false;
  return (
    'seconds' in condition ||
    activating !== null ||
    effects.some(({ remaining, does }) => remaining !== null || does.pulse) ||
    (condition.state !== 'DEAD' && talSpent + surfaceDamage + deepDamage > 0) ||
    hasProgress(recovery)
  );
}

const soonest = (timers: readonly Timer[]): number =>
  timers.reduce((least, { dueIn }) => Math.min(least, dueIn), Infinity);

/** Seconds until `elapse` next does more than count, for one who goes about their ordinary life. */
export const nextTimer = (scene: BamfScene, character: BamfCharacter): number =>
  Math.min(nextRecovery(scene, character, 'ACTIVE'), soonest(withCountdowns([], scene, character, 'ACTIVE')));

/** Seconds until something comes back to one who does not eat, and has made this much progress. */
export function nextRecovery(
  scene: BamfScene,
  character: BamfCharacter,
  activity: Activity,
  progress = character.sheet.recovery,
): number {
  // Asking for the timers of recovery can start an hour of regeneration, and paying for that is told.
  const copy = { ...character, sheet: { ...character.sheet, recovery: { ...progress } } };
  const timers = recoveryTimers(scene, copy, activity, { meals: 0, snacks: 0 });
  return copy.sheet.talSpent === character.sheet.talSpent ? soonest(timers) : 1;
}

function withCountdowns(timers: Timer[], scene: BamfScene, character: BamfCharacter, activity: Activity): Timer[] {
  const { sheet, id } = character;
  const { condition } = sheet;
  // A repeat that is due as its state runs out still happens.
  for (const effect of sheet.effects) timers.push(...pulseTimer(scene, character, effect));
  for (const effect of sheet.effects) timers.push(...effectTimer(scene, character, effect, activity !== 'ASLEEP'));
  if (condition.state !== 'UNCONSCIOUS' && condition.state !== 'DYING') return timers;
  const fire = () => {
    if (sheet.condition !== condition) return;
    if (condition.state === 'UNCONSCIOUS') comeRound(scene, character);
    else
      scene.emit({ type: 'CONDITION_CHANGED', target: id, ...(sheet.condition = { state: 'DEAD' }), duration: null });
  };
  timers.push({ dueIn: condition.seconds, run: (seconds) => (condition.seconds -= seconds), fire });
  return timers;
}

/** One that is aimed at another has no use outside a fight, whose clock counts it. */
function pulseTimer(scene: BamfScene, character: BamfCharacter, effect: Effect): Timer[] {
  const { pulse } = effect.does;
  if (!pulse || pulse.aim) return [];
  const run = (seconds: number) => (pulse.due = pulse.due - seconds || pulse.every);
  return [{ dueIn: pulse.due, run, fire: () => firePulse(scene, character, effect) }];
}

function effectTimer(scene: BamfScene, character: BamfCharacter, effect: Effect, awake: boolean): Timer[] {
  const { remaining, upkeep, next } = effect;
  if (remaining === null) return [];
  if (upkeep?.cost === 0 && awake) {
    // Free upkeep changes nothing when it falls due, so those moments are not visited.
    const run = (seconds: number) =>
      (effect.remaining =
        seconds < remaining ? remaining - seconds : upkeep.every - ((seconds - remaining) % upkeep.every));
    return [{ dueIn: Infinity, run }];
  }
  const fire = () => {
    if (next) {
      Object.assign(effect, next, { next: null });
      scene.emit({
        type: 'EFFECT_BEGAN',
        actor: character.id,
        name: effect.name,
        detail: effect.detail,
        seconds: effect.remaining,
        upkeep: null,
        secrets: secretsOf(character, effect),
      });
    } else if (!upkeep) endEffect(scene, character, effect);
    else if (!awake) endEffect(scene, character, effect, ', in sleep');
    else if (upkeep.cost > (tal(character.sheet)?.current ?? 0))
      endEffect(scene, character, effect, ', for want of TAL');
    else {
      spendTal(character.sheet, upkeep.cost);
      effect.remaining = upkeep.every;
    }
  };
  return [{ dueIn: remaining, run: (seconds) => (effect.remaining = remaining - seconds), fire }];
}
