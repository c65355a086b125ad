import { surrender } from '../../../../api/games/battle-dice/rules/combat/leaving';
import { adjustFighter } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { armed, fight, lost } from './support';

const POOL = { ACTION_POINTS: [5, 5] };

/** Ann flees, and Bo's turn has begun. */
function fled(bo = {}) {
  const table = fight({}, bo);
  table.will(POOL).act(table.a, { flee: true });
  return table;
}

function untilAnnsTurn(table, ...rolls) {
  table.end(table.b);
  table.will({ INITIATIVE: 10 }, { INITIATIVE: 1 }, ...rolls);
  for (const each of [table.a, table.b]) table.declare(each);
}

describe('fleeing', () => {
  test('is five movement points straight away from the nearest foe, and ends the turn', () => {
    const table = fled();
    expect(table.a.fighter).toMatchObject({ position: { x: -50, y: 0 }, actionPoints: 15, withdrawn: false });
    expect(table.waiting()).toEqual(['Bo']);
  });

  test('succeeds as the next turn comes, and leaves the field to the other side', () => {
    const table = fled();
    untilAnnsTurn(table);
    expect([table.a.fighter.withdrawn, table.combat.encounter.winner]).toEqual([true, 'them']);
  });

  test('fails if a foe has caught up', () => {
    const table = fled();
    table.act(table.b, { moveTo: { x: -45, y: 0 } });
    untilAnnsTurn(table, POOL);
    expect([table.a.fighter.exit, table.waiting()]).toEqual([undefined, ['Ann']]);
  });

  test('leaves one open to a shot in the back', () => {
    const table = fled(armed('Rifle'));
    table.act(table.b, { attack: { targetId: table.a, weaponId: 'Rifle', bid: {} } });
    table.will({ ATTACK: [5, 5] }, { DAMAGE: [1, 2, 3] }).answer(table.a, 'TAKE');
    // Ten beats a torso's 4 and the 5 points of movement.
    expect(lost(table.a)).toBe(6);
  });

  test('takes a point to move with', () => {
    const { a, act } = fight({}, {});
    a.fighter.actionPoints = 0;
    expect(() => act(a, { flee: true })).toThrow('Ann can move no further this turn.');
  });
});

describe('surrendering', () => {
  test('by the last of a side ends the fight', () => {
    const { b, run, combat } = fight({}, {});
    run(surrender, b);
    expect(combat.encounter).toMatchObject({ ended: true, winner: 'us' });
  });

  test('stops no blow that is on its way', () => {
    const table = fight(armed('Sword'), {}, {});
    table.act(table.a, { attack: { targetId: table.b, weaponId: 'Sword', bid: { followThrough: false } } });
    table.will({ ATTACK: [9, 9] }, { DAMAGE: 1 }).run(surrender, table.b);
    expect(lost(table.b)).toBe(1 + 2 + 4);
  });

  test('costs every turn, until a game master takes it back', () => {
    const table = fight({}, {}, {});
    table.run(surrender, table.b);
    table.will(POOL).end(table.a);
    expect(table.waiting()).toEqual(['Cy']);
    expect(() => table.run(surrender, table.b)).toThrow('Bo has surrendered.');
    table.run(adjustFighter, table.b, { withdrawn: false });
    expect(table.combat.can(table.b, 'ACT')).toBe(true);
  });
});
