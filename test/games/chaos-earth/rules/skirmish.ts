import { createCharacter } from '../../../../api/games/chaos-earth/rules/character/creation';
import { startEncounter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { addCharacter } from '../../../../api/kernel/rules/characters';
import { newStage } from '../../../support/arena';

/** A fight on seeded dice that has just started. Each of a side is what `createCharacter` takes, or a template. */
export function newSkirmish(seed, sides) {
  const scene = newStage(chaosEarth, seed).scene();
  const entrants = Object.entries(sides).flatMap(([side, members]) =>
    members.map((member, index) => {
      const identity = { name: `${side} ${index + 1}`, player: null, visibility: 'TABLE', alias: null };
      const character = member.sheet
        ? addCharacter(scene, identity, member.sheet(scene))
        : createCharacter(scene, identity, member);
      return { side, zone: null, character };
    }),
  );
  return { scene, encounter: startEncounter(scene, 'Skirmish', entrants) };
}

/** As the server would play it, for at most so many melees. */
export function playedOut({ scene, encounter }, melees = 100) {
  const pilot = chaosEarth.tactics.pilot(scene, encounter);
  while (!encounter.ended && encounter.fight.melee <= melees) {
    const [awaited] = pilot.awaiting();
    if (awaited) pilot.decide(awaited);
    else pilot.advance();
  }
  return encounter;
}
