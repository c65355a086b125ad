import { STARTER_GEAR } from '../../../../api/games/battle-dice/rules/campaign/starter-gear';
import { startEncounter } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { battleDice } from '../../../../api/games/battle-dice/rules/system';
import { newLuck } from '../../../support/arena';
import { differencesFromSuggested } from '../../../support/autopilot';
import { newDiceArena } from '../../../support/battle-dice-arena';
import { playOut } from './autopilot';

function brawl(seed, count) {
  const [{ scene, person }, { pick, below }] = [newDiceArena(seed), newLuck(seed)];
  const entrants = Array.from({ length: count }, (_, index) => ({
    character: person(
      `Fighter ${index}`,
      {
        skills: pick([{}, { guns: 2 }, { melee: 3, throwing: 2 }]),
        gear: Array.from({ length: below(4) }, () => pick(STARTER_GEAR).name),
        spells: pick([[], [], ['Bolt'], ['Mend']]),
        strength: pick([1, 10, 10, 16]),
        dexterity: pick([6, 10, 10, 30]),
      },
      index > 1 && below(10) === 0 ? 'GAME_MASTER' : 'TABLE',
    ),
    side: index % 2 ? 'us' : 'them',
    position: { x: below(120), y: below(40) },
    level: pick([0, 0, 0, 2]),
  }));
  return { scene, encounter: startEncounter(scene(), 'Brawl', entrants, {}) };
}

describe('a fight that is left to the server ends', () => {
  test('whoever is in it', () => {
    const unfinished = Array.from({ length: Number(process.env.RANDOM_FIGHTS ?? 150) }, (_, seed) => seed).filter(
      (seed) => {
        const { scene, encounter } = brawl(seed, 2 + (seed % 5));
        playOut(scene(), encounter);
        return !encounter.ended;
      },
    );
    expect(unfinished).toEqual([]);
  });

  test.each([1, 2])('with 100 against 100, from seed %i', (seed) => {
    const { scene, encounter } = brawl(seed, 200);
    playOut(scene(), encounter);
    expect(encounter.ended).toBe(true);
  });
});

test.each(Array.from({ length: Number(process.env.RANDOM_FIGHTS ?? 150) / 15 }, (_, seed) => seed))(
  'in fight %i the server does just what it suggests',
  async (seed) => {
    const { scene, encounter } = brawl(seed, 3 + (seed % 3));
    // Some begin just before everyone gives up.
    if (seed % 5 === 4) encounter.fight.round = 25;
    expect(await differencesFromSuggested(battleDice, scene(), encounter, seed, 40)).toEqual([]);
  },
);
