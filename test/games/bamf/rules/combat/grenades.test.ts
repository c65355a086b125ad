import { cast, newFight, walk } from '../../../../support/rules/fight';

const GRENADIER = { weapons: { 'Fragmentation Grenade': 70 } };
const OGRE = { scores: { endurance: 100 } };
/** Its direction is the x axis. */
const AHEAD = { SCATTER: 10 };
const SURVIVES = { SURVIVAL: 1, DURATION: 1 };

const lob = (fight, thrower, target, more = {}) =>
  fight.declare(thrower, {
    grenade: { weapon: thrower.sheet.items[0].id, at: null, target: target && fight.idOf(target), nearby: [], ...more },
  });

/** Without positions, at short range. */
function thrownAt(target, dice, situation = {}) {
  const { scene, ana, bo } = cast(GRENADIER, { ...OGRE, ...target });
  lob(newFight(scene, ana, bo).update(bo, { situation }), ana, bo).advance(dice);
  return { scene, ana, ...scene.last('GRENADE_THROWN'), blast: scene.last('BLAST_FELT') };
}

test('the book’s example: a 43 at skill 70 lands 15 feet off, for 39 damage, and the grenade is used up', () => {
  const { ana, scatter, blast } = thrownAt({}, { ATTACK: 43, SCATTER: 3, INITIATIVE: 1 });
  expect([scatter, ana.sheet.items]).toEqual([15, []]);
  expect(blast).toMatchObject({ feet: 15, category: 3, wound: { damage: 39, surface: 5, deep: 34 } });
});

test.each([
  [1, 0, 136, { SURVIVAL: 1 }],
  [20, 5, 68, { ...AHEAD, ...SURVIVES }],
  [35, 10, 59, { ...AHEAD, ...SURVIVES }],
  [65, 20, 13, { ...AHEAD, INITIATIVE: 1 }],
  [70, 25, 5, { ...AHEAD, INITIATIVE: 1 }],
  [71, 30, undefined, { ...AHEAD, INITIATIVE: 1 }],
])('a roll of %i lands %i feet off, for %s damage', (ATTACK, feet, damage, dice) => {
  const { scatter, blast } = thrownAt({}, { ATTACK, ...dice });
  expect([scatter, blast?.wound.damage]).toEqual([feet, damage]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('a scatter in direction %i keeps its distance', (SCATTER) => {
  for (const [ATTACK, category] of [
    [50, 3],
    [65, 2],
    [70, 1],
  ])
    expect(thrownAt({}, { ATTACK, SCATTER, INITIATIVE: 1 }).blast.category).toBe(category);
});

test.each([
  [{}, { softCover: 2 }, 5 - 2, 0],
  [{}, { hardCover: 1 }, 5 - 3, 0],
  [{ armor: 'Kevlar' }, {}, 5 - 2, 0],
  [{ armor: 'Plate Mail' }, { softCover: 2 }, 5 - 2, 8],
])('one with %j behind %j feels a 5 as category %i, and soaks %i', (target, situation, category, soaked) => {
  const { blast } = thrownAt(target, { ATTACK: 20, ...AHEAD, INITIATIVE: 1 }, situation);
  expect(blast).toMatchObject({ nearness: 5, category, wound: { soaked } });
});

test('enough cover stops even a direct hit', () => {
  expect(thrownAt({}, { ATTACK: 1, INITIATIVE: 1 }, { hardCover: 2 }).blast).toMatchObject({
    category: 0,
    wound: null,
  });
});

test.each([
  [{ move: walk(100) }, 3 - 1],
  [{ hold: true }, 3],
])('evasion counts only for one who is moving: %j leaves category %i', (action, category) => {
  const { scene, ana, bo } = cast(GRENADIER, { scores: { strength: 50, agility: 50, endurance: 100 } });
  const fight = lob(newFight(scene, ana, [bo, { ready: 1 }]), ana, bo).advance();
  fight.declare(bo, action).advance({ ATTACK: 43, ...AHEAD, INITIATIVE: 1 });
  expect(scene.last('BLAST_FELT').category).toBe(category);
});

test('with positions it lands at a place, and reaches everyone near, the thrower too', () => {
  const { scene, ana, bo, cy } = cast(GRENADIER, OGRE);
  const fight = newFight(scene, [ana, { at: 0 }], [bo, { at: 35 }], [cy, { at: 50 }]);
  // A 5 on the d10 points back at the thrower.
  lob(fight, ana, null, { at: { x: 35, y: 0 } }).advance({ ATTACK: 43, SCATTER: 5, INITIATIVE: 1 });
  expect(scene.last('GRENADE_THROWN')).toMatchObject({ segment: 4 + 2, scatter: 15, at: { x: 20, y: 0 } });
  expect(scene.events.filter(({ type }) => type === 'BLAST_FELT')).toMatchObject([
    { target: ana.id, feet: 20, category: 2 },
    { target: bo.id, feet: 15, category: 3 },
  ]);
});

test('a range that the game master names shifts the throw', () => {
  const { scene, ana, bo } = cast(GRENADIER, OGRE);
  lob(newFight(scene, ana, bo).between(ana, bo, { range: 'LONG' }), ana, bo).advance({
    ATTACK: 20,
    ...AHEAD,
    INITIATIVE: 1,
  });
  expect(scene.last('GRENADE_THROWN')).toMatchObject({ rolledCategory: 5, category: 5 - 2 });
});

test('without positions it reaches those whom the game master puts near the target', () => {
  const { scene, ana, bo, cy } = cast(GRENADIER, OGRE, OGRE);
  const fight = newFight(scene, ana, bo, cy);
  lob(fight, ana, bo, { nearby: [{ target: fight.idOf(cy), feet: 5 }] });
  fight.advance({ ATTACK: 43, SCATTER: 5, INITIATIVE: 1 });
  expect(scene.last('BLAST_FELT')).toMatchObject({ target: cy.id, feet: 15 + 5, category: 2 });
});

test('a target that gets out of range is not thrown at, and the grenade is kept', () => {
  const { scene, ana, bo } = cast(GRENADIER);
  const fight = lob(newFight(scene, [ana, { at: 0 }], [bo, { at: 70, ready: 1 }]), ana, bo).advance();
  fight.move(bo, 200).advance({ INITIATIVE: 1 });
  expect([scene.last('ATTACK_LOST').cause, ana.sheet.items.length]).toEqual(['the target is out of reach', 1]);
});
