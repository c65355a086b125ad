import { requireInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { readOnlyScene } from '../../../../kernel/rules/scene';
import { ALL_SEEING } from '../../../../kernel/rules/secrets/sight';
import { passTime } from '../../../../kernel/rules/time/passing';
import type { TimeRules } from '../../../../kernel/rules/time/time-rules';
import type { Sheet } from '../character/sheet';
import { deepHitPoints, fatigueOf, surfaceHitPoints, tal } from '../character/vitals';
import { completeActivation } from '../special-abilities/activation';
import type { Bamf, BamfCharacter, BamfScene } from '../types';
import { changesWithTime, elapse, nextTimer } from './elapse';
import type { Activity, Food } from './recovery';

/** How a character spends a span of time. */
export interface Pastime extends Food {
  activity: Activity;
}

const IDLE: Pastime = { activity: 'ACTIVE', meals: 0, snacks: 0 };

const activatesIn = ({ sheet }: BamfCharacter): number => sheet.activating?.remaining ?? Infinity;

/**
 * A state that another keeps up can end from either side. So all live to the second before each of its repeats, to see
 * whether it is still kept up, and then to the repeat, at which it may be shaken off.
 */
function keptUpRepeatIn(character: BamfCharacter): number {
  let soonest = Infinity;
  for (const { cause, does } of character.sheet.effects)
    if (cause?.effect && does.pulse && !does.pulse.aim) soonest = Math.min(soonest, Math.max(1, does.pulse.due - 1));
  return character.draft ? Infinity : soonest;
}

/** Beside a fight, everyone goes about their ordinary life. */
export const BAMF_TIME: TimeRules<Bamf> = {
  dueIn: (character, campaign) =>
    changesWithTime(character)
      ? Math.max(1, Math.min(activatesIn(character), nextTimer(readOnlyScene([campaign], ALL_SEEING), character)))
      : null,
  live(scene, character, seconds) {
    if (!changesWithTime(character)) return;
    tellingChange(scene, character, () => live(scene, character, seconds, IDLE));
  },
  delayed: {
    finishesIn: (character) => Math.min(activatesIn(character), keptUpRepeatIn(character)),
    finish(scene, character) {
      if (activatesIn(character) <= 0) completeActivation(scene, character);
    },
  },
};

/** Moves the campaign's clock. Everyone spends the time in the `usual` way, but those who have their `own`. */
export function spendTime(
  scene: BamfScene,
  seconds: number,
  usual: Pastime,
  own: readonly (Pastime & { character: BamfCharacter })[],
): void {
  own.forEach(({ character, activity }, index) => {
    const field = `characters.${index}.characterId`;
    requireInPlay(scene, character, field);
    if (own.findIndex((other) => other.character === character) < index)
      refuse('BAD_USER_INPUT', field, 'A character is listed twice.');
    if (character.encounter !== null)
      refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} is in a running encounter, and lives by its clock.`);
    if (activity === 'STRENUOUS' && fatigueOf(character.sheet) === 'SPENT')
      refuse('RULE_VIOLATION', field, `${scene.nameOf(character)} is spent and cannot take any strain.`);
  });
  scene.emit({ type: 'TIME_PASSED', seconds, clock: scene.time + seconds });
  const pastimes = new Map(own.map((pastime) => [pastime.character, pastime]));
  const lives = new Map<BamfCharacter, { pastime: Pastime; before: Pools }>();
  passTime(scene, BAMF_TIME, seconds, (_, character, span) => {
    const life = lives.get(character) ?? {
      pastime: { ...(pastimes.get(character) ?? usual) },
      before: poolsOf(character.sheet),
    };
    lives.set(character, life);
    if (changesWithTime(character)) live(scene, character, span, life.pastime);
  });
  for (const [character, { before }] of lives) tellChange(scene, character, before);
}

/** What is eaten is taken out of `pastime`. */
function live(scene: BamfScene, character: BamfCharacter, seconds: number, pastime: Pastime): void {
  const { sheet } = character;
  const staysUp = pastime.activity === 'ASLEEP' && sheet.activating !== null;
  elapse(scene, character, seconds, staysUp ? 'RESTING' : pastime.activity, pastime);
  if (sheet.activating) sheet.activating.remaining -= seconds;
}

const poolsOf = (sheet: Sheet) => ({
  tal: tal(sheet)?.current ?? 0,
  surface: surfaceHitPoints(sheet)?.current ?? 0,
  deep: deepHitPoints(sheet)?.current ?? 0,
});

type Pools = ReturnType<typeof poolsOf>;

/** Tells what `pass` does to a character's TAL and hit points. */
export function tellingChange(scene: BamfScene, character: BamfCharacter, pass: () => void): void {
  const before = poolsOf(character.sheet);
  pass();
  tellChange(scene, character, before);
}

/** The archived are left out, or every rest would tell of each monster that was ever wounded. */
function tellChange(scene: BamfScene, { sheet, id, archived }: BamfCharacter, before: Pools): void {
  const now = poolsOf(sheet);
  const change = { tal: now.tal - before.tal, surface: now.surface - before.surface, deep: now.deep - before.deep };
  if (!archived && Object.values(change).some((amount) => amount !== 0))
    scene.emit({ type: 'TIME_TOLD', target: id, ...change, secrets: [{ kind: 'sheet', id }] });
}
