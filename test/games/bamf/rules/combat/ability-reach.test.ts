import { addEffect } from '../../../../../api/games/bamf/rules/effects/by-hand';
import { withstands } from '../../../../../api/games/bamf/rules/effects/hazards';
import { answerQuestion } from '../../../../../api/games/bamf/rules/special-abilities/answering';
import { activate } from '../../../../../api/games/bamf/rules/special-abilities/using';
import { charactersOf, scaled } from '../../../../support/rules/abilities';
import { adept, onPath } from '../../../../support/rules/duel';
import { blow, pointAt, walk } from '../../../../support/rules/fight';
import { PLAYER } from '../../../../support/rules/scene';

// Range and area on a field with positions. Ana is at 0 with the ability at 50%, and it takes effect on segment 5.

const zombie = (at) => ({ monster: 'Zombie', at });
const hurt = ({ surface, deep }) => 50 - surface - deep;
const also = (...names) => ({ abilities: Object.fromEntries(names.map((name) => [name, 50])) });

describe('Holy Strike', () => {
  test.each([
    [70, 12 - 5],
    [71, 12],
  ])('aimed at a zombie at 40 feet leaves another at %i with %i', (at, deep) => {
    const { bo, cy, now, use } = adept('Holy Strike', {}, zombie(40), zombie(at));
    use({ targets: [bo] }).advance();
    expect([now(bo).deep, now(cy).deep]).toEqual([12 - 5, deep]);
  });

  test('spares its user and living allies, and is aimed no further than its range', async () => {
    const { ana, bo, cy, fight, now, use } = adept('Holy Strike', {}, { at: 10 }, { at: 12 });
    fight.update(cy, { side: 'Ana' });
    await expect(() => use({ at: pointAt(51) })).toBeRefused('RULE_VIOLATION', 'action.activate.at', /reaches 50/);
    use({ at: pointAt(0) }).advance();
    expect([now(ana).surface, now(bo).surface, now(cy).surface]).toEqual([50, 25 - 5, 25]);
  });

  test('reaches one who is hidden, and tells its player nothing of them', () => {
    const { scene, bo, now, use } = adept('Holy Strike', { player: PLAYER }, zombie(20), { at: 200 });
    bo.visibility = 'GAME_MASTER';
    use({ at: pointAt(10) }).advance();
    expect(now(bo).deep).toBe(12 - 5);
    expect(scene.told(PLAYER)).not.toMatch(/damage|Bo/);
  });
});

describe('a sphere of Harmful Energy, 20 feet across and centred on Bo,', () => {
  test.each([
    ['takes in Cy at its edge', {}, 40, [], 7],
    ['misses Cy beyond it', {}, 41, [], 0],
    ['spares Cy when it is shaped', { shaped: 1 }, 31, [{ CHECK: 60 }], 0],
    ['is 10 across when the shaping fails, and takes in Cy at 5', { shaped: 1 }, 35, [{ CHECK: 61 }], 7],
    ['is 10 across when the shaping fails, and misses Cy at 6', { shaped: 1 }, 36, [{ CHECK: 61 }], 0],
  ])('%s', (_, options, at, shaping, damage) => {
    const { bo, cy, now, use } = adept('Invoke Harmful Energy', {}, { at: 30 }, { at });
    use({ targets: [bo], ...scaled({ sphere: 4, ...options }) }).advance(...shaping, { CHECK: 1, DAMAGE: 7 });
    expect([hurt(now(bo)), hurt(now(cy))]).toEqual([7, damage]);
  });
});

