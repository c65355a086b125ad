import { setTimeout } from 'node:timers/promises';
import { CombatContext } from '../../../api/games/bamf/rules/combat/context';
import { startEncounter } from '../../../api/games/bamf/rules/combat/joining';
import { newArena } from '../../support/arena';
import { newClock } from '../../support/clock';
import { armed, awaited, fightAt } from '../../support/fight';
import { runOn } from '../../support/rules/orders';
import { newStore, startServer } from '../../support/server';
import { anonymous, newTable, roll, textOf } from '../../support/table';

const HOUR = 3600;
const ATTACK = { kind: 'ATTACK' };
const PRUDENT = [ATTACK, { kind: 'DEFEND', deepHitPointsBelow: 10 }, { kind: 'FLEE', deepHitPointsBelow: 5 }];

let table, gm, pat;
beforeAll(async () => {
  table = await newTable();
  ({ gm } = table);
  pat = await table.join();
});

const duel = (ana = {}, bo = {}) =>
  fightAt(table, pat, {
    Ana: armed('Long Sword', { player: pat, ...ana }),
    Bo: armed('Long Sword', { ready: 2, ...bo }),
  });
const wound = ({ characterId }, damage) => gm.applyBamfDamage({ characterIds: [characterId], damage, only: 'DEEP' });

test.each([
  [25, /Ana goes for Bo with Long Sword/],
  [10, /Ana goes for Bo/],
  [9, /Ana only defends/],
  [4, /Ana sets out to flee/],
])('with %i deep hit points, the last order that applies is followed', async (left, deed) => {
  const { Ana, advance } = await duel();
  if (left < 25) await wound(Ana, 25 - left);
  await pat.setBamfOrders({ ...Ana.ids, orders: PRUDENT, atOnce: true });
  const advanced = await advance(roll('INITIATIVE', 9));
  expect(textOf(advanced)).toMatch(deed);
  expect(awaited(advanced)).toEqual([2, 'Bo']);
});

test('an attack closes in on the nearest whom the player knows of', async () => {
  const { Ana, advance } = await fightAt(table, pat, {
    Ana: armed('Long Sword', { at: 0, player: pat }),
    Lurker: { at: 3, ready: 2, visibility: 'GAME_MASTER' },
    Far: { at: 90, ready: 2 },
    Near: { at: 24, ready: 2 },
  });
  await pat.setBamfOrders({ ...Ana.ids, orders: [ATTACK], atOnce: true });
  expect(textOf(await advance())).toMatch(/run 20 feet, arriving on segment 4.*\n.*goes for Near .* segment 10/);
});

test('orders are for their combatant’s player and the game masters to read', async () => {
  const { Ana, Bo, encounterId } = await duel();
  const given = await gm.setBamfOrders({ ...Bo.ids, orders: PRUDENT });
  await pat.setBamfOrders({ ...Ana.ids, orders: [{ ...ATTACK, targetId: Bo.id, weaponId: Ana.weaponId }] });
  expect((await pat.encounter({ id: encounterId })).bamf.fighters).toMatchObject([
    { orders: [{ kind: 'ATTACK', targetId: Bo.id, weaponId: Ana.weaponId }], followsOrdersAtOnce: false },
    { orders: null, followsOrdersAtOnce: null },
  ]);
  expect(await pat.journalEntry({ id: given.entry.id })).toBeNull();
  await expect(pat.setBamfOrders({ ...Bo.ids, orders: [] })).toBeRefused('FORBIDDEN');
});

test('orders that could never be followed are refused', async () => {
  const { Ana, Bo } = await duel();
  const give = (...orders) => pat.setBamfOrders({ ...Ana.ids, orders });
  const refused = (orders, field, words) => expect(give(...orders)).toBeRefused('RULE_VIOLATION', field, words);
  await refused([{ ...ATTACK, weaponId: Bo.weaponId }], 'orders.0.weaponId', /does not have that weapon/);
  await refused([PRUDENT[2], PRUDENT[1]], 'orders.0', /Order 1 can never apply: order 2/);
  await refused([{ ...ATTACK, targetId: Ana.id }], 'orders.0.targetId', /on the side of/);
  await refused([{ kind: 'FLEE', deepHitPointsBelow: 1 }], 'orders.0.deepHitPointsBelow', /Nobody stands/);
  await refused([{ kind: 'FLEE', foeWithinFeet: 5 }], 'orders.0.foeWithinFeet', /no position/);
  expect((await give(ATTACK, { ...ATTACK, targetId: Bo.id })).encounter.bamf.fighters[0].orders).toHaveLength(2);
});

test('a fight that runs by itself pauses for one who holds, and goes on after a game master’s change', async () => {
  const { Ana, Bo, Cy, encounterId } = await fightAt(table, pat, {
    Ana: { player: pat },
    Bo: armed('Long Sword', { ready: 2 }),
    Cy: { ready: 3 },
  });
  await gm.setBamfOrders({ ...Bo.ids, orders: [{ kind: 'DEFEND' }, ATTACK], atOnce: true });
  await gm.setBamfDeadline({ encounterId, seconds: HOUR });
  const held = await Ana.declare({ hold: true });
  expect(textOf(held)).toMatch(/Segment 2: Bo goes for Ana/);
  expect([awaited(held), held.encounter.deadline]).toEqual([[2], expect.any(String)]);
  expect(awaited(await pat.advanceEncounter({ encounterId }))).toEqual([3, 'Cy']);
  expect(awaited(await gm.updateBamfCombatant({ ...Cy.ids, nextSegment: 5 }))).toEqual([5, 'Cy']);
});

