import { startEncounter } from '../../../../../api/games/bamf/rules/combat/joining';
import { bamf } from '../../../../../api/games/bamf/rules/system';
import { newArena, newLuck } from '../../../../support/arena';
import { differencesFromSuggested } from '../../../../support/autopilot';
import { randomFighter } from '../../../../support/rules/random-cast';

/** Two sides of random fighters, some of them prone. */
function battle(seed, each) {
  const [arena, luck] = [newArena(seed), newLuck(seed + 1000)];
  const placed = seed % 3 > 0;
  const entrants = Array.from({ length: 2 * each }, (_, index) => ({
    character: randomFighter(arena, luck, `Fighter ${index}`),
    side: `side ${index % 2}`,
    position: placed ? { x: 60 * (index % 2) + luck.below(20), y: luck.below(10 * each) } : null,
    instigator: false,
    rolls: [],
    field: '',
  }));
  const scene = arena.scene();
  const encounter = startEncounter(scene, 'Battle', entrants);
  for (const { situation } of encounter.fight.fighters) if (luck.percent(20)) situation.prone = true;
  return { scene, encounter };
}

function fightOut({ scene, encounter }) {
  const pilot = bamf.tactics.pilot(scene, encounter);
  for (let left = 200 * encounter.combatants.length; left > 0 && !encounter.ended; left--) {
    const [next] = pilot.awaiting();
    if (next === undefined) pilot.advance();
    else pilot.decide(next);
  }
  return encounter.ended;
}

test('the server fights 40 random battles to their end, with every kind of deed', () => {
  const battles = Array.from({ length: 40 }, (_, seed) => battle(seed, 4));
  expect(battles.flatMap((each, seed) => (fightOut(each) ? [] : seed))).toEqual([]);
  expect([...new Set(battles.flatMap(({ scene }) => scene.events.map(({ type }) => type)))]).toEqual(
    expect.arrayContaining(['GRENADE_THROWN', 'STANCE_TAKEN', 'TARGET_SWITCHED', 'ACTION_ABORTED', 'SWORD_DIRECTED']),
  );
});

test('it fights 100 against 100 to the end', () => {
  expect(fightOut(battle(1, 100))).toBe(true);
});

test.each(Array.from({ length: Number(process.env.PILOT_FIGHTS ?? 6) }, (_, seed) => seed))(
  'each of its decisions is the suggested action, in battle %i',
  async (seed) => {
    const { scene, encounter } = battle(seed, 3);
    expect(await differencesFromSuggested(bamf, scene, encounter, seed)).toEqual([]);
  },
);
