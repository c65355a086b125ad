import { battleDice } from '../../../../api/games/battle-dice/rules/system';

/** Leaves a whole fight to the server, for at most so many rounds. Returns how many decisions it made. */
export function playOut(scene, encounter, rounds = 100) {
  const pilot = battleDice.tactics.pilot(scene, encounter);
  let decisions = 0;
  for (; !encounter.ended && encounter.fight.round <= rounds; decisions++) pilot.decide(pilot.awaiting()[0]);
  return decisions;
}
