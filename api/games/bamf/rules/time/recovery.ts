import { DAY, HOUR, MINUTE } from '../../../../kernel/rules/time/units';
import { comeRound, isDown, mend } from '../character/healing';
import { aptitudeRolls, steadyScore } from '../character/scores';
import type { Sheet } from '../character/sheet';
import { fatigueOf, tal } from '../character/vitals';
import { activationCost } from '../special-abilities/cost';
import { spendTal } from '../special-abilities/fatigue';
import { latentWith } from '../special-abilities/latents';
import type { BamfCharacter, BamfScene } from '../types';
import type { Recovery } from './recovery-state';
import type { Timer } from './timer';

/** "Healing Damage": how many times the usual rate deep wounds heal at. Sleep is part of any day, so it has none of its own. */
const ACTIVITIES = { STRENUOUS: 1, ACTIVE: 1, RESTING: 2, ASLEEP: null, UNDER_CARE: 3 } as const;
export type Activity = keyof typeof ACTIVITIES;

/** What there is to eat. */
export interface Food {
  meals: number;
  snacks: number;
}

/** "TAL Recovery": what each brings, and for what share of the time between meals it is enough. */
const DISHES = [
  { dish: 'meals', hunger: 'mealIn', tal: 2, lasts: 1 },
  { dish: 'snacks', hunger: 'snackIn', tal: 1, lasts: 1 / 2 },
] as const;

const SURFACE_AN_HOUR = 2;

/** What comes back by itself, as things stand. It starts an hour of regeneration if one is wanted and can be paid for. */
export function recoveryTimers(scene: BamfScene, character: BamfCharacter, activity: Activity, food: Food): Timer[] {
  const { sheet } = character;
  const { state } = sheet.condition;
  if (state === 'DEAD') return [];
  const ability = latentWith(scene, sheet, 'REGENERATES');
  const cost = (ability && activationCost(scene.campaign.settings, ability)) ?? 0;
  const timers = regeneration(scene, character, cost);
  if (state === 'DYING') return timers;
  const spending = (cost > 0 && timers.length > 0) || sheet.effects.some(({ upkeep }) => upkeep?.cost);
  if (sheet.talSpent !== 0 && !spending) timers.push(...talTimers(scene, sheet, activity, food));
  if (!sheet.creature?.traits.includes('UNDEAD')) addWoundTimers(timers, sheet, activity);
  return timers;
}

/** At least so many seconds pass before anything comes back to one who does not eat. It is far cheaper than their timers. */
export function leastWait(
  scene: BamfScene,
  sheet: Sheet,
  { resting, sleeping, calm, day, regenerating }: Recovery,
): number {
  if (regenerating > 0 || latentWith(scene, sheet, 'REGENERATES') || sheet.creature?.traits.includes('REGENERATES'))
    return 0;
  return Math.min(HOUR - Math.max(resting, sleeping, calm), DAY - day);
}

function counting(
  recovery: Recovery,
  counter: 'resting' | 'sleeping' | 'calm' | 'day',
  period: number,
  gain: () => void,
): Timer {
  return {
    dueIn: period - recovery[counter],
    run: (seconds) => (recovery[counter] = (recovery[counter] + seconds) % period),
    fire: gain,
  };
}

/** "TAL Recovery". Food is eaten as soon as it is needed, and counts only then. */
function talTimers(scene: BamfScene, sheet: Sheet, activity: Activity, food: Food): Timer[] {
  const { recovery } = sheet;
  const rate = aptitudeRolls(steadyScore(sheet, 'power') ?? 1) * (latentWith(scene, sheet, 'REJUVENATES') ? 2 : 1);
  const regain = (units: number) => (sheet.talSpent = Math.max(0, sheet.talSpent - units * rate));
  const timers = [counting(recovery, 'resting', HOUR, () => regain(1))];
  if (sheet.condition.state !== 'CONSCIOUS') return timers;
  if (activity === 'ASLEEP') timers.push(counting(recovery, 'sleeping', HOUR, () => regain(1)));
  for (const { dish, hunger, tal: units, lasts } of DISHES) {
    const fire = () => {
      food[dish]--;
      recovery[hunger] = scene.campaign.settings.houseRules.hoursBetweenMeals * HOUR * lasts;
      regain(units);
    };
    if (food[dish] > 0) timers.push({ dueIn: recovery[hunger], fire });
  }
  return timers;
}

/** "Healing Damage". One who is unconscious or spent takes no strain, whatever the others do. */
function addWoundTimers(timers: Timer[], sheet: Sheet, activity: Activity): void {
  const { recovery } = sheet;
  const unconscious = sheet.condition.state === 'UNCONSCIOUS';
  if (sheet.surfaceDamage > 0 && (activity !== 'STRENUOUS' || unconscious || fatigueOf(sheet) === 'SPENT'))
    timers.push(counting(recovery, 'calm', HOUR, () => mend(sheet, { surface: SURFACE_AN_HOUR })));
  if (sheet.deepDamage > 0) {
    const rate = unconscious && activity !== 'UNDER_CARE' ? null : ACTIVITIES[activity];
    if (rate !== null) recovery.dayRate = Math.min(recovery.dayRate ?? rate, rate);
    const aptitude = aptitudeRolls(steadyScore(sheet, 'endurance') ?? 1);
    timers.push(
      counting(recovery, 'day', DAY, () => {
        mend(sheet, { deep: aptitude * (recovery.dayRate ?? ACTIVITIES.RESTING) });
        recovery.dayRate = null;
      }),
    );
  }
}

/** The special ability is paid for an hour at a time, and mends every ten minutes; a monster's is free, and hourly. */
function regeneration(scene: BamfScene, character: BamfCharacter, cost: number): Timer[] {
  const { sheet } = character;
  const { recovery } = sheet;
  const ability = latentWith(scene, sheet, 'REGENERATES');
  if (recovery.regenerating === 0) {
    const regenerates = ability ?? sheet.creature?.traits.includes('REGENERATES');
    if (!regenerates || sheet.surfaceDamage + sheet.deepDamage === 0) return [];
    if (cost > Math.max(0, tal(sheet)?.current ?? 0)) return [];
    spendTal(sheet, cost);
    recovery.regenerating = HOUR;
  }
  const period = ability ? 10 * MINUTE : HOUR;
  const fire = () => {
    const { deep } = mend(sheet, { surface: 1, deep: recovery.regenerating === 0 ? 1 : 0 });
    if (deep > 0 && isDown(sheet)) comeRound(scene, character);
  };
  return [
    { dueIn: recovery.regenerating % period || period, run: (seconds) => (recovery.regenerating -= seconds), fire },
  ];
}
