import { setTimeout } from 'node:timers/promises';
import { byKey } from '../../support/actions';
import { GAMES, newMatchup } from '../../support/matchups';
import { mutate, roll } from '../../support/table';

const namesOf = (combatants) => combatants.map(({ name }) => name);
const pendingFor = async (client) => namesOf((await client.pendingDecisions()).map(({ combatant }) => combatant));

/** Takes whatever is due to one of these, as suggested. False if nothing is. */
async function takeSuggested(clients, id) {
  for (const client of clients) {
    const { encounter } = await client.request(`{ encounter(id: "${id}") { actions { id suggested } } }`);
    const action = encounter.actions.find(({ suggested }) => suggested);
    if (action) return mutate(client, 'performAction', { actionId: action.id });
  }
  return false;
}

async function untilEnded(gm, id) {
  while (!(await gm.request(`{ encounter(id: "${id}") { ended } }`)).encounter.ended) await setTimeout(100);
  return gm.encounter({ id });
}

describe.each(GAMES)('in %s', (system) => {
  test('a side that is left to the server is never waited for, and a player fights it to the end', async () => {
    const { gm, pat, start } = await newMatchup(system, 1, 3);
    const { encounterId } = await start();
    const left = await gm.setAutopilot({ encounterId, side: 'bandits', on: true });
    expect(namesOf(left.characters)).toEqual(['Foe 1', 'Foe 2', 'Foe 3']);
    const awaited = new Set();
    do {
      const { encounter } = await gm.request(`{ encounter(id: "${encounterId}") { awaiting { name } } }`);
      for (const name of [...namesOf(encounter.awaiting), ...(await pendingFor(gm))]) awaited.add(name);
    } while (await takeSuggested([pat, gm], encounterId));
    expect([...awaited].filter((name) => name !== 'Hero 1')).toEqual([]);
    expect((await gm.encounter({ id: encounterId })).ended).toBe(true);
  });

  test('those who were left beforehand fight as they join, with no step for the game master', async () => {
    const { gm, everyone, start } = await newMatchup(system, 1, 2);
    await gm.setAutopilot({ characterIds: everyone, on: true });
    const { combatants } = await untilEnded(gm, (await start()).encounterId);
    expect(combatants.some(({ condition, withdrawn }) => condition !== 'STANDING' || withdrawn)).toBe(true);
  });

  test('an undo takes back all that the server did, and the fight stands', async () => {
    const { gm, everyone, start } = await newMatchup(system, 1, 1);
    const { encounterId: id } = await start();
    const { version, ...before } = await gm.encounter({ id });
    const { entry, encounter } = await gm.setAutopilot({ characterIds: everyone, on: true });
    expect(encounter.ended).toBe(true);
    await gm.undoEntry({ entryId: entry.id });
    expect(await gm.encounter({ id })).toMatchObject(before);
  });

  test('typed lines leave a character or a side, and take them back', async () => {
    const { gm, pat, campaignId, start } = await newMatchup(system, 2, 2);
    const { encounterId: id } = await start();
    async function after(client, text) {
      const { entry } = await mutate(client, 'performText', { campaignId, text }, 'entry { id }');
      const left = namesOf((await gm.encounter({ id })).combatants.filter(({ autopilot }) => autopilot));
      return [left, entry.id];
    }
    const [alone, entryId] = await after(pat, 'Hero 2: autopilot');
    expect(alone).toEqual(['Hero 2']);
    await gm.undoEntry({ entryId });
    expect((await after(gm, 'autopilot bandits'))[0]).toEqual(['Foe 1', 'Foe 2']);
    expect((await after(gm, 'take back foe 2'))[0]).toEqual(['Foe 1']);
  });

  test('typed lines give orders and set a deadline', async () => {
    const { gm, pat, campaignId, start } = await newMatchup(system, 1, 2);
    const { encounterId: id, combatantIds } = await start();
    await mutate(pat, 'performText', { campaignId, text: 'orders attack foe 2 below 5' });
    await mutate(gm, 'performText', { campaignId, text: 'deadline 1 day' });
    const { combatants, secondsToDecide } = await pat.encounter({ id });
    expect(secondsToDecide).toBe(86_400);
    expect(combatants[0].orders).toMatchObject([
      { kind: 'ATTACK', targetId: combatantIds[2] },
      { kind: 'FLEE', below: [{ gauge: system === 'BAMF' ? 'deep-hit-points' : 'hit-points', value: 5 }] },
    ]);
    const { encounter } = await gm.performText({ campaignId, text: 'autopilot everyone' });
    expect(encounter.combatants.map(({ autopilot }) => autopilot)).toEqual([true, true, true]);
  });

  test('an order against one who has left falls back to what is suggested', async () => {
    const { gm, everyone, start } = await newMatchup(system, 1, 2);
    const { encounterId, combatantIds } = await start();
    const [hero, quitter] = combatantIds;
    await gm.setOrders({ encounterId, combatantId: hero, orders: [{ kind: 'ATTACK', targetId: quitter }] });
    await gm.setOrders({ encounterId, combatantId: quitter, orders: [{ kind: 'SURRENDER' }] });
    await gm.setAutopilot({ characterIds: everyone, on: true });
    expect((await untilEnded(gm, encounterId)).deadline).toBeNull();
  });

  test.each([
    ['FLEE', 'FLED'],
    ['SURRENDER', 'SURRENDERED'],
  ])('an order to %s is followed below its gauge, and anyone reads that it has %s', async (kind, how) => {
    const { gm, pat, everyone, foes, start } = await newMatchup(system, 1, 1);
    const { encounterId, combatantIds } = await start();
    const [{ key, current }] = (await gm.characterSummary({ id: foes[0] })).gauges;
    const order = (combatant, ...orders) => gm.setOrders({ encounterId, combatantId: combatantIds[combatant], orders });
    await order(0, { kind: 'DEFEND' });
    await order(
      1,
      { kind, below: [{ gauge: key, value: current + 1 }] },
      { kind: 'ASK', below: [{ gauge: key, value: current }] },
    );
    await gm.setAutopilot({ characterIds: everyone, on: true });
    expect(await pat.encounter({ id: encounterId })).toMatchObject({
      winningSide: 'Party',
      combatants: [{ withdrawn: null }, { withdrawn: how, condition: 'STANDING' }],
    });
  });

  test('one whose orders say to ask is waited for, and is offered the same ways out as in any game', async () => {
    const { gm, pat, everyone, start } = await newMatchup(system, 1, 1);
    const { encounterId, combatantIds } = await start();
    await gm.setOrders({ encounterId, combatantId: combatantIds[0], orders: [{ kind: 'ASK' }] });
    await gm.setOrders({ encounterId, combatantId: combatantIds[1], orders: [{ kind: 'DEFEND' }] });
    await gm.setAutopilot({ characterIds: everyone, on: true });
    expect(await pendingFor(pat)).toEqual(['Hero 1']);
    let actions;
    while (!(actions = byKey(await pat.encounterActions({ id: encounterId }))).flee)
      await takeSuggested([pat], encounterId);
    expect([actions.flee.refusal, actions.surrender.refusal]).toEqual([null, null]);
    const { encounter } = await pat.performAction({ actionId: actions.surrender.id });
    expect(encounter.combatants[0].withdrawn).toBe('SURRENDERED');
  });

  test('the odds of an attack are figures, which say what they assume of a closed sheet', async () => {
    const { gm, pat, start } = await newMatchup(system, 4, 1);
    const { encounterId, combatantIds } = await start();
    const [combatantId, targetId] = [combatantIds[2], combatantIds[4]];
    const odds = await pat.attackOdds({ encounterId, combatantId, targetId });
    const estimated = system === 'BATTLE_DICE';
    expect(odds).toMatchObject({ atBest: !estimated, estimated, fells: null, weapon: expect.any(String) });
    expect([odds.hit > 0, odds.hit <= 1, odds.damage > 0]).toEqual([true, true, true]);
    expect(await pat.attackOdds({ encounterId, combatantId: targetId, targetId: combatantId })).toBeNull();
    await expect(gm.attackOdds({ encounterId, combatantId, targetId: combatantId })).toBeRefused(
      'RULE_VIOLATION',
      'targetId',
    );
  });
});

