import { CombatContext } from '../../../../../api/games/bamf/rules/combat/context';
import { sensibleDecision } from '../../../../../api/games/bamf/rules/tactics/sensible';
import { cast, newFight, pointAt, walk } from '../../../../support/rules/fight';

const SCORES = { control: 70, power: 50, willpower: 100 };
const SWORD = { weapons: ['Long Sword'] };
const hurt = ({ sheet }) => (sheet.deepDamage = 20);

/** Ana must decide. Bo and Cy are ready on segment 10, and Cy is Bo's friend unless told otherwise. */
function field(sheet, { bo: boAt = 5, cy: cyAt = 500, cySide = 'Bo' } = {}) {
  const { scene, ana, bo, cy } = cast(sheet);
  const fight = newFight(scene, [ana, { at: 0 }], [bo, { at: boAt }], [cy, { at: cyAt, side: cySide }]);
  function decision() {
    const combat = new CombatContext(scene, fight.encounter);
    return sensibleDecision(combat, combat.of(ana.id));
  }
  const outOfTurn = (character, action) => fight.declare(character, action, true);
  const threaten = () => outOfTurn(bo, { attacks: [fight.at(bo, ana)] });
  return { scene, ana, bo, cy, fight, decision, action: () => decision().choice.action, outOfTurn, threaten };
}

describe('closing in', () => {
  test('one who is out of reach runs up and strikes', () => {
    expect(field(SWORD, { bo: 30 }).action()).toMatchObject({
      move: { to: { x: 26, y: 0 }, gait: 'RUNNING' },
      attacks: [{}],
    });
  });

  test('is the same wherever a foe is bound who has yet to take a step', () => {
    const [north, south] = [20, -20].map((y) => {
      const { bo, action, outOfTurn } = field(SWORD, { bo: 30 });
      outOfTurn(bo, { move: walk({ x: 30, y }) });
      return action().move.to;
    });
    expect([north, south]).toEqual([pointAt(26), pointAt(26)]);
  });

  test('heads one off whose first steps have shown the way', () => {
    const { ana, bo, fight, action, outOfTurn } = field(SWORD, { bo: 30 });
    outOfTurn(bo, { move: walk(pointAt(60)) });
    fight.update(ana, { nextSegment: 1 }).advance();
    expect(action().move.to).toEqual(pointAt(56));
  });

  test('waits for a foe who must get up before charging', () => {
    const { ana, bo, fight, action, outOfTurn } = field(SWORD, { bo: 24 });
    fight.update(bo, { situation: { prone: true } });
    outOfTurn(bo, { move: walk(pointAt(4), { gait: 'RUNNING' }), attacks: [fight.at(bo, ana)] });
    // Two segments to get up, and two for each ten feet.
    expect(action()).toEqual({
      deed: { description: 'wait for the enemy', segments: 2 + 4 },
      attacks: [expect.anything()],
    });
  });
});

describe('a gun', () => {
  test('is reloaded when it is empty', () => {
    const action = field({ weapons: ['Large caliber handgun'], make: { magazine: 6, fired: 6 } }).action();
    expect(action.reload).toBe(action.attacks[0].weapon);
  });

  test('is turned on the next foe if the nearest is wholly behind cover', () => {
    const { bo, cy, fight, action } = field({ weapons: ['Large caliber handgun'] }, { bo: 20, cy: 30 });
    fight.update(bo, { situation: { cover: 'TOTAL' } });
    expect(action().attacks).toMatchObject([{ target: fight.idOf(cy), weapon: expect.any(String) }]);
  });

  const RIFLE = { weapons: { 'Small caliber rifle': 70 }, make: { traits: ['AUTOMATIC'] } };
  test.each([
    ['sprays two foes in a line', 'Bo', 'spray'],
    ['does not spray a friend', 'Ana', 'attacks'],
  ])('%s', (_, cySide, part) => {
    expect(Object.keys(field(RIFLE, { bo: 20, cy: 25, cySide }).action())).toEqual([part]);
  });

  test('fires bursts if it can', () => {
    expect(field({ ...RIFLE, make: { traits: ['BURST'] } }).action().attacks).toMatchObject([{ burst: true }]);
  });
});

describe('a grenade', () => {
  const GRENADIER = { weapons: ['Fragmentation Grenade', 'Dagger'] };

  test('is thrown among foes who are far enough off', () => {
    expect(field(GRENADIER, { bo: 50, cy: 55 }).action().grenade.at).toEqual(pointAt(50));
  });

  test.each([
    ['its thrower', { bo: 20 }],
    ['a friend', { bo: 50, cy: 55, cySide: 'Ana' }],
  ])('is kept if it would catch %s', (_, places) => {
    expect(field(GRENADIER, places).action()).not.toHaveProperty('grenade');
  });
});

