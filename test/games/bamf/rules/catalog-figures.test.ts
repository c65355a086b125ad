import { BUILT_IN } from '../../../../api/games/bamf/rules/catalog/catalog';
import { brokenFigures } from '../../../../api/games/bamf/rules/catalog/invariants';

test('all of the book is in range, so a pack can hold homebrew that is based on it', () => {
  const entries = Object.values(BUILT_IN).flat();
  expect(entries.flatMap((entry) => brokenFigures(entry).map((fault) => `${entry.name}: ${fault}`))).toEqual([]);
});

test('a figure is out of range however deep it lies', () => {
  expect(brokenFigures({ weapons: [{ damage: [1, -2] }], automation: { parts: [{ repeats: { every: 0 } }] } })).toEqual(
    [expect.stringContaining('its damage is -2'), expect.stringContaining('its every is 0')],
  );
});