test('who is left to the server, and its orders, are for its player and the game masters to know', async () => {
  const { gm, pat, party, foes, start, join } = await newMatchup('CHAOS_EARTH', 2, 1);
  const quinn = await join('Quinn');
  const { encounterId: id, combatantIds } = await start();
  const { cursor } = await pat.changes();
  const { entry } = await pat.setAutopilot({ characterIds: [party[0]], on: true });
  expect((await pat.changes({ since: cursor })).encounters).toMatchObject([
    { combatants: [{ autopilot: true }, {}, {}] },
  ]);
  await gm.setAutopilot({ characterIds: foes, on: true });
  await pat.setOrders({ encounterId: id, combatantId: combatantIds[0], orders: [{ kind: 'DEFEND' }] });
  const known = async (client) =>
    (await client.encounter({ id })).combatants.map(({ autopilot, orders }) => [autopilot, orders?.length]);
  const unknown = [null, undefined];
  expect(await known(pat)).toEqual([[true, 1], [false, 0], unknown]);
  expect(await known(quinn)).toEqual([unknown, unknown, unknown]);
  expect((await quinn.character({ id: party[0] })).autopilot).toBeNull();
  expect(await quinn.journalEntry({ id: entry.id })).toBeNull();
  const begun = await gm.beginChaosEarthMelee({ encounterId: id });
  const typesIn = ({ events }) => events.map(({ type }) => type);
  expect(typesIn(begun.entry)).toContain('ORDERS_FOLLOWED');
  expect(typesIn(await quinn.journalEntry({ id: begun.entry.id }))).not.toContain('ORDERS_FOLLOWED');
});

