import { armorSoak } from '../../../../../api/games/bamf/rules/character/vitals';
import { overrideSheet } from '../../../../../api/games/bamf/rules/character/override';
import { harm } from '../../../../../api/games/bamf/rules/combat/damage';
import { duel, knowing, onPath } from '../../../../support/rules/duel';
import { cast, stance } from '../../../../support/rules/fight';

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
