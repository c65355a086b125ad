import { setSurroundings } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { fight, harm, lost } from './support';

describe('surroundings', () => {
  function within(medium) {
    const table = fight({}, {});
    table.run(setSurroundings, { medium });
    return table;
  }

  test.each([
    ['AIR', 3],
    ['WATER', 15],
    ['ROCK', 6],
    ['VACUUM', 0],
  ])('carry 45 of sound through %s as %i of blast', (medium, blast) => {
    const { scene, a } = within(medium);
    harm(scene, a, 45, 'SONIC');
    expect(lost(a)).toBe(2 * blast);
  });

  test.each([
    ['WATER', 0, 0],
    ['VACUUM', 9, 4],
  ])('of %s let 9 of fire deal %i and no blaze, and leave %i of 4 glue', (medium, hurt, glue) => {
    const { scene, a, b } = within(medium);
    harm(scene, a, 9, 'FIRE');
    harm(scene, b, 4, 'GLUE');
    expect([lost(a), a.sheet.fire, b.sheet.glue]).toEqual([hurt, null, glue]);
  });

  test('that turn to water put out fire and wash off glue', () => {
    const { scene, a, b, run } = within('AIR');
    harm(scene, a, 9, 'FIRE');
    harm(scene, b, 4, 'GLUE');
    run(setSurroundings, { medium: 'WATER' });
    expect([a.sheet.fire, b.sheet.glue]).toEqual([null, 0]);
  });
});
