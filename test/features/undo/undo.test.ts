import { newFight, newWorld } from '../../support/specimens/world';
import { roll, textOf } from '../../support/table';
import { stateOf } from '../../support/undoable-state';

async function withAwards() {
  const world = await newWorld();
  const { gm, characterId, mirela } = world;
  return {
    ...world,
    award: async (amount) => (await gm.awardPlusPoints({ characterIds: [characterId], amount, reason: 'Wit' })).entry,
    undo: async ({ id }) => (await gm.undoEntry({ entryId: id })).entry,
    points: async () => (await world.sheet(mirela)).plusPoints,
    undoneBy: async ({ id }) => (await gm.journalEntry({ id })).undoneBy?.sequence ?? null,
  };
}

test('an undo is a new entry with an opposite ledger row; the undone entry and its dice stay on record', async () => {
  const { gm, owner, characterId, award, undo } = await withAwards();
  await award(3);
  const { entry } = await owner.improveBamfSkill({ characterId, skill: 'Stealth' });
  const reversal = await undo(entry);

  expect(reversal).toMatchObject({
    sequence: entry.sequence + 1,
    undoes: { id: entry.id },
    events: [{ text: `Gwen undoes entry ${entry.sequence}.` }],
  });
  expect(await owner.journalEntry({ id: entry.id })).toEqual({
    ...entry,
    undoneBy: { id: reversal.id, sequence: reversal.sequence },
  });
  expect((await gm.plusPointLedger({ characterId })).nodes.map(({ amount, balance }) => [amount, balance])).toEqual([
    [3, 3],
    [-1, 2],
    [1, 3],
  ]);
  expect((await owner.improveBamfSkill({ characterId, skill: 'Stealth' })).entry.rolls[0].proof.index).toBe(1);
});

test('a later entry in the way is named, and is out of the way once undone', async () => {
  const { award, undo, points } = await withAwards();
  const [first, second] = [await award(1), await award(2)];
  await expect(undo(first)).toBeRefused('RULE_VIOLATION', 'entryId', `by entry ${second.sequence}\\b`);
  await undo(second);
  await undo(first);
  expect(await points()).toBe(0);
});

test('an entry that wrote other records is not in the way', async () => {
  const { gm, award, undo, points, character } = await withAwards();
  const first = await award(1);
  await gm.awardPlusPoints({ characterIds: [(await character('Thug')).id], amount: 5, reason: 'Menace' });
  await undo(first);
  expect(await points()).toBe(0);
});

test('an entry is undone once, until its undo is undone', async () => {
  const { award, undo, points, undoneBy } = await withAwards();
  const entry = await award(4);
  const reversal = await undo(entry);
  await expect(undo(entry)).toBeRefused('RULE_VIOLATION', 'entryId', `was undone by entry ${reversal.sequence}`);
  const redo = await undo(reversal);
  expect(textOf({ entry: redo })).toBe(
    `Gwen undoes entry ${reversal.sequence}, so that entry ${entry.sequence} stands again.`,
  );
  expect([await points(), await undoneBy(entry), await undoneBy(reversal)]).toEqual([4, null, redo.sequence]);
  const again = await undo(redo);
  expect([await points(), await undoneBy(entry)]).toEqual([0, again.sequence]);
});

test('a roll that was redone and then undone directly cannot be struck out a second time', async () => {
  const { gm, campaignId, undo } = await withAwards();
  const { entry } = await gm.rollDice({ campaignId, notation: 'd6' });
  const redo = await undo(await undo(entry));
  const direct = await undo(entry);
  await expect(undo(redo)).toBeRefused('RULE_VIOLATION', 'entryId', `undone by entry ${direct.sequence}`);
});

test('membership, invites and seeds are never undone', async () => {
  const { gm, campaignId, undo, journal } = await withAwards();
  await gm.closePlaySession({ campaignId });
  for (const entry of (await journal()).filter(({ command }) => command !== 'createBamfCharacter')) {
    await expect(undo(entry)).toBeRefused('RULE_VIOLATION', 'entryId', /cannot be undone/);
  }
});

test('with the same entered rolls, advance, undo, advance equals one advance', async () => {
  const world = await newWorld();
  const { gm } = world;
  const { id: encounterId, combatants } = await newFight(world);
  await gm.declareBamfAction({
    encounterId,
    combatantId: combatants[0].id,
    action: { attack: { targetId: combatants[1].id } },
  });
  const advance = async () => {
    const { entry } = await gm.advanceEncounter({ encounterId, rolls: [roll('ATTACK', 2), roll('INITIATIVE', 4)] });

    return { entry, result: [textOf({ entry }), await stateOf(world)] };
  };
  const once = await advance();
  await gm.undoEntry({ entryId: once.entry.id });
  expect((await advance()).result).toEqual(once.result);
  expect(once.result[0]).toMatch(/Mirela attacks Thug/);
});

