import { createCharacter } from '../../../../api/games/chaos-earth/rules/character/creation';
import { configureCampaign } from '../../../../api/games/chaos-earth/rules/configure';
import { startEncounter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { addCharacter } from '../../../../api/kernel/rules/characters';
import { Autopilot, mostUnattended } from '../../../../api/kernel/rules/tactics/autopilot';
import { newStage } from '../../../support/arena';

/** A fight on seeded dice that has just started. Each of a side is what `createCharacter` takes, or a template. */
export function newSkirmish(seed, sides, configuration = undefined) {
  const scene = newStage(chaosEarth, seed).scene();
  if (configuration) configureCampaign(scene, configuration);
  const entrants = Object.entries(sides).flatMap(([side, members]) =>
    members.map(({ player = null, visibility = 'TABLE', zone = null, ...member }, index) => {
      const identity = { name: `${side} ${index + 1}`, player, visibility, alias: null };
      const character = member.sheet
        ? addCharacter(scene, identity, member.sheet(scene))
        : createCharacter(scene, identity, member);
      return { side, zone, character };
    }),
  );
  return { scene, encounter: startEncounter(scene, 'Skirmish', entrants) };
}

/** With everyone left to the server, for as long as it would go on. */
export function playedOut({ scene, encounter }) {
  for (const { character } of encounter.combatants) scene.get('character', character).autopilot = true;
  const autopilot = new Autopilot(scene, chaosEarth, encounter, chaosEarth.tactics.pilot(scene, encounter));
  autopilot.run({ allows: (made) => made < mostUnattended(encounter) });
  return encounter;
}
