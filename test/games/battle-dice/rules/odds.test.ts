import { CombatContext } from '../../../../api/games/battle-dice/rules/combat/context';
import { oddsOfAttack } from '../../../../api/games/battle-dice/rules/combat/odds';
import { armed, fight, item } from './support';

function oddsIn({ scene, combat, a, b }, weapon = undefined) {
  const asked = { attacker: a.id, target: b.id, weapon: weapon ? item(a, weapon).id : null };
  const computation = oddsOfAttack(new CombatContext(scene, combat.encounter), asked);
  for (;;) {
    const { done, value } = computation.next();
    if (done) return value;
  }
}

/** As one who reads Ann's sheet alone. */
function asAnnsPlayer(table) {
  const { scene, a } = table;
  const knows = ({ kind, id }) => kind !== 'sheet' || id === a.character.id;
  scene.sight = Object.create(scene.sight, { gameMaster: { value: false }, knows: { value: knows } });
  return table;
}

const near = (value) => expect.closeTo(value, 10);

test('a blow must beat Dexterity, and deals 1d4, a fifth of Strength and the weapon', () => {
  const table = fight(armed('Sword'), { health: 10 });
  table.b.sheet.hitPointsLost = 21;
  // Of 144 falls of 2d12, 45 are 10 or less. Half of the hits deal the 9 that are left.
  const hit = 99 / 144;
  expect(oddsIn(table)).toEqual({
    weapon: 'Sword',
    hit: near(hit),
    atBest: true,
    estimated: false,
    damage: near(hit * 8.5),
    fells: near(hit / 2),
  });
});

test('a shot must beat the size of a torso times its band', () => {
  // In the second band that is 8, which 28 of 100 falls of 2d10 fail to beat.
  const odds = oddsIn(fight(armed('Sword', 'Pistol'), { at: [50], unaware: true }));
  expect(odds).toEqual({
    weapon: 'Pistol',
    hit: near(0.72),
    atBest: false,
    estimated: false,
    damage: near(0.72 * 7),
    fells: 0,
  });
});

test('a burst deals all its dice, and spread doubles them at short range', () => {
  const table = fight(armed('Automatic Rifle', 'Flamer'), {});
  expect(oddsIn(table)).toMatchObject({ weapon: 'Automatic Rifle', hit: near(0.94), damage: near(0.94 * 28) });
  expect(oddsIn(table, 'Flamer').damage).toEqual(near(0.94 * 14));
});

test('armor counts toward felling, and not toward the damage', () => {
  const table = fight(armed('Pistol'), { health: 10, gear: ['Ceramic Armor'] });
  table.b.sheet.hitPointsLost = 24;
  // Only a 12 gets 6 past the armor's 6.
  expect(oddsIn(table)).toMatchObject({ damage: near(0.94 * 7), fells: near(0.94 / 36) });
});

test('a closed sheet counts as an average person’s, and a closed bystander not at all', () => {
  const ann = armed('Sword', 'Pistol', 'Thermal Goggles');
  const plain = asAnnsPlayer(fight(ann, {}));
  const hard = asAnnsPlayer(
    fight(ann, { dexterity: 18, gear: ['Light Gunner'] }, { gear: ['Jammer', 'Light Gunner'] }),
  );
  for (const weapon of ['Sword', 'Pistol']) expect(oddsIn(hard, weapon)).toEqual(oddsIn(plain, weapon));
  expect(oddsIn(hard, 'Sword')).toMatchObject({ atBest: false, estimated: true, fells: null });
});

test('that is no upper bound: one who is clumsy is easier to hit', () => {
  const clumsy = fight(armed('Sword'), {});
  clumsy.b.sheet.attributes.find(({ key }) => key === 'dexterity').score = 3;
  // Of 144 falls of 2d12, 3 are 3 or less.
  expect(oddsIn(clumsy).hit).toEqual(near(141 / 144));
  expect(oddsIn(asAnnsPlayer(clumsy))).toMatchObject({ hit: near(99 / 144), atBest: false, estimated: true });
});

test('what cannot be done has no odds', () => {
  const table = fight(armed('Sword', 'Screamer'), { at: [30] });
  expect(() => oddsIn(table, 'Sword')).toThrow('Bo is 30 ft away; the attack reaches 5.');
  expect(() => oddsIn(table, 'Screamer')).toThrow('The Screamer hits all around it, with no roll.');
});
