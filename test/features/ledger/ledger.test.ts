import { newTable } from '../../support/table';

const shown = (lines) => lines.map(({ character, amount, balance }) => `${character.name} ${amount} ${balance}`);

async function all(pages) {
  const lines = [];
  for await (const line of pages) lines.push(line);
  return lines;
}

test('the ledger is paged either way, within an entry too, and holds only the sheets that its reader reads', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const pat = await table.join();
  const [mirela, spy] = [await table.character('Mirela', { player: pat }), await table.character('Spy')];
  await gm.awardPlusPoints({ characterIds: [mirela.id, spy.id], amount: 3, reason: 'Wit' });
  const { entry } = await gm.awardPlusPoints({ characterIds: [mirela.id], amount: 4, reason: 'A slip' });
  await gm.undoEntry({ entryId: entry.id });

  const forwards = await all(gm.ledger({ campaignId, first: 1 }));
  expect(shown(forwards).sort()).toEqual(['Mirela -4 3', 'Mirela 3 3', 'Mirela 4 7', 'Spy 3 3']);
  expect(await all(gm.ledger({ campaignId, last: 1 }))).toEqual(forwards.toReversed());
  expect(forwards[2]).toMatchObject({
    sequence: entry.sequence,
    at: entry.at,
    currencyName: 'plus points',
    reason: 'A slip',
  });
  expect(shown(await all(gm.ledger({ campaignId, characterId: spy.id })))).toEqual(['Spy 3 3']);
  expect(shown(await all(pat.ledger({ campaignId })))).toEqual(['Mirela 3 3', 'Mirela 4 7', 'Mirela -4 3']);
  expect(await all(pat.ledger({ campaignId, characterId: spy.id }))).toEqual([]);

  await gm.hideCharacter({ characterId: spy.id });
  await expect(pat.ledger({ campaignId, characterId: spy.id })).toBeRefused('NOT_FOUND', 'characterId');
});