describe('an ability', () => {
  const MAGE = { scores: SCORES, abilities: { 'Invoke Harmful Energy': 80, 'Cure Wounds': 80 } };
  const optionsOf = ({ ability }) => ability.scaling.map(({ option }) => option);

  test('is used where it does more than a fist', () => {
    expect(field(MAGE).action().ability.specialAbility).toBe('invoke-harmful-energy');
  });

  test('is brought within range', () => {
    expect(field(MAGE, { bo: 100 }).action()).toMatchObject({ move: { to: pointAt(100 - 79) }, ability: {} });
  });

  test.each([
    ['fills a sphere around two foes', 'Bo', ['more-damage', 'sphere']],
    ['fills none around a friend', 'Ana', ['more-damage']],
  ])('%s', (_, cySide, options) => {
    expect(optionsOf(field(MAGE, { bo: 40, cy: 42, cySide }).action())).toEqual(options);
  });

  test('heals one who is badly hurt', () => {
    const { ana, action } = field(MAGE);
    hurt(ana);
    expect(action().ability.specialAbility).toBe('cure-wounds');
  });

  test('is carried to a friend who has fallen', () => {
    const { cy, action } = field(MAGE, { cy: -30, cySide: 'Ana' });
    cy.sheet.condition = { state: 'DYING', seconds: 600 };
    expect(action()).toMatchObject({ move: { to: pointAt(-26) }, ability: { targets: [cy] } });
  });

  test.each(['Armor', 'Spirit Shield', 'Spirit Sword', 'Hold Person Immobile', 'Create Wisps', 'Holy Strike'])(
    'such as %s is thought of',
    (name) => {
      const { ana, action } = field({ scores: SCORES, abilities: { [name]: 90 } });
      expect(action().ability.specialAbility).toBe(ana.sheet.specialAbilities[0].key);
    },
  );

  test('strikes like lightning before its user declares', () => {
    const { decision } = field({ ...SWORD, scores: SCORES, abilities: { 'Lightning Strike': 60 } });
    expect(decision().kind).toBe('LIGHTNING');
  });

  test('is spared when it would tax its user', () => {
    const { ana, action } = field(MAGE);
    ana.sheet.talSpent = 22;
    expect(action().attacks).toHaveLength(1);
  });

  test('is not thought of while it is hidden from its player', () => {
    const { ana, action } = field(MAGE);
    ana.player = 'pat';
    for (const ability of ana.sheet.specialAbilities) ability.hidden = true;
    expect(action().attacks).toHaveLength(1);
  });
});

describe('stances and moves', () => {
  const ARTIST = { art: 75, moves: ['Martial Attack', 'Trick Attack', 'All out Attack or Defense'] };

  test('a martial artist goes all out, and opens with a trick', () => {
    const { stance, attacks } = field(ARTIST).action();
    expect(stance.kind).toBe('ALL_OUT_ATTACK');
    expect(attacks.map(({ technique }) => technique)).toEqual(['TRICK_ATTACK', undefined, undefined, undefined]);
  });

  test('weak blows are traded for power', () => {
    const moves = ['Martial Attack', 'Nerve Strike', 'Martial Attack II', 'Power Attack'];
    expect(field({ art: 90, moves }).action().attacks).toMatchObject([{ power: 2 }]);
  });

  test('two weapons are both used', () => {
    const { attacks } = field(
      { weapons: { Rapier: 80, Dagger: 80 }, art: 50, moves: ['Martial Attack', 'Dual Weapon Fighting'] },
      { bo: 30 },
    ).action();
    expect(new Set(attacks.map(({ weapon }) => weapon)).size).toBe(2);
  });

  test.each([
    ['CAUTIOUS', SWORD],
    ['GUARDED', ARTIST],
  ])('one who is badly hurt and under attack is %s', (kind, sheet) => {
    const { ana, action, threaten } = field(sheet);
    hurt(ana);
    threaten();
    expect(action()).toMatchObject({ stance: { kind }, attacks: [{}] });
  });

  test('one who is spent only defends', () => {
    const { ana, action, threaten } = field({ ...SWORD, scores: SCORES });
    ana.sheet.talSpent = 99;
    threaten();
    expect(action()).toEqual({ stance: expect.objectContaining({ kind: 'FULL_DEFENSE' }) });
  });
});
