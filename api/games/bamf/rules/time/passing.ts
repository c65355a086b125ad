import { requireInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Sheet } from '../character/sheet';
import { deepHitPoints, fatigueOf, surfaceHitPoints, tal } from '../character/vitals';
import { completeActivation } from '../special-abilities/activation';
import type { BamfCharacter, BamfScene } from '../types';
import { elapse } from './elapse';
import type { Activity, Food } from './recovery';
import { YEAR } from './units';

/** How a character spends a span of time. */
export interface Pastime extends Food {
  activity: Activity;
}

/** The clock's seconds must stay exact as a JSON number and readable as a date. */
const LAST_MOMENT = 100_000 * YEAR;
const IDLE: Pastime = { activity: 'ACTIVE', meals: 0, snacks: 0 };

/** Those in a running encounter live by its clock instead. */
const livesByTheCampaignClock = ({ archived, removed, encounter, draft }: BamfCharacter): boolean =>
  !archived && !removed && encounter === null && !draft;

/** Moves the campaign's clock, and everyone with it. `everyone` is every character of the campaign. */
export function passTime(
  scene: BamfScene,
  everyone: readonly BamfCharacter[],
  seconds: number,
  usual: Pastime,
  own: readonly (Pastime & { character: BamfCharacter })[],
): void {
  const { world } = scene;
  if (world.clock + seconds > LAST_MOMENT)
    refuse('LIMIT_EXCEEDED', 'seconds', 'The campaign’s clock cannot go beyond 100,000 years.');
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
  catchUp(scene, everyone);
  world.clock += seconds;
  scene.emit({ type: 'TIME_PASSED', seconds, clock: world.clock });
  const pastimes = new Map(own.map((pastime) => [pastime.character, pastime]));
  live(scene, everyone.filter(livesByTheCampaignClock), seconds, (character) => pastimes.get(character) ?? usual);
}

/** Those in no fight whom the time of one can change. */
export const bystandersOf = (scene: BamfScene): BamfCharacter[] =>
  scene.everyoneOnTheClock().filter(livesByTheCampaignClock);

/** Moves the campaign's clock by seconds of a fight, and the bystanders with it. The dice entered for the fight are not theirs. */
export function passFightTime(scene: BamfScene, seconds: number): void {
  const { world, dice } = scene;
  const [bystanders, due] = [bystandersOf(scene), world.owed + seconds];
  world.clock += seconds;
  world.owed = 0;
  if (bystanders.length === 0) return;
  const entered = dice.takeUnused();
  live(scene, bystanders, due, () => IDLE);
  dice.enter(entered);
}

/** Pays `World.owed` while it is still known who was not in the fight. */
export function catchUp(scene: BamfScene, bystanders: readonly BamfCharacter[]): void {
  const { world } = scene;
  if (world.owed > 0) live(scene, bystanders.filter(livesByTheCampaignClock), world.owed, () => IDLE);
  world.owed = 0;
}

const poolsOf = (sheet: Sheet) => ({
  tal: tal(sheet)?.current ?? 0,
  surface: surfaceHitPoints(sheet)?.current ?? 0,
  deep: deepHitPoints(sheet)?.current ?? 0,
});

/** Everyone moves together to each moment at which a slow activation completes, since that may touch any of them. */
function live(
  scene: BamfScene,
  characters: readonly BamfCharacter[],
  seconds: number,
  pastimeOf: (character: BamfCharacter) => Pastime,
): void {
  const lifeOf = (character: BamfCharacter) => {
    const { activity, meals, snacks } = pastimeOf(character);
    return { character, activity, food: { meals, snacks }, before: poolsOf(character.sheet) };
  };
  const lives = characters.map(lifeOf);
  for (let left = seconds; left > 0;) {
    const activating = lives.map(({ character }) => character).filter(({ sheet }) => sheet.activating);
    const step = activating.reduce(
      (soonest, { sheet }) => Math.min(soonest, sheet.activating?.remaining ?? left),
      left,
    );
    for (const { character, activity, food } of lives) {
      const staysUp = activity === 'ASLEEP' && character.sheet.activating !== null;
      elapse(scene, character, step, staysUp ? 'RESTING' : activity, food);
    }
    for (const { sheet } of activating) if (sheet.activating) sheet.activating.remaining -= step;
    const summoned = scene.madeBy(() => {
      for (const character of activating)
        if (character.sheet.activating?.remaining === 0) completeActivation(scene, character);
    });
    // What was summoned just now lives through the rest.
    lives.push(...summoned.map(lifeOf));
    left -= step;
  }

  for (const { character, before } of lives) {
    const { sheet, id } = character;
    const now = poolsOf(sheet);
    const change = { tal: now.tal - before.tal, surface: now.surface - before.surface, deep: now.deep - before.deep };
    if (Object.values(change).some((amount) => amount !== 0))
      scene.emit({ type: 'TIME_TOLD', target: id, ...change, secrets: [{ kind: 'sheet', id }] });
  }
}