test('a player’s character on autopilot takes no heed of a foe who is hidden from that player', async () => {
  const { gm, party, start } = await newMatchup('CHAOS_EARTH', 1, 1, { foe: { visibility: 'GAME_MASTER' } });
  const { encounterId } = await start();
  await gm.setAutopilot({ characterIds: party, on: true });
  const { encounter } = await gm.beginChaosEarthMelee({ encounterId });
  expect(encounter.chaosEarth.fighters[0]).toMatchObject({ declared: true, plan: [] });
});

test('the server takes none of the dice that the sender entered', async () => {
  const { gm, foes, start } = await newMatchup('CHAOS_EARTH', 1, 1);
  const { encounterId } = await start();
  await gm.setAutopilot({ characterIds: foes, on: true });
  await gm.beginChaosEarthMelee({ encounterId, rolls: [roll('INITIATIVE', 1), roll('INITIATIVE', 20)] });
  const { entry } = await gm.advanceEncounter({ encounterId, rolls: [roll('ATTACK', 20)] });
  const attacks = entry.rolls.filter(({ purpose }) => purpose === 'ATTACK');
  expect(attacks.map(({ entered }) => entered)).toContain(false);
  expect(attacks.map(({ entered }) => entered)).not.toContain(true);
});

test('newcomers to a side that is left to the server are left too, and a new player gets a character back', async () => {
  const { gm, pat, foes, start } = await newMatchup('BAMF', 1, 1);
  const { encounterId, combatantIds } = await start();
  await gm.setOrders({ encounterId, combatantId: combatantIds[1], orders: [{ kind: 'ASK' }] });
  await gm.setAutopilot({ characterIds: foes, on: true });
  const combatants = ['Bandits', 'Party'].map((side) => ({ monster: 'Wisp', side }));
  const { encounter } = await gm.addBamfCombatants({ encounterId, combatants });
  expect(encounter.combatants.map(({ autopilot }) => autopilot)).toEqual([false, true, true, false]);
  expect((await gm.reassignCharacter({ characterId: foes[0], playerId: pat.userId })).character.autopilot).toBe(false);
});

test('a choice of nobody, of another’s character or of an unknown gauge is refused', async () => {
  const { gm, pat, party, foes, start } = await newMatchup('CHAOS_EARTH', 1, 1);
  const { encounterId, combatantIds } = await start();
  const refused = (client, input, ...why) => expect(client.setAutopilot({ on: true, ...input })).toBeRefused(...why);
  await refused(gm, { encounterId }, 'BAD_USER_INPUT', 'characterIds', /either/);
  await refused(gm, { encounterId, side: 'Party', characterIds: party }, 'BAD_USER_INPUT', 'characterIds');
  await refused(gm, { encounterId, side: 'Elves' }, 'BAD_USER_INPUT', 'side', /no side "Elves"/);
  await refused(pat, { encounterId, side: 'Bandits' }, 'FORBIDDEN', 'side');
  await refused(pat, { characterIds: foes }, 'FORBIDDEN', 'characterIds.0');
  const flee = (when) =>
    pat.setOrders({ encounterId, combatantId: combatantIds[0], orders: [{ kind: 'FLEE', ...when }] });
  const below = [{ gauge: 'mana', value: 3 }];
  await expect(flee({ below })).toBeRefused('RULE_VIOLATION', 'orders.0.below.0.gauge', /only "hit-points"/);
  await expect(flee({ foeWithinFeet: 5 })).toBeRefused('RULE_VIOLATION', 'orders.0.foeWithinFeet');
});

test('a fight too long for one entry goes on by itself, and meanwhile asks nobody', async () => {
  const { gm, pat, campaignId, everyone, start } = await newMatchup('CHAOS_EARTH', 1, 3);
  const { encounterId, combatantIds } = await start();
  for (const combatantId of combatantIds)
    await gm.setOrders({ encounterId, combatantId, orders: [{ kind: 'DEFEND' }] });
  const waits = 'pendingDecisions { turn } gameMasterSteps { turn }';
  const asked = async (client) => Object.values((await client.request(`{ viewer { ${waits} } }`)).viewer).flat();
  async function lastEntry() {
    const query = `{ campaign(id: "${campaignId}") { journal(last: 1) { nodes { command events { type text } } } } }`;
    return (await gm.request(query)).campaign.journal.nodes[0];
  }
  const { entry } = await mutate(gm, 'setAutopilot', { characterIds: everyone, on: true }, 'entry { sequence }');
  while ((await lastEntry()).events.at(-1).type !== 'ORDERS_SUSPENDED') await setTimeout(100);
  const { command, events } = await lastEntry();
  expect([command, events.at(-1).text]).toEqual(['meetDeadline', expect.stringContaining('1000 decisions in a row')]);
  expect([...(await asked(gm)), ...(await asked(pat))]).not.toEqual([]);
  // A rewind holds the fight at the pause between the two entries.
  await mutate(gm, 'rewindCampaign', { campaignId, toSequence: entry.sequence });
  expect([...(await asked(gm)), ...(await asked(pat))]).toEqual([]);
  expect(byKey(await gm.encounterActions({ id: encounterId }))).toHaveProperty('run-fight-on');
});
