import { onServerDice } from '../fights/pending-rolls';
import type { CharacterRecord, EncounterRecord, SystemTypes } from '../records';
import { refuse } from '../refusal';
import type { Scene } from '../scene';
import { LAST_MOMENT } from './clock';
import { timeOf, timeOfFight } from './fight-time';
import type { Living, TimeRules } from './time-rules';

/**
 * Moves the campaign's clock, and with it everyone who is in no fight. A running fight falls behind, and its combatants
 * catch up as they leave it. `live` stands in for the game's own, for time that is spent in some particular way.
 */
export function passTime<T extends SystemTypes>(
  scene: Scene<T>,
  rules: TimeRules<T>,
  seconds: number,
  live: Living<T> = rules.live,
): void {
  const end = scene.time + seconds;
  if (end > LAST_MOMENT) refuse('LIMIT_EXCEEDED', 'seconds', 'The campaign’s clock cannot go beyond 100,000 years.');
  scene.requireLoadedUntil(Infinity);
  catchUp(scene, rules);
  liveUntil(scene, rules, end, live);
  scene.worldRecord.time = end;
}

/** Moves a fight's time. Only a fight that is in front moves the campaign's. The combatants are for the game to count. */
export function passFightTime<T extends SystemTypes>(
  scene: Scene<T>,
  rules: TimeRules<T>,
  encounter: EncounterRecord<T>,
  seconds: number,
): void {
  const end = (encounter.time = timeOfFight(scene, encounter) + seconds);
  if (end <= scene.time) return;
  scene.requireLoadedUntil(end);
  onServerDice(scene, () => liveUntil(scene, rules, end, rules.live));
}

/** How far a fight can run before something falls due for a bystander, which may reach into it. */
export function secondsUntilDue<T extends SystemTypes>(
  scene: Scene<T>,
  rules: TimeRules<T>,
  encounter: EncounterRecord<T>,
): number {
  let soonest = scene.nextUnloadedDue;
  for (const character of scene.bystanders()) {
    const at = timeOf(scene, character);
    soonest = Math.min(soonest, at + (rules.dueIn(character, scene.campaign, at) ?? Infinity));
  }
  return Math.max(soonest, scene.time + 1) - timeOfFight(scene, encounter);
}

/** Brings those who are behind to the present, such as the combatants of a fight that ended behind another. */
export function catchUp<T extends SystemTypes>(scene: Scene<T>, rules: TimeRules<T>): void {
  if (scene.bystanders().some(({ lived }) => lived))
    onServerDice(scene, () => liveUntil(scene, rules, scene.time, rules.live));
}

/** Each lives alone from one moment at which something delayed is finished to the next, so the cost does not grow with the time. */
function liveUntil<T extends SystemTypes>(scene: Scene<T>, rules: TimeRules<T>, end: number, live: Living<T>): void {
  const { delayed } = rules;
  const reached = new Map<CharacterRecord<T>, number>();
  // One who is summoned on the way begins at the moment of that.
  for (let moment = scene.time; ;) {
    const lives = scene.bystanders().map((character) => {
      const from = reached.get(character) ?? character.lived?.until ?? moment;
      return { character, from, finishes: from + (delayed?.finishesIn(character) ?? Infinity) };
    });
    moment = lives.reduce((soonest, { finishes }) => Math.min(soonest, finishes), end);
    scene.time = Math.max(scene.time, moment);
    for (const { character, from } of lives) {
      reached.set(character, Math.max(from, moment));
      if (character.lived) character.lived = null;
      if (from < moment) live(scene, character, moment - from, from);
    }
    for (const { character, finishes } of lives) if (finishes === moment) delayed?.finish(scene, character);
    if (moment === end) return;
  }
}
