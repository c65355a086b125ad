import { armorSoak } from '../../../../../api/games/bamf/rules/character/vitals';
import { overrideSheet } from '../../../../../api/games/bamf/rules/character/override';
import { harm } from '../../../../../api/games/bamf/rules/combat/damage';
import { nearestFoe } from '../../../../../api/games/bamf/rules/combat/options';
import { removeFighter } from '../../../../../api/games/bamf/rules/combat/refereeing';
import { strikeLikeLightning } from '../../../../../api/games/bamf/rules/combat/zero-phase';
import { keepAsTemplate } from '../../../../../api/games/bamf/rules/creatures/keeping';
import { muster } from '../../../../../api/games/bamf/rules/creatures/mustering';
import { addEffect } from '../../../../../api/games/bamf/rules/effects/by-hand';
import { adept, duel, knowing, onPath } from '../../../../support/rules/duel';
import { cast, newFight, stance, walk } from '../../../../support/rules/fight';
import { giveOrders, runOn, setDecisionTime } from '../../../../support/rules/orders';

test.each([
  [undefined, 3 + 3],
  [stance('CAUTIOUS'), 3 + 10 + 3],
])('a stance changes only with a new initiative: one who fires on with %j shoots on segment %i', (taken, segment) => {
  const { ana, bo, fight } = duel({ weapons: { 'Small caliber handgun': 50 } }, {});
  fight.attack(ana, bo).advance({ ATTACK: 99 }).attack(ana, bo, { stance: taken });
  expect(fight.of(ana).nextSegment).toBe(segment);
});

test.each([
  [50, 'ACTING'],
  [51, 'WAITING'],
])('a wound calls for Resistance of one who concentrates to break a board: on %i they are %s', (CHECK, phase) => {
  const { scene, ana, fight } = duel({ ...onPath('Break Stuff Path', 1), scores: { resistance: 50 } }, {});
  fight.declare(ana, { breaks: 'MINOR' }).advanceTo(5);
  harm(scene.willRoll({ CHECK }), ana, { damage: 1 });
  expect(fight.advanceTo(6).of(ana).phase).toBe(phase);
});

test('a feint, which has no roll to double, earns no defenses by caution', () => {
  const { ana, bo, fight } = duel(knowing(75, 'Feint', 'Martial Attack'), {});
  expect(() => fight.attack(ana, bo, { technique: 'FEINT', stance: stance('CAUTIOUS') })).toThrow('no attack roll');
});

test.each([
  ['Chain Mail', 6],
  ['Padded', 4],
])('a Dog Man, whose soak of 4 is by its armor, soaks in %s %i', (armor, soak) => {
  const { scene, ana } = cast({ monster: 'Dog Man Adult' });
  overrideSheet(scene, ana, { armor });
  expect(armorSoak(ana.sheet)).toBe(soak);
});

test.each([
  ['Chain Mail', 6],
  ['Padded', 4],
])('a template of a Dog Man in %s soaks %i, as he does', (armor, soak) => {
  const { scene, ana } = cast({ monster: 'Dog Man Adult' });
  overrideSheet(scene, ana, { armor });
  keepAsTemplate(scene, ana, 'Guard');
  const source = { monster: 'Guard', heads: null };
  const [guard] = muster(scene, { source, name: null, count: 1, visibility: 'TABLE', field: '' }, []);
  expect(armorSoak(guard.sheet)).toBe(soak);
});

describe('the free abort of the Sense Path saves no initiative that is due', () => {
  const gunman = () => duel({ ...onPath('Sense Path', 1), weapons: { 'Small caliber handgun': 50 } }, {}, {});
  // The next segment, an initiative of 10, and a shot of 3.
  const AFTER_INITIATIVE = 1 + 10 + 3;

  test('after a snap action', () => {
    const { scene, ana, bo, fight } = gunman();
    fight.update(ana, { nextSegment: 10 });
    scene.willRoll({ CHECK: 1 });
    fight
      .snap(ana, { move: walk(10) })
      .abort(ana)
      .advance()
      .attack(ana, bo);
    expect(fight.of(ana).nextSegment).toBe(AFTER_INITIATIVE);
  });

  test('for a change of target', () => {
    const { ana, bo, cy, fight } = gunman();
    fight.attack(ana, bo).advance({ ATTACK: 99 }).attack(ana, bo).abort(ana).advance().attack(ana, cy);
    expect(fight.of(ana).nextSegment).toBe(3 + AFTER_INITIATIVE);
  });

  test.each([
    ['FULL_DEFENSE', undefined, 10 + 3],
    ['CAUTIOUS', undefined, 10 + 3],
    ['CAUTIOUS', stance('CAUTIOUS'), 3],
  ])('for a change of stance: from %s to %j, the shot falls on segment %i', (kind, next, segment) => {
    const { ana, bo, fight } = gunman();
    fight.declare(ana, { stance: stance(kind), move: walk(100) });
    fight.abort(ana).advance().attack(ana, bo, { stance: next });
    expect(fight.of(ana).nextSegment).toBe(segment);
  });

  test('for a defense that has been used', () => {
    const { ana, bo, fight, turnOf } = gunman();
    const wary = { stance: stance('CAUTIOUS'), move: walk(100) };
    fight.declare(ana, wary);
    turnOf(bo).attack(bo, ana).advanceTo(6, { ATTACK: 2, DEFENSE: 99 });
    fight.abort(ana).declare(ana, wary);
    expect(fight.encounter.fight.fighters[0].stance.left).toBe(0);
  });
});

