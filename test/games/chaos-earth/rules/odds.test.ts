import { chaosEarth } from '../../../../api/games/chaos-earth/rules/system';
import { newFight, SKILLED } from './squad';

const CLOSED = { player: null };

/** Of Ana's attack on Bo, as her player knows it. */
function oddsOf(makings, weaponAt = null, configuration = undefined) {
  const { scene, melee, ana, bo } = newFight(makings, { configuration });
  const weapon = weaponAt === null ? null : (ana.character.sheet.weapons[weaponAt]?.id ?? 'another');
  scene.as({ id: 'Ana', role: 'PLAYER' });
  const before = JSON.stringify([...scene.records.values()]);
  const computation = chaosEarth.tactics.oddsOfAttack(scene, melee.encounter, {
    attacker: ana.id,
    target: bo.id,
    weapon,
  });
  let step = computation.next();
  while (!step.done) step = computation.next();
  expect(JSON.stringify([...scene.records.values()])).toBe(before);
  return step.value;
}

const near = (value) => expect.closeTo(value, 9);

test('a shot', () => {
  // With +2, 8 is reached on 6 to 20; the 20 doubles 3d6. Of 216 throws, 4 make 17 or more, and 160 make 9 or more.
  expect(oddsOf({ Ana: SKILLED, Bo: { sdc: 0, hitPoints: 17 } })).toEqual({
    weapon: 'Pistol',
    hit: near(15 / 20),
    atBest: true,
    estimated: false,
    damage: near((16 / 20) * 10.5),
    fells: near((14 / 20) * (4 / 216) + (1 / 20) * (160 / 216)),
  });
});

test('a blow meets the free parry of an open sheet', () => {
  // A roll of n from 5 to 19 is not parried on the n - 1 faces below it, which sum to 165; a 20 on 19 faces.
  expect(oddsOf({ Ana: { weapons: ['Pistol', 'Knife'] } }, 1)).toMatchObject({
    weapon: 'Knife',
    hit: near((165 + 19) / 400),
    damage: near(((165 + 2 * 19) / 400) * 3.5),
    fells: 0,
  });
});

test.each([{}, { trained: false }, { bonuses: { parry: 9 }, armor: 'Body Armor' }, { sdc: 0, hitPoints: 1 }])(
  'nothing of a closed sheet counts: %j',
  (sheet) => {
    expect(oddsOf({ Ana: { weapons: [] }, Bo: { ...CLOSED, ...sheet } })).toEqual({
      weapon: null,
      hit: near(16 / 20),
      atBest: true,
      estimated: false,
      damage: near((17 / 20) * 2.5),
      fells: null,
    });
  },
);

test('mega-damage is counted in SDC', () => {
  const configuration = { weapons: [{ name: 'Pistol', megaDamage: true }] };
  expect(oddsOf({}, 0, configuration)).toMatchObject({ damage: near((14 / 20) * 1050), fells: near(13 / 20) });
});

test('a weapon that is not carried is refused', () => {
  expect(() => oddsOf({}, 5)).toThrow('Ana carries no such weapon.');
});
