import fc from 'fast-check';
import { rangeOf } from '../../api/kernel/rules/dice/free-rolls/bounds';
import { tellDiceRolled } from '../../api/kernel/rules/dice/free-rolls/telling';
import { parseNotation, rollNotation } from '../../api/kernel/rules/dice/notation';
import { DiceCup } from '../../api/kernel/rules/dice/rolls';
import { outcomeOf } from '../../api/kernel/rules/facts/roll-keys';
import { Refusal } from '../../api/kernel/rules/refusal';
import { newTranscript, Scene } from '../../api/kernel/rules/scene';
import { ALL_SEEING } from '../../api/kernel/rules/secrets/sight';
import { faultOfFreeRoll } from '../../sdk/src/dice/free-rolls';

const joined = (...parts) => fc.tuple(...parts).map((each) => each.join(''));
const any = (words) => fc.constantFrom(...words.split(' '));
const some = (part, maxLength) => fc.array(part, { maxLength }).map((each) => each.join(''));

const CHOICES = 'kh1 kl2 d1 dh k>2 p1 k=3';
const modifier = any(`${CHOICES} ! !! !p !<1 e2 r r<2 rr1 ro1 rol1 ra2 mi3 ma0 mi-2 >=3 =1 >=2f1 cs sd`);
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    joined(any('d 0d 2d 3d 20d'), any('1 2 4 6 1000 F'), some(modifier, 3), fc.constantFrom('', '', '[a" +1]')),
    any('0 1 2 7 0.5 1000000 1,000'),
    joined(tie('expression'), any('+ - * / // % ^ +- =='), tie('expression')),
    joined(any('( -( abs( ceil( round( max(2, min(d4, (d6,'), tie('expression'), any(')'), some(any(CHOICES), 1)),
    joined(any('{ {3,'), tie('expression'), any('}'), some(any(`${CHOICES} >3 >3f1 >-1`), 2)),
  ),
}));
const noise = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'0126dkhlrf!%+-*<>=(){}[], ') }),
);

function read(notation) {
  try {
    return parseNotation(notation);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

test('whatever is read is rolled without a refusal, within its bounds, tells of every throw, and passes the SDK’s check', () => {
  let readable = 0;
  const falls = fc.array(fc.constantFrom(0, 0.3, 0.6, 0.999), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(fc.oneof({ arbitrary: expression, weight: 4 }, noise), falls, (notation, fall) => {
      const parsed = read(notation);
      if (!parsed) return;
      readable++;
      let drawn = 0;
      const face = (sides) => 1 + Math.floor(fall[drawn++ % fall.length] * sides);
      const dice = new DiceCup({
        draw: (count, sides) => ({ faces: Array.from({ length: count }, () => face(sides)) }),
      });
      const transcript = newTranscript();
      const scene = new Scene({
        transcript,
        records: new Map(),
        dice,
        sight: ALL_SEEING,
        publicSight: ALL_SEEING,
        newId: () => '',
      });
      rollNotation(scene, { notation, reason: null });

      const [event] = transcript.events;
      const { least, most } = rangeOf(parsed.expression);
      expect(event.total).toBeGreaterThanOrEqual(least.roundedDown());
      expect(event.total).toBeLessThanOrEqual(most.roundedDown());
      expect(drawn).toBeLessThanOrEqual(1100);

      const { rolls, detail } = tellDiceRolled(event, 'Pat');
      const facesOf = (throws) => throws.map(({ faces }) => faces).join(' ');
      expect(facesOf(rolls)).toBe(facesOf(dice.rolls));
      const told = detail.terms.flatMap(({ dice }) =>
        dice.flatMap((die) => [die.face, ...die.rerolled, ...die.compounded]),
      );
      expect(told.sort().join()).toBe(
        dice.rolls
          .flatMap(({ faces }) => faces)
          .sort()
          .join(),
      );
      const ofThrows = rolls.reduce((all, { total }) => all + total, 0);
      expect(event.working || rolls.length === 0 ? event.total : ofThrows).toBe(event.total);
      const served = { ...detail, rolls: rolls.map((roll) => ({ ...roll, outcome: outcomeOf(roll.result) })) };
      expect(faultOfFreeRoll(served)).toBeNull();
    }),
    { seed: 1996, numRuns: 3000 },
  );
  expect(readable).toBeGreaterThan(600);
});