test('a deadline that was undone and has lapsed is set anew by the next command', () => {
  const arena = newArena(1);
  const scores = { strength: 40, agility: 40, endurance: 50 };
  const entrants = ['Ana', 'Bo'].map((side) => ({
    character: arena.person(side, { scores }),
    side,
    position: null,
    instigator: side === 'Ana',
    rolls: [],
    field: '',
  }));
  const encounter = startEncounter(arena.scene(), 'Duel', entrants);
  encounter.secondsToDecide = 60;
  const deadlineAt = (now) => {
    runOn(new CombatContext(Object.assign(arena.scene(), { now }), encounter));
    return encounter.deadline.at;
  };
  expect([0, 59_000, 61_000].map(deadlineAt)).toEqual([60_000, 60_000, 121_000]);
});

test('by orders alone a fight runs to its end, or stops after 500 decisions', async () => {
  async function byOrders(order) {
    const { Ana, Bo, encounterId } = await duel();
    for (const { ids } of [Ana, Bo]) await gm.setBamfOrders({ ...ids, orders: [order], atOnce: true });
    return gm.setBamfDeadline({ encounterId, seconds: HOUR });
  }
  expect((await byOrders(ATTACK)).encounter).toMatchObject({ ended: true, deadline: null });
  const stopped = await byOrders({ kind: 'DEFEND' });
  expect(stopped.encounter).toMatchObject({ ended: false, deadline: null });
  expect(stopped.entry.events.filter(({ type }) => type === 'ORDERS_FOLLOWED')).toHaveLength(500);
  expect(textOf(stopped)).toMatch(/500 decisions in a row; the fight waits for a person/);
});

test('a summons that finishes while the server meets a deadline joins the fight', async () => {
  const { Ana, Bo, encounterId } = await fightAt(table, pat, {
    Ana: { abilities: { 'Create Wisps': 100 } },
    Bo: { ready: 2 },
  });
  await Ana.declare({ activate: { specialAbility: 'Create Wisps' } });
  await gm.setBamfOrders({ ...Bo.ids, orders: [{ kind: 'DEFEND' }] });
  await gm.setBamfDeadline({ encounterId, seconds: 1 });
  while ((await gm.encounter({ id: encounterId })).combatants.length < 3) await setTimeout(100);
  await gm.endEncounter({ encounterId });
  const { nodes } = await gm.journal({ campaignId: table.campaignId, last: 10 });
  const arrivals = nodes.filter(({ events }) => events.some(({ type }) => type === 'CREATURE_APPEARED'));
  expect(arrivals.map(({ command }) => command)).toEqual(['meetDeadline']);
});

test('past a deadline, and a restart, the silent follow their orders, and one who must be asked is waited for', async () => {
  const [store, clock] = await Promise.all([newStore(), newClock()]);
  const start = () => startServer({ ...store.env, ...clock.env });
  let server = await start();
  try {
    const own = await newTable({ url: server.url });
    const { Ana, Bo, encounterId } = await fightAt(own, null, { Ana: armed('Long Sword'), Bo: { ready: 2 } });
    await own.gm.setBamfOrders({ ...Ana.ids, orders: [ATTACK] });
    await own.gm.setBamfOrders({ ...Bo.ids, orders: [{ kind: 'ASK' }] });
    const { encounter, entry } = await own.gm.setBamfDeadline({ encounterId, seconds: HOUR });
    expect(new Date(encounter.deadline) - new Date(entry.at)).toBe(HOUR * 1000);
    expect([awaited({ encounter }), encounter.bamf.secondsToDecide]).toEqual([[0, 'Ana'], HOUR]);

    await server.stop();
    server = await start();
    const reader = anonymous(server.url).withToken(own.gm.token);
    async function afterAnHour() {
      const { version } = await reader.encounter({ id: encounterId });
      clock.advance(HOUR + 1);
      for (;;) {
        const now = await reader.encounter({ id: encounterId });
        if (now.version > version) return { encounter: now };
        await setTimeout(50);
      }
    }
    const first = await afterAnHour();
    expect([awaited(first), first.encounter.deadline]).toEqual([[2, 'Bo'], expect.any(String)]);
    const second = await afterAnHour();
    expect([awaited(second), second.encounter.deadline]).toEqual([[2, 'Bo'], null]);

    const goneOn = await reader.declareBamfAction({
      ...Bo.ids,
      action: { other: { description: 'pray', segments: 1 } },
      rolls: [roll('INITIATIVE', 1)],
    });
    expect([awaited(goneOn), goneOn.encounter.deadline]).toEqual([[2 + 1 + 1, 'Bo'], expect.any(String)]);
  } finally {
    await server.stop();
    await Promise.all([store.remove(), clock.remove()]);
  }
});
