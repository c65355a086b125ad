import { checkEnteredRolls, DiceCup } from '../../../api/kernel/rules/dice/rolls';
import { newScene, PLAYER } from '../../support/rules/scene';

const attack = (face, by = undefined) => ({ purpose: 'ATTACK', faces: [face], by });

/** The server's dice always show their highest face. */
function cupWith(...entered) {
  const cup = new DiceCup({ draw: (count, sides) => ({ faces: Array(count).fill(sides) }) });
  cup.enter(entered);
  const roll = (request = {}) => cup.roll({ purpose: 'ATTACK', count: 1, sides: 100, secrets: [], ...request }).faces;
  return { cup, roll };
}

test('entered rolls are used in order, then the server rolls, and all are recorded', () => {
  const { cup, roll } = cupWith(attack(12), attack(34));
  expect([roll(), roll(), roll()]).toEqual([[12], [34], [100]]);
  expect(cup.rolls.map(({ entered }) => entered)).toEqual([true, true, false]);
});

test('a roll of another purpose is left over, once', () => {
  const { cup, roll } = cupWith(attack(12));
  expect(roll({ purpose: 'CHECK' })).toEqual([100]);
  expect([cup.takeUnused(), cup.takeUnused()]).toEqual([[attack(12)], []]);
});

test('a combatant takes their own roll, then one that names nobody, and never another’s', () => {
  const { roll } = cupWith(attack(1, 'bo'), attack(2), attack(3, 'ana'));
  expect([1, 2, 3].map(() => roll({ by: 'ana' }))).toEqual([[3], [2], [100]]);
});

test('a roll with the wrong number of dice is set aside, and the server rolls in its place', () => {
  const tooFew = { purpose: 'INITIATIVE', faces: [3] };
  const { cup, roll } = cupWith(tooFew);
  expect(roll({ purpose: 'INITIATIVE', count: 2, sides: 10 })).toEqual([10, 10]);
  expect(roll({ purpose: 'INITIATIVE', count: 1, sides: 10 })).toEqual([10]);
  expect(cup.takeUnused()).toEqual([tooFew]);
});

test('rolls kept with an action go first while it resolves, and serve nothing else', () => {
  const { cup, roll } = cupWith(attack(50));
  expect(cup.preferring([attack(7), attack(8)], roll)).toEqual([attack(8)]);
  roll();
  expect(cup.rolls.map(({ faces }) => faces)).toEqual([[7], [50]]);
});

test('the roll of a hidden character is secret, and so is any roll made in secret', () => {
  const scene = newScene().willRoll({ CHECK: 1 }, { CHECK: 2 }, { CHECK: 3 });
  const [seen, hidden] = [
    scene.character('Ana', { player: PLAYER }),
    scene.character('Bo', { player: PLAYER, visibility: 'GAME_MASTER' }),
  ];
  scene.roll('CHECK', 1, 100, { by: seen.id });
  scene.roll('CHECK', 1, 100, { by: hidden.id });
  scene.inSecret([{ kind: 'gameMaster' }], () => scene.roll('CHECK', 1, 100, { by: seen.id }));
  expect(scene.dice.rolls.map(({ secrets }) => secrets !== undefined)).toEqual([false, true, true]);
});

test('a scene’s dice fall only as scripted', () => {
  expect(() => newScene().roll('CHECK', 1, 100)).toThrow(/unscripted CHECK roll of 1d100/);
  expect(() => newScene().willRoll({ INITIATIVE: 3 }).roll('INITIATIVE', 2, 10)).toThrow(
    /is no INITIATIVE roll of 2d10/,
  );
});

describe('entered rolls that no die could show', () => {
  const dice = () => ({ ATTACK: { sides: 100, count: 1 }, INITIATIVE: { sides: 10 } });

  test.each([
    ['ATTACK', [], 'faces', /at least one/],
    ['ATTACK', [0], 'faces', /1 to 100, not 0/],
    ['INITIATIVE', [4, 11], 'faces', /1 to 10, not 11/],
    ['ATTACK', [4, 5], 'faces', /1d100, so give 1 number, not 2/],
    ['SHIELD', [4], 'purpose', /No shield roll/],
  ])('%s %j is refused', async (purpose, faces, part, reason) => {
    await expect(() => checkEnteredRolls([attack(100), { purpose, faces }], dice, 'rolls')).toBeRefused(
      'BAD_USER_INPUT',
      `rolls.1.${part}`,
      reason,
    );
  });
});
