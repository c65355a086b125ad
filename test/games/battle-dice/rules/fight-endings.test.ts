import { adjustFighter } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { battleDice } from '../../../../api/games/battle-dice/rules/system';
import { armed, fight, harm, item, lost } from './support';

const times = (count, value) => Array(count).fill(value);
const FRAIL = { health: 1, body: 1, unaware: true };
const HIT = { ATTACK: [9, 9] };

describe('the end of a fight', () => {
  const byLastFoe = ({ scene, b, run }) => run(() => harm(scene, b, 500, 'PIERCING'));
  const byGameMaster = ({ scene, combat }) => battleDice.beforeEnd(scene, combat.encounter);

  describe.each([
    ['as the last foe drops', byLastFoe],
    ['by the game master’s word', byGameMaster],
  ])('%s', (_, end) => {
    test('brings one who is falling from level 10 down for 10d10', () => {
      const table = fight({ level: 10 }, {}).will({ DAMAGE: times(10, 3) });
      end(table);
      expect([table.a.fighter.level, lost(table.a)]).toEqual([0, 30]);
    });

    test.each([['Jet Pack'], ['Wings']])('lets one with a %s land', (gear) => {
      const table = fight({ level: 10, gear: [gear] }, {});
      end(table);
      expect([table.a.fighter.level, lost(table.a)]).toEqual([0, 0]);
    });

    test.each([
      [[{ CHECK: [4, 4] }], 0],
      [[{ CHECK: [2, 2] }, { DAMAGE: times(5, 2) }], 10],
    ])('gives a falling pilot a last try: %j', (dice, hurt) => {
      const table = fight({ level: 4, gear: ['Wings'], skills: { piloting: 2 } }, {}).will(...dice);
      Object.assign(table.a.fighter.flight, { fallRounds: 1, levelsFallen: 1 });
      end(table);
      expect(lost(table.a)).toBe(hurt);
    });

    test('lets fire burn out, on the clock', () => {
      const table = fight({}, {}).will({ DURATION: 7 }, { DURATION: 6 }, { DURATION: 9 });
      harm(table.scene, table.a, 18, 'FIRE', { intensity: 3 });
      end(table);
      expect([table.a.sheet.fire, lost(table.a), table.scene.time]).toEqual([null, 18 + 11 + 5, 9]);
    });
  });

  test('does not spare the last burst its jam roll', () => {
    const { combat, a, b, act } = fight(armed('Automatic Rifle'), FRAIL).will({ DAMAGE: times(8, 1) }, HIT, {
      MALFUNCTION: 3,
    });
    act(a, { sustain: { weaponId: 'Automatic Rifle', sweep: [{ targetId: b }] } });
    expect([combat.encounter.winner, item(a, 'Automatic Rifle').state]).toEqual(['us', 'JAMMED']);
  });

  test('lets a hit that has landed, and bullets in the air, do their harm', () => {
    const swing = fight(armed('Sword'), {}).will(HIT, { DAMAGE: 1 });
    swing.strike('Sword', { bid: { followThrough: true } });
    const burst = fight(armed('Automatic Rifle'), {}).will({ DAMAGE: times(8, 1) }, HIT, { MALFUNCTION: 50 });
    burst.act(burst.a, { sustain: { weaponId: 'Automatic Rifle', sweep: [{ targetId: burst.b }] } });
    [swing, burst].forEach(byGameMaster);
    expect([lost(swing.b), lost(burst.b)]).toEqual([1 + 2 + 4, 8]);
  });

  test('need not come for one who has withdrawn to fall and burn on', () => {
    const { scene, b, run, roundEnds } = fight({}, { level: 1 }, {}).will({ DAMAGE: 4 }, { DURATION: 2 });
    harm(scene, b, 5, 'FIRE');
    run(adjustFighter, b, { withdrawn: true });
    roundEnds();
    expect(lost(b)).toBe(5 + 4 + 3);
  });
});
