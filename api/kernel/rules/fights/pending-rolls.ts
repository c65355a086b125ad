import type { EnteredRoll } from '../dice/rolls';
import type { Scene } from '../scene';

// Dice are often typed in with one command and needed in a later one. Meanwhile a fight stores them, in a list. Each
// function that is given such a list takes out of it what it uses, so that no roll is used twice or lost unreported.

/** Takes the entered rolls that have not been used, to be stored. Those that are not wanted stay entered. */
export function holdRolls(
  { dice }: Scene,
  wanted: (roll: EnteredRoll) => boolean = () => true,
  most = Infinity,
): EnteredRoll[] {
  const held: EnteredRoll[] = [];
  for (const roll of dice.takeUnused()) {
    if (held.length < most && wanted(roll)) held.push(roll);
    else dice.enter([roll]);
  }
  return held;
}

/** Enters them again, ahead of this command's own. */
export function releaseRolls({ dice }: Scene, pending: EnteredRoll[]): void {
  dice.enter([...pending.splice(0), ...dice.takeUnused()]);
}

/** Lets them go first while `play` lasts. Those that it does not use are still pending. */
export function withPendingRolls({ dice }: Scene, pending: EnteredRoll[], play: () => void): void {
  pending.push(...dice.preferring(pending.splice(0), play));
}

/** For when what they were entered for is over, or will never come. */
export function dropRolls(scene: Scene, pending: EnteredRoll[], actor: string): void {
  scene.reportUnused(pending.splice(0), actor);
}

/** Enters rolls that only this character may use. */
export function enterFor({ dice }: Scene, character: string, rolls: readonly EnteredRoll[]): void {
  dice.enter(rolls.map((roll) => ({ ...roll, by: character })));
}

/** The dice that were entered for a command are not for those whom it merely takes along. */
export function onServerDice({ dice }: Scene, play: () => void): void {
  const entered = dice.takeUnused();
  play();
  dice.enter(entered);
}
