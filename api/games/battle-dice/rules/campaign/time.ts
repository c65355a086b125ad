import { refuse } from '../../../../kernel/rules/refusal';
import { passTime } from '../../../../kernel/rules/time/passing';
import type { TimeRules } from '../../../../kernel/rules/time/time-rules';
import { borne, damageItem } from '../character/items';
import { machinesAreSteady, recharge, runMachines, runningCloaks } from '../character/machines';
import { can, whyNot } from '../character/readiness';
import { scoreOf, type Sheet } from '../character/sheet';
import { lingerOneRound } from '../damage/inflict';
import { heal } from '../damage/injury';
import { DAY, HOUR, MINUTE, ROUND, rung, WEEK } from '../scales';
import { fadingSkills, forget, secondsToFade } from '../skills/forgetting';
import type { BattleDice, DiceCharacter, DiceScene } from '../types';
import { figuresOf } from './catalog';

const FULL_REST = 10 * MINUTE;
const DRYING = HOUR;
/** So that the campaign's minutes always fit the API's `Int`. */
const LAST_SECOND = 1000 * 52 * WEEK;

/** Rounds, days and weeks are counted as the campaign's clock crosses their ends. */
const toEndOf = (unit: number, now: number): number => unit - (now % unit);

const isAfflicted = (sheet: Sheet): boolean =>
  sheet.fire !== null ||
  sheet.cold !== null ||
  sheet.items.some(
    ({ state, gear: { material } }) =>
      state === 'FROZEN' ||
      (sheet.water > 0 && state !== 'DESTROYED' && (material === 'SOLUBLE' || material === 'ELECTRONIC')),
  );

const changesByRound = (sheet: Sheet): boolean => isAfflicted(sheet) || sheet.fatigue > 0 || !machinesAreSteady(sheet);

const secondsToDry = ({ water, wetSeconds }: Sheet): number =>
  water > 0 ? Math.max(1, DRYING - wetSeconds) : Infinity;

/** What time does to a character. A fight's rounds go through it too, so it is the same in a fight and beside one. */
export const TIME: TimeRules<BattleDice> = {
  dueIn(character, { settings: { figures } }, now) {
    const { sheet } = character;
    if (character.draft) return null;
    if (isAfflicted(sheet) || (runningCloaks(sheet).length > 0 && !machinesAreSteady(sheet)))
      return toEndOf(ROUND, now);
    if (whyNot('LIVE', { character, figures })) return secondsToDry(sheet);
    return Math.min(
      secondsToDry(sheet),
      sheet.hitPointsLost > 0 ? toEndOf(DAY, now) : Infinity,
      ...fadingSkills(sheet, figures).map(secondsToFade),
    );
  },

  live(scene, character, seconds, from) {
    const { sheet } = character;
    if (character.draft) return;
    for (let now = from; now < from + seconds;) {
      const byRound = changesByRound(sheet);
      const span = Math.min(from + seconds - now, secondsToDry(sheet), byRound ? toEndOf(ROUND, now) : Infinity);
      const crossed = (unit: number) => Math.floor((now + span) / unit) - Math.floor(now / unit);
      if (can(scene, character, 'LIVE')) rest(scene, character, span);
      if (byRound && crossed(ROUND) > 0) liveRound(scene, character);
      dry(scene, character, span);
      recharge(sheet, crossed(MINUTE));
      if (crossed(DAY) > 0) for (const item of sheet.items) item.overhauled = false;
      if (can(scene, character, 'LIVE')) recover(scene, character, crossed(DAY), crossed(WEEK));
      now += span;
    }
  },
};

export function passMinutes(scene: DiceScene, minutes: number): void {
  if (minutes === 0) refuse('BAD_USER_INPUT', 'minutes', 'Say how much time passes.');
  if (scene.time + minutes * MINUTE > LAST_SECOND)
    refuse('LIMIT_EXCEEDED', 'weeks', 'A campaign lasts at most 1000 years.');
  scene.emit({ type: 'TIME_PASSED', minutes });
  passTime(scene, TIME, minutes * MINUTE);
}

function liveRound(scene: DiceScene, character: DiceCharacter): void {
  const { sheet } = character;
  if (isAfflicted(sheet)) lingerOneRound(scene, character);
  runMachines(scene, character);
  sheet.fatigue = Math.max(0, sheet.fatigue - Math.max(1, Math.floor(scoreOf(sheet, 'health') / 2)));
}

function dry(scene: DiceScene, character: DiceCharacter, seconds: number): void {
  const { sheet } = character;
  sheet.wetSeconds = sheet.water > 0 ? sheet.wetSeconds + seconds : 0;
  if (sheet.wetSeconds < DRYING) return;
  const rot = Math.floor((sheet.water * rung(figuresOf(scene).waterChart, 2)) / 100);
  for (const item of borne(sheet)) if (item.gear.material === 'POROUS') damageItem(scene, character, item, rot);
  sheet.water = sheet.wetSeconds = 0;
}

function rest(scene: DiceScene, character: DiceCharacter, seconds: number): void {
  const { sheet } = character;
  sheet.recentCasts = 0;
  sheet.restedSeconds = Math.min(FULL_REST, sheet.restedSeconds + seconds);
  if (sheet.restedSeconds === FULL_REST) sheet.fatigueTier = 'VERY_EASY';
  for (const skill of sheet.skills) skill.recalled = false;
  for (const skill of fadingSkills(sheet, figuresOf(scene))) forget(scene, character, skill, seconds);
}

function recover(scene: DiceScene, character: DiceCharacter, days: number, weeks: number): void {
  const { sheet } = character;
  heal(scene, character, days * Math.floor(scoreOf(sheet, 'health') / 2));
  if (weeks === 0) return;
  sheet.bodyLost = Math.max(0, sheet.bodyLost - weeks);
  sheet.learningSpent = 0;
  for (const skill of sheet.skills) skill.aptitudeFailed = false;
}
