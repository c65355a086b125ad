import { battleDice } from '../../../../api/games/battle-dice/rules/system';
import { Autopilot, mostUnattended } from '../../../../api/kernel/rules/tactics/autopilot';

/** Leaves a whole fight to the server, for as many decisions as it makes unattended. */
export function playOut(scene, encounter) {
  for (const { character } of encounter.combatants) scene.get('character', character).autopilot = true;
  const autopilot = new Autopilot(scene, battleDice, encounter, battleDice.tactics.pilot(scene, encounter));
  autopilot.run({ allows: (made) => made < mostUnattended(encounter) });
}
