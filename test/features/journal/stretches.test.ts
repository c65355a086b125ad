import { newTable } from '../../support/table';

test('the journal is read on either side of an entry', async () => {
  const { gm, campaignId } = await newTable();
  for (let count = 0; count < 5; count++) await gm.rollDice({ campaignId, notation: 'd6' });
  const read = async (range) => (await gm.journal({ campaignId, ...range })).nodes.map(({ sequence }) => sequence);
  expect(await read({ beforeSequence: 5, last: 2 })).toEqual([3, 4]);
  expect(await read({ afterSequence: 2, first: 2 })).toEqual([3, 4]);
  expect(await read({ afterSequence: 1, beforeSequence: 4 })).toEqual([2, 3]);
});

test('an entry says whether the table is told of it, and so does its undo', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const undone = async ({ id }) => (await gm.undoEntry({ entryId: id })).entry;
  const { entry: open } = await gm.rollDice({ campaignId, notation: 'd6' });
  const { entry: secret } = await gm.rollDice({ campaignId, notation: 'd6', secret: true });
  const { entry: whisper } = await gm.createPost({ campaignId, text: 'Psst.', whisperToIds: [] });
  expect([open, secret, whisper, await undone(open), await undone(whisper)]).toMatchObject([
    { secret: false, revealable: false },
    { secret: true, revealable: true },
    { secret: true, revealable: false },
    { secret: false },
    { secret: true },
  ]);
  await gm.revealEntry({ entryId: secret.id });
  expect(await gm.journalEntry({ id: secret.id })).toMatchObject({ secret: false, revealable: false });
});
