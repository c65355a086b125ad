import { placeFighter } from '../../../../api/games/chaos-earth/rules/melee/joining';
import { surrender } from '../../../../api/games/chaos-earth/rules/melee/movement';
import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { FLEE, MISS, newFight, punch, RUN, shot, times } from './squad';

const withdrawalOf = ({ encounter }, { id }) => chaosEarth.tactics.withdrawalOf(encounter, id);

test('a move takes a combatant to its zone, and a blow to its target’s; a shot does not', () => {
  const { melee, ana, bo, cy, plan, act } = newFight({ Cy: {} });
  placeFighter(melee, cy, { zone: 'the yard' });
  plan([{ ...RUN, zone: 'the roof' }], [punch(ana)], [shot(cy, ana)]);
  act();
  act(MISS);
  act(MISS);
  expect([ana, bo, cy].map(({ fighter }) => fighter.zone)).toEqual(['the roof', 'the roof', 'the yard']);
});

test('flight takes two actions, between which a foe has a turn', () => {
  const { melee, scene, ana, bo, plan, act } = newFight();
  plan([FLEE], times(4, shot(bo, ana)));
  expect([act(), withdrawalOf(melee, ana), act(MISS), act()]).toEqual(['Ana', null, 'Bo', 'Ana']);
  expect(withdrawalOf(melee, ana)).toBe('FLED');
  expect(melee.encounter).toMatchObject({ ended: true, winner: 'Bo' });
  expect(scene.told()).toMatch(/Ana turns to run\.[^]*Ana gets away\./);
});

test('a paid defense puts flight off by a turn', () => {
  const { ana, bo, plan, act, answer } = newFight();
  plan([FLEE], times(4, shot(bo, ana)));
  act();
  act({ ATTACK: 10 });
  answer('DODGE', { DEFENSE: 10 });
  expect([act(MISS), act()]).toEqual(['Bo', 'Ana']);
});

test('one who has a single action in a melee flees with it', () => {
  const { melee, ana, plan, act } = newFight({ Ana: { attacksPerMelee: 1 } });
  plan([FLEE], []);
  act();
  expect(withdrawalOf(melee, ana)).toBe('FLED');
});

test('a surrender is no answer to a hit that was made, and the others fight on', () => {
  const { melee, scene, ana, bo, cy, plan, act } = newFight({ Cy: {} });
  plan([shot(ana, bo)], times(4, shot(bo, ana)), [shot(cy, ana)]);
  act({ ATTACK: 10 });
  scene.willRoll({ DAMAGE: [1, 2, 3] });
  surrender(melee, bo);
  expect([withdrawalOf(melee, bo), bo.character.sheet.sdc.current, melee.nextUp]).toEqual(['SURRENDERED', 14, cy]);
  expect(() => surrender(melee, bo)).toThrow('Bo has left the fight.');
  placeFighter(melee, bo, { withdrawn: false });
  placeFighter(melee, bo, { withdrawn: true });
  expect(withdrawalOf(melee, bo)).toBe('FLED');
});

test('the last foe’s surrender ends the fight at once, with its timer', () => {
  const { melee, bo } = newFight();
  surrender(melee, bo);
  expect(melee.encounter).toMatchObject({ ended: true, winner: 'Ana', fight: { timer: null } });
  expect(melee.encounter.dueAt).toBeUndefined();
});