describe('a barrier on another', () => {
  test.each([
    [{}, 6, /reaches 5\./],
    [{ 'at-range': 1 }, 500, /500 feet away.* reaches 50/],
  ])('with %j does not reach %i feet, declared or not', async (options, at, message) => {
    const { bo, use, useAtOnce } = adept('Invoke Helpful Energy', {}, { at });
    const wish = { targets: [bo], ...scaled({ 'on-another': 1, ...options }) };
    for (const way of [use, useAtOnce]) await expect(() => way(wish)).toBeRefused('RULE_VIOLATION', undefined, message);
  });

  test('at range reaches as far as the rating, and one that is fixed is left behind by a move', () => {
    const { ana, bo, now, use, fight, turnOf } = adept('Invoke Helpful Energy', {}, { at: 50 });
    use({ targets: [bo], ...scaled({ 'on-another': 1, 'at-range': 1, fixed: 1 }) }).advance();
    expect(now(bo).effects).toEqual(['Barrier']);
    turnOf(bo).update(ana, { nextSegment: 100 }).move(bo, 55).advance();
    expect([fight.of(bo).position.x, now(bo).effects]).toEqual([55, []]);
  });
});

test('an interposing barrier meets one creature’s blows from behind, and nobody else’s', () => {
  const { scene, ana, bo, cy, use } = adept('Invoke Helpful Energy', {}, {}, {});
  use({ targets: [bo], ...scaled({ interposing: 1 }) }).advance();
  const fromBehind = (foe) =>
    blow(scene.willRoll({ ATTACK: 1 }), foe, ana, { circumstances: { fromBehind: true } }).wound.guards.length;
  expect([fromBehind(bo), fromBehind(cy)]).toEqual([1, 0]);
});

test('the body stays where it was left, and is returned to from within 10 feet', async () => {
  const { ana, fight, now, use, turnOf } = adept('Leave the Body', also('Leave the Body', 'Return to Body'), { at: 5 });
  const back = { specialAbility: 'Return to Body' };
  use().advance().move(ana, 100).advance();
  expect(fight.of(ana)).toMatchObject({ position: { x: 0 }, places: [{ name: 'Leave the Body', at: { x: 100 } }] });
  await expect(() => use(back)).toBeRefused('RULE_VIOLATION', undefined, /body is 100 feet away.* reaches 10/);
  await expect(() => use(back, { move: walk(pointAt(11)) })).toBeRefused('RULE_VIOLATION', undefined, /11 feet/);
  await expect(() => turnOf(ana).declare(ana, { flee: true })).toBeRefused('RULE_VIOLATION', undefined, /stay behind/);
  use(back, { move: walk(pointAt(10)) }).advance();
  expect([now(ana).effects, fight.of(ana).position.x, fight.of(ana).places]).toEqual([[], 0, []]);
});

test('Shadowport moves its caster up to ten yards a point, and out of a ring', async () => {
  const { ana, fight, use } = adept('Shadowport', {}, { at: 5 });
  fight.update(ana, { situation: { surrounded: true } });
  await expect(() => use()).toBeRefused('BAD_USER_INPUT', 'action.activate.at', /where/);
  await expect(() => use({ at: pointAt(1501) })).toBeRefused('RULE_VIOLATION', 'action.activate.at', /reaches 1500/);
  use({ at: pointAt(1500) }).advance();
  expect([fight.of(ana).position, fight.of(ana).situation.surrounded]).toEqual([{ x: 1500, y: 0 }, undefined]);
});

test('one spell is cast through a projected image, with its range counted from there', async () => {
  const [through, bolt] = ['Cast spells through projected image', 'Invoke Harmful Energy'];
  const { bo, now, use } = adept(bolt, also(bolt, through, 'Image Projection'), { at: 190 });
  const strike = () => use({ targets: [bo], ...scaled({ 'automatic-hit': 1 }) });
  use({ specialAbility: 'Image Projection', at: pointAt(150) }).advance();
  await expect(strike).toBeRefused('RULE_VIOLATION', undefined, /190 feet/);
  use({ specialAbility: through }).advance();
  strike().advance({ DAMAGE: 4 });
  expect(hurt(now(bo))).toBe(4);
  await expect(strike).toBeRefused('RULE_VIOLATION', undefined, /190 feet/);
});