describe('a rewind', () => {
  test('does what its preview said, passes over membership, and can be undone', async () => {
    const world = await withAwards();
    const { gm, campaignId, characterId, award, undo, undoneBy } = world;
    const kept = await award(1);
    const then = await stateOf(world);
    const struck = await award(2);
    const late = await world.join('Late');
    const thug = await world.character('Thug');
    const now = await stateOf(world);

    const preview = await gm.rewindPreview({ campaignId, toSequence: kept.sequence });
    expect(preview).toMatchObject({
      latestSequence: kept.sequence + 4,
      undoneSequences: [kept.sequence + 4, struck.sequence],
    });
    expect(preview.records).toHaveLength(2);
    expect(preview.records).toContainEqual({ recordId: thug.id, name: 'Thug', removed: true, changes: [] });
    expect(preview.records.find(({ recordId }) => recordId === characterId).changes).toMatchObject([
      { text: 'plusPoints: 3 → 1' },
    ]);
    expect(await stateOf(world)).toEqual(now);

    const { entry } = await gm.rewindCampaign({
      campaignId,
      toSequence: kept.sequence,
      expectedSequence: preview.latestSequence,
    });
    expect([await stateOf(world), await undoneBy(struck), await undoneBy(kept)]).toEqual([then, entry.sequence, null]);
    expect(await late.campaign({ id: campaignId })).not.toBeNull();
    await undo(entry);
    expect([await stateOf(world), await undoneBy(struck)]).toEqual([now, null]);
  });

  test('brings back an earlier entry whose undoing came later', async () => {
    const { gm, campaignId, award, undo, points, undoneBy } = await withAwards();
    const entry = await award(5);
    await undo(entry);
    expect((await gm.rewindPreview({ campaignId, toSequence: entry.sequence })).restoredSequences).toEqual([
      entry.sequence,
    ]);
    await gm.rewindCampaign({ campaignId, toSequence: entry.sequence });
    expect([await points(), await undoneBy(entry)]).toEqual([5, null]);
  });

  test('is refused when the journal has moved on, has no such entry, or has nothing to undo', async () => {
    const { gm, owner, campaignId, award } = await withAwards();
    const { sequence } = await award(1);
    await expect(gm.rewindCampaign({ campaignId, toSequence: 1, expectedSequence: sequence - 1 })).toBeRefused(
      'VERSION_CONFLICT',
      'expectedSequence',
    );
    await expect(gm.rewindCampaign({ campaignId, toSequence: sequence + 1 })).toBeRefused(
      'BAD_USER_INPUT',
      'toSequence',
    );
    await expect(gm.rewindCampaign({ campaignId, toSequence: sequence })).toBeRefused('RULE_VIOLATION', 'toSequence');
    await expect(owner.rewindPreview({ campaignId, toSequence: 1 })).toBeRefused('FORBIDDEN');
  });
});

describe('a character’s history', () => {
  test('says who changed what, from what to what', async () => {
    const { gm, owner, spectator, characterId, award } = await withAwards();
    await award(2);
    await gm.improveBamfSkill({ characterId, skill: 'Stealth', rolls: [roll('IMPROVEMENT', 75)] });
    await owner.renameCharacter({ characterId, name: 'Mira' });
    await gm.overrideBamfSheet({ characterId, removeSkills: ['Stealth'] });
    const { nodes } = await spectator.characterHistory({ characterId });
    expect(
      nodes.map(({ authorName, command, changes }) => [authorName, command, ...changes.map(({ text }) => text)]),
    ).toEqual([
      ['Gwen', 'createBamfCharacter'],
      ['Gwen', 'awardPlusPoints', 'plusPoints: 0 → 2'],
      ['Gwen', 'improveBamfSkill', 'skills › Stealth › rating: 50 → 53', 'plusPoints: 2 → 1'],
      ['Olive', 'renameCharacter', 'name: Mirela → Mira'],
      ['Gwen', 'overrideBamfSheet', expect.stringMatching(/^skills › Stealth: .*rating 53.* → none$/)],
    ]);
    expect(nodes.map(({ text }) => text)).toEqual([
      'made',
      'plus points from 0 to 2',
      'Stealth from 50 to 53; plus points from 2 to 1',
      'name from Mirela to Mira',
      'loses Stealth',
    ]);
    expect((await spectator.characterHistory({ characterId, last: 1 })).nodes).toEqual(nodes.slice(-1));
  });

  test('leaves out a change that the reader may not know of', async () => {
    const { gm, owner, characterId } = await withAwards();
    await gm.overrideBamfSheet({ characterId, specialAbilities: [{ specialAbility: 'Telekinesis', hidden: true }] });
    expect((await gm.characterHistory({ characterId })).nodes).toHaveLength(2);
    expect((await owner.characterHistory({ characterId })).nodes).toHaveLength(1);
  });

  test('gives the sheet as of any entry, under an id that does not overwrite the live one', async () => {
    const { owner, characterId, award } = await withAwards();
    const { sequence } = await award(2);
    await award(3);
    const past = await owner.characterAsOf({ characterId, sequence });
    expect(past).toMatchObject({ version: 2, bamf: { plusPoints: 2 } });
    expect(past.id).not.toBe(characterId);
    expect(await owner.characterAsOf({ characterId, sequence: 1 })).toBeNull();
    const ledger = await owner.request(
      `{ character(id: "${characterId}") { asOf(sequence: ${sequence}) { bamf { plusPointLedger { nodes { amount } } } } } }`,
    );
    expect(ledger.character.asOf.bamf.plusPointLedger.nodes).toEqual([{ amount: 2 }]);
  });
});
