import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { MISS, newFight, shot, times } from './squad';

function newOrderedFight() {
  const fight = newFight({ Ana: { weapons: ['Pistol', 'Knife'] }, Cy: {} });
  const pilot = chaosEarth.tactics.pilot(fight.scene, fight.melee.encounter);
  const order = (kind, more = {}) => ({ kind, target: null, weapon: null, below: [], foeWithin: null, ...more });
  const deed = (kind, more = {}) => pilot.plan(fight.ana.id, order(kind, more));
  return { ...fight, pilot, order, deed, knife: fight.ana.character.sheet.weapons[1].id };
}

test('each kind of order has its declaration', () => {
  const { ana, cy, deed, knife } = newOrderedFight();
  const declared = (...order) => {
    deed(...order)();
    return ana.fighter.plan;
  };
  expect(declared('ATTACK', { target: cy.id, weapon: knife })).toEqual(
    times(4, { kind: 'STRIKE', weapon: knife, target: cy.id }),
  );
  expect(declared('FLEE')).toEqual([{ kind: 'FLEE' }]);
  expect(declared('DEFEND')).toEqual([]);
});

test('an order to attack keeps to a plan that obeys it, and replans one that does not', () => {
  const { scene, ana, bo, cy, plan, deed } = newOrderedFight();
  plan(times(4, shot(ana, bo)), [], []);
  scene.willRoll(MISS);
  deed('ATTACK', { target: bo.id })();
  expect(scene.last('STRIKE_ROLLED').target).toBe(bo.character.id);
  deed('ATTACK', { target: cy.id })();
  expect(ana.fighter.plan).toMatchObject(times(2, { target: cy.id }));
});

test('an order that cannot be followed now is passed over', () => {
  const { ana, bo, cy, plan, act, deed, pilot, order } = newOrderedFight();
  plan(times(4, shot(ana, bo)), [], []);
  cy.character.sheet.hitPoints.current = 0;
  expect(deed('ATTACK', { target: cy.id })).toBeUndefined();
  expect(deed('FLEE')).toBeDefined();
  act(MISS);
  act(MISS);
  // One action to replan, and two to run.
  expect(deed('FLEE')).toBeUndefined();
  expect(pilot.faultsOf(ana.id, order('ATTACK', { weapon: 'another' }))).toMatchObject([{ field: 'weaponId' }]);
});

test('at a hit, an order to defend pays for a dodge, and one to attack has no bearing', () => {
  const { scene, ana, bo, plan, act, deed } = newOrderedFight();
  plan(times(4, shot(ana, bo)), [shot(bo, ana)], []);
  act(MISS);
  act({ ATTACK: 10 });
  expect(deed('ATTACK')).toBeUndefined();
  scene.willRoll({ DEFENSE: 10 });
  deed('DEFEND')();
  expect(scene.last('DEFENSE_ROLLED')).toMatchObject({ defense: 'DODGE', success: true });
});