test('a zombie rises where its corpse lies, once', async () => {
  const { scene, bo, fight, use } = adept('Create Undead', {}, { at: 30 }, { at: 200 });
  await expect(() => use({ targets: [bo] })).toBeRefused('RULE_VIOLATION', undefined, /no corpse/);
  bo.sheet.condition = { state: 'DEAD' };
  use({ targets: [bo] }).advance();
  expect(fight.of(charactersOf(scene).at(-1)).position).toEqual({ x: 30, y: 0 });
  await expect(() => use({ targets: [bo] })).toBeRefused('RULE_VIOLATION', undefined, /no corpse/);
});

test('a controlled zombie attacks its old side, and not its controller’s', async () => {
  const { ana, bo, cy, fight, use, turnOf } = adept('Control Undead', {}, zombie(3), { at: 6 });
  use({ targets: [bo] }).advance();
  turnOf(bo);
  await expect(() => fight.attack(bo, ana)).toBeRefused('RULE_VIOLATION', undefined, /control/);
  expect(fight.attack(bo, cy).of(bo).phase).toBe('ACTING');
});

test('an abjuration sends its target out of the fight once it is granted', () => {
  const { scene, ana, bo, fight, use } = adept('Minor Abjuration', {}, zombie(50), { at: 6 });
  use({ targets: [bo] }).advance();
  expect(fight.of(bo).withdrawn).toBeNull();
  answerQuestion(scene, ana, ana.sheet.questions[0].id, { granted: true });
  expect(fight.of(bo).withdrawn).toBe('FLED');
});

test('Detect Evil tells the game master who is in range, and its player only those that they know of', () => {
  const { scene, ana, bo, use } = adept('Detect Evil', { player: PLAYER }, { at: 50 }, { at: 51 });
  use().advance();
  bo.visibility = 'GAME_MASTER';
  expect([undefined, PLAYER].map((viewer) => scene.sheet(ana, viewer).questions[0].subjectIds)).toEqual([[bo.id], []]);
});

test('changed air keeps a gas from all within 15 feet, and stops no other poison', () => {
  const { scene, ana, bo, cy, now, use } = adept('Change Surroundings, gas', {}, { at: 15 }, { at: 16 });
  use().advance();
  for (const each of [ana, bo, cy]) addEffect(scene, each, { name: 'Choking', hazard: 'GAS' });
  expect([ana, bo, cy].map((each) => now(each).effects.includes('Choking'))).toEqual([false, false, true]);
  expect(withstands(scene, ana, 'POISON')).toBe(false);
});

test('one who fights blind finds the invisible, unless they are silent too', async () => {
  const blindFighter = onPath('Sense Path', 5);
  const { scene, ana, bo, fight, use, turnOf } = adept(
    'Invisibility',
    also('Invisibility', 'Silent Movement'),
    blindFighter,
  );
  use().advance();
  expect(turnOf(bo).attack(bo, ana).of(bo).phase).toBe('ACTING');
  activate(scene, ana, { specialAbility: 'Silent Movement' });
  fight.abort(bo);
  await expect(() => turnOf(bo).attack(bo, ana)).toBeRefused('RULE_VIOLATION', undefined, /cannot see/);
});

test.each([
  ['Telekinesis', 'Two-handed sword', 0, 50 - 5],
  ['Telekinesis', 'Two-handed sword', 8, 50 - 8],
  ['Minor Telekinesis', 'Dagger', undefined, 50 - 1],
])('%s swings a %s that is said to weigh %s at skill %i', (ability, weapon, weight, target) => {
  const { ana, bo, blows, use } = adept(ability, { weapons: { [weapon]: 50 } });
  use().advance().attack(ana, bo, { technique: 'TELEKINESIS', weight }).advance({ ATTACK: 99 });
  expect(blows()).toMatchObject([{ rolls: [{ target }] }]);
});

test('Minor Telekinesis cannot swing a two-handed sword, whatever it is said to weigh', async () => {
  const { ana, bo, use } = adept('Minor Telekinesis', { weapons: { 'Two-handed sword': 50 } });
  const fight = use().advance();
  const swing = () => fight.attack(ana, bo, { technique: 'TELEKINESIS', weight: 0 });
  await expect(swing).toBeRefused('RULE_VIOLATION', undefined, /80 ounces/);
});
