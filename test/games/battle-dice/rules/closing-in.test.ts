import { armed, fight, lost } from './support';

const rush = ({ b }, more = {}) => ({
  moveTo: { x: 25, y: 0 },
  attack: { targetId: b, weaponId: 'Sword', bid: { followThrough: false }, ...more },
});

test('a move and an attack cost what they would apart, and the move is the run-up', () => {
  const table = fight(armed('Sword'), { at: [30] });
  const { a, b } = table;
  table.act(a, rush(table, { style: 'CHARGE' }));
  expect([a.fighter.actionPoints, a.fighter.round.actions, table.waiting()]).toEqual([20 - 3 - 1, 2, ['Bo']]);
  table.will({ ATTACK: [9, 9] }, { DAMAGE: 1 }).answer(b, 'TAKE');
  // The die, Strength, the sword and the feet.
  expect(lost(b)).toBe(1 + 2 + 4 + 25);
});

test.each([
  ['falls short', { at: [31] }, {}, 'Bo is 6 ft away'],
  ['leaves too little for the bid', { at: [30] }, { bid: { aim: 17 } }, 'With the move, that costs 21 action points'],
])('nobody moves if the move %s', (_, foe, more, refusal) => {
  const table = fight(armed('Sword'), foe);
  expect(() => table.act(table.a, rush(table, more))).toThrow(refusal);
  expect(table.a.fighter).toMatchObject({ position: { x: 0 }, actionPoints: 20 });
});

describe('under a watcher’s eye', () => {
  function begun() {
    const table = fight(armed('Sword'), { at: [30], watch: true, intent: 'MOVE' });
    table.act(table.a, rush(table));
    return table;
  }

  test('the attack follows once the move is let pass', () => {
    const table = begun();
    expect(table.combat.top.kind).toBe('OPENING');
    table.preempt(table.b, null);
    expect(table.combat.top).toMatchObject({ kind: 'EXCHANGE', target: table.b.id });
  });

  test('it is lost, and not paid for, if the target has gone meanwhile', () => {
    const table = begun();
    table.b.fighter.position = { x: 60, y: 0 };
    table.preempt(table.b, null);
    expect([table.scene.last('ACTION_FOILED').actor, table.a.fighter.actionPoints]).toEqual([table.a.character.id, 17]);
  });

  test('a change of mind calls it off', () => {
    const table = begun();
    table.act(table.a, { moveTo: { x: 26, y: 0 } });
    table.preempt(table.b, null);
    expect([table.combat.top.kind, table.a.fighter.round.attacksWith]).toEqual(['TURN', []]);
  });

  test('a pre-emption is one action', () => {
    const table = begun();
    expect(() => table.preempt(table.b, { moveTo: { x: 5, y: 0 }, attack: { targetId: table.a } })).toThrow(
      'exactly one',
    );
  });
});