test('moving on in full defense earns no second counterattack before the next initiative', () => {
  const { ana, bo, fight, blows, turnOf } = duel(knowing(75, 'Counterattack'), { art: 80 });
  const stepAside = { stance: stance('FULL_DEFENSE'), move: walk(10, { keepMoving: true }) };
  fight.declare(ana, stepAside);
  turnOf(bo).attack(bo, ana).advance({ ATTACK: 50 }, { DEFENSE: 1 }, { ATTACK: 99 });
  fight.declare(ana, stepAside);
  turnOf(bo).attack(bo, ana).advance({ ATTACK: 50 }, { DEFENSE: 1 });
  expect(blows().map(({ actor }) => actor)).toEqual([bo.id, ana.id, bo.id]);
});

test('full defense does not go with a Lightning Strike that was begun first', () => {
  const { ana, bo, fight } = adept('Lightning Strike', { weapons: { 'Long Sword': 50 } });
  fight.rule(strikeLikeLightning, ana, fight.at(ana, bo));
  expect(() => fight.declare(ana, { stance: stance('FULL_DEFENSE') })).toThrow('cannot attack while only defending');
});

test('one who walks on does not keep hold of a trapped blade', () => {
  const { ana, bo, fight, turnOf } = duel(onPath('Quickness Path', 4), { weapons: { 'Long Sword': 100 } });
  fight.declare(ana, { stance: stance('FULL_DEFENSE', { way: 'TRAP' }), move: walk(100) });
  turnOf(bo).attack(bo, ana).advanceTo(4, { ATTACK: 20, DEFENSE: 1 });
  expect(fight.encounter.fight.fighters.map(({ held }) => held)).toEqual([null, null]);
});

describe('a dagger that is thrown has left the hand', () => {
  const knifeman = () => adept('Lightning Strike', { weapons: { Dagger: 50 } });

  test('for an attack that was declared with it', () => {
    const { ana, bo, fight, blows } = knifeman();
    fight.attack(ana, bo, { thrown: true }).rule(strikeLikeLightning, ana, fight.at(ana, bo, { thrown: true }));
    fight.advance({ ATTACK: 99 });
    expect(blows()).toHaveLength(1);
  });

  test('for an order to defend, until the fight ends', () => {
    const { ana, bo, fight } = knifeman();
    fight.attack(ana, bo, { thrown: true }).advance({ ATTACK: 99 });
    fight.rule(giveOrders, ana, { list: [{ ...ATTACK, kind: 'DEFEND' }], atOnce: true });
    fight.rule(runOn, { kind: 'ASKED', until: fight.segment + 1 });
    expect(fight.encounter.fight.fighters[0].stance).toMatchObject({ kind: 'FULL_DEFENSE', weapon: null });
    expect(() =>
      fight.update(ana, { nextSegment: fight.segment }).declare(ana, { draw: ana.sheet.items[0].id }),
    ).toThrow('has thrown');
    fight.rule(removeFighter, ana);
    expect(ana.sheet.items[0].equipped).toBe(true);
  });
});

const ATTACK = { kind: 'ATTACK', target: null, weapon: null, below: [], foeWithin: null };

describe('a controlled zombie is on its controller’s side', () => {
  const mystic = () => adept('Control Undead', { weapons: { Shuriken: 50 } }, { monster: 'Zombie', at: 3 }, { at: 8 });
  function controlled() {
    const made = mystic();
    made.useAtOnce({ targets: [made.bo] });
    return made;
  }

  test('for a blow that it had begun', () => {
    const { ana, bo, fight, turnOf, useAtOnce, blows } = mystic();
    fight.update(ana, { nextSegment: 100 });
    turnOf(bo).attack(bo, ana);
    useAtOnce({ targets: [bo] }).advance();
    expect(blows()).toEqual([]);
  });

  test('for a throw beside it', () => {
    const { ana, cy, fight } = controlled();
    expect(fight.attack(ana, cy).of(ana).phase).toBe('ACTING');
  });

  test('for its orders', () => {
    const { bo, cy, fight, turnOf } = controlled();
    turnOf(bo).rule(giveOrders, bo, { list: [{ ...ATTACK, target: fight.idOf(cy) }], atOnce: true });
    expect(fight.rule(runOn).of(bo).phase).toBe('ACTING');
  });

  test('for the target of anyone’s options', () => {
    const { ana, bo, cy, fight } = controlled();
    for (const each of [ana, bo])
      fight.rule((combat, actor) => expect(nearestFoe(combat, actor).character).toBe(cy), each);
  });
});

describe('a fight that cannot be won stops running by itself', () => {
  /** Meets deadlines for as long as there are any, and returns how many. */
  function deadlinesMet(fight) {
    fight.rule(setDecisionTime, 60).rule(runOn);
    let met = 0;
    for (; fight.encounter.deadline && met < 600; met++) fight.rule(runOn, { kind: 'LATE' });
    return met;
  }

  test.each([true, false])('between two flitters, with orders at once: %s', (atOnce) => {
    const { scene, ana, bo, fight } = duel({ monster: 'Flitter' }, { monster: 'Flitter' });
    const { dice } = scene;
    const scripted = dice.nextScripted.bind(dice);
    dice.nextScripted = (count, sides) => (dice.purpose === 'ATTACK' ? [2] : scripted(count, sides));
    for (const each of [ana, bo]) fight.rule(giveOrders, each, { list: [ATTACK], atOnce });
    expect(deadlinesMet(fight)).toBeLessThanOrEqual(500);
    expect([scene.last('ORDERS_SUSPENDED').decisions, fight.encounter.ended]).toEqual([500, false]);
  });

  test('when all are helpless for good', () => {
    const { scene, ana, bo } = cast();
    const fight = newFight(scene, ana, bo);
    for (const each of [ana, bo]) addEffect(scene, each, { name: 'Webbed', helpless: true });
    expect(deadlinesMet(fight)).toBe(0);
  });
});
