import { bamf } from '../../../api/games/bamf/rules/system';
import { battleDice } from '../../../api/games/battle-dice/rules/system';
import { nextDueAt } from '../../../api/kernel/rules/fights/deadline';
import { upgradeEvent, upgradeRecord } from '../../../api/kernel/rules/stored/upgrades';

const running = { kind: 'encounter', id: 'fight', dueAt: 9000, combatants: [{ id: 'a' }, { id: 'b' }] };

test('the orders and the deadline that Bamf stored under 0.1.0 become the encounter’s', () => {
  const order = { kind: 'FLEE', target: null, weapon: null, foeWithin: 10 };
  const orders = { list: [{ ...order, deepBelow: 5, surfaceBelow: null }], atOnce: true };
  const fighters = [{ id: 'a' }, { id: 'b', orders }];
  const stored = { ...running, fight: { segment: 4, patience: 60, unattended: 7, fighters } };
  const upgraded = upgradeRecord(bamf.upgrades, stored);
  expect(upgraded).toMatchObject({ secondsToDecide: 60, unattended: 7, deadline: { at: 9000 } });
  expect(upgraded.combatants.map((each) => each.orders)).toEqual([
    undefined,
    { list: [{ ...order, below: [{ gauge: 'deep-hit-points', value: 5 }] }], atOnce: true },
  ]);
  expect([upgraded.dueAt, upgraded.fight.patience, upgraded.fight.fighters[1].orders]).toEqual(
    Array(3).fill(undefined),
  );
  const followed = { type: 'ORDERS_FOLLOWED', actor: 'ana' };
  expect(upgradeEvent(bamf.upgrades, { ...followed, segment: 4 })).toEqual(followed);
});

test('so does the deadline on an answer in Battle Dice', () => {
  const stored = { ...running, fight: { timed: '1 ACTING 2 ', fighters: [], frames: [] } };
  const upgraded = upgradeRecord(battleDice.upgrades, stored);
  expect([upgraded.dueAt, upgraded.fight.timed, nextDueAt(upgraded)]).toEqual([undefined, undefined, 9000]);
});
