import fc from 'fast-check';
import { LIMITS } from '../../../api/rules/core/limits';
import { parseNotation, rollNotation } from '../../../api/rules/core/notation';
import { Refusal } from '../../../api/rules/core/refusal';
import { newScene } from '../support/scene';

const SEEDED = { seed: 1996, numRuns: 5000 };

function rolled(notation, ...throws) {
  const scene = newScene().willRoll(...throws.map((FREE) => ({ FREE })));
  rollNotation(scene, { notation, reason: null });
  return scene;
}

test.each([
  ['3d6+2', [[1, 4, 6]], 13],
  ['d%', [100], 100],
  ['D20 − 3', [2], -1],
  ['4d6kh3', [[2, 6, 1, 5]], 13],
  ['4d6k3', [[2, 6, 1, 5]], 13],
  ['4d6dl1', [[2, 6, 1, 5]], 13],
  ['4d6dh', [[2, 6, 1, 5]], 8],
  ['2d20kl', [[17, 4]], 4],
  [' 5 + 2d8 - d4 - 1 ', [[3, 8], 2], 13],
  ['-d6', [4], -4],
])('%j showing %j comes to %i', (notation, throws, total) => {
  expect(rolled(notation, ...throws).last('DICE_ROLLED').total).toBe(total);
});

test('the telling shows every die, and which were kept', () => {
  expect(rolled('4d6kh3 - d4 + 2', [2, 6, 1, 5], 3).told()).toBe(
    'Gwen rolls 4d6kh3-d4+2: 4d6 [2, 6, 1, 5] keeping [6, 5, 2] -d4 [3] +2 = 12.',
  );
});

test.each([
  '',
  ' ',
  '7',
  'd',
  '3d',
  'd1',
  '0d6',
  '2d6 3',
  '2d6+',
  '2d6++1',
  '1.5d6',
  '2d6*2',
  '2d6kh3',
  '2d6kh0',
  '2d6dl2',
])('%j is malformed', async (notation) => {
  await expect(() => parseNotation(notation)).toBeRefused('BAD_USER_INPUT', 'notation', /3d6\+2/);
});

test.each([
  ['100d6', '101d6'],
  ['50d6+50d6', '50d6+51d6'],
  ['d1000', 'd1001'],
  ['d6+1000000', 'd6+1000001'],
])('%s is within the limits, and %s is not', async (within, beyond) => {
  parseNotation(within);
  await expect(() => parseNotation(beyond)).toBeRefused('LIMIT_EXCEEDED', 'notation');
});

test('any string is read within the limits, or refused', () => {
  const number = fc.oneof(fc.nat(8), fc.nat(1200), fc.constantFrom('', '00', '9'.repeat(400)));
  const term = fc
    .tuple(
      fc.constantFrom('+', '-', ' + '),
      number,
      fc.constantFrom('d', 'D', ''),
      number,
      fc.constantFrom('', '', 'kh', 'dl', 'k2', 'dh3', '%'),
    )
    .map((parts) => parts.join(''));
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'0123456789dDkhl%+-− ') }),
    fc.array(term, { minLength: 1, maxLength: 3 }).map((terms) => terms.join('')),
  );
  const read = (notation) => {
    try {
      return parseNotation(notation);
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  };
  const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;

  let readable = 0;
  fc.assert(
    fc.property(text, (notation) => {
      const parsed = read(notation);
      if (!parsed) return true;
      readable++;
      const { dice, constant } = parsed;
      return (
        Number.isSafeInteger(constant) &&
        within(
          dice.reduce((all, { count }) => all + count, 0),
          1,
          LIMITS.dicePerRoll,
        ) &&
        dice.every(({ count, sides, keep }) => within(sides, 2, LIMITS.dieSides) && within(keep.count, 1, count))
      );
    }),
    SEEDED,
  );
  expect(readable).toBeGreaterThan(50);
});
