import { admit } from '../../../../../api/games/bamf/rules/combat/joining';
import { beginEffect } from '../../../../../api/games/bamf/rules/effects/course';
import { activate } from '../../../../../api/games/bamf/rules/special-abilities/using';
import { adept } from '../../../../support/rules/duel';
import { entrant } from '../../../../support/rules/fight';

const MYSTIC = { endurance: 100, willpower: 100, power: 50, control: 60, resistance: 40 };
const ward = (scene, character, remaining) => beginEffect(scene, character, { name: 'A ward', remaining });

/** Ana holds against one who is never ready, and Di is not in the fight. */
function beside(sheet = {}) {
  const duel = adept('Armor');
  const { scene, fight, ana, bo } = duel;
  fight.update(bo, { nextSegment: 1_000_000 }).hold(ana);
  return { ...duel, di: scene.character('Di', { scores: MYSTIC, ...sheet }) };
}

test('a slow activation is done on its segment, and what it begins loses only the seconds after that', () => {
  const { scene, fight, di } = beside({ abilities: { 'Evasive Maneuvers': 50, Armor: 50 } });
  activate(scene, di, { specialAbility: 'Armor', pace: 'ONE_MINUTE' });
  fight.advanceTo(59);
  expect([di.sheet.activating.remaining, di.sheet.effects]).toEqual([1, []]);
  fight.advanceTo(100).rule(admit, [entrant(di, { ready: 10 })]);
  const [{ remaining, upkeep }] = di.sheet.effects;
  expect([di.sheet.activating, upkeep.every - remaining]).toEqual([null, 40]);
});

test('what runs out in the fight and beside it is told in the order of time', () => {
  const { scene, fight, ana, di } = beside();
  for (const [character, seconds] of [
    [ana, 10],
    [di, 20],
    [ana, 30],
    [di, 5],
  ])
    ward(scene, character, seconds);
  fight.advanceTo(40);
  const ended = scene.events.filter(({ type }) => type === 'EFFECT_ENDED');
  expect(ended.map(({ actor }) => actor)).toEqual([di.id, ana.id, di.id, ana.id]);
});
