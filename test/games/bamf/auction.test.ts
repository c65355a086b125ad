import { newTable, textOf } from '../../support/table';

let table, gm, pat, campaignId, ann, bo;
beforeEach(async () => {
  table = await newTable();
  ({ gm, campaignId } = table);
  pat = await table.join();
  [ann, bo] = [await draft('Ann', 70), await draft('Bo', 30)];
});

/** With Willpower 50, so 24 TAL at Endurance 70 and 16 at 30. */
async function draft(name, endurance) {
  const abilityScores = [
    { ability: 'endurance', score: endurance },
    { ability: 'willpower', score: 50 },
  ];
  return (await pat.createBamfCharacter({ campaignId, name, abilityScores })).character;
}
const open = (specialAbilities, bidders = [ann, bo], more = {}) =>
  gm.openBamfAuction({ characterIds: bidders.map(({ id }) => id), specialAbilities, ...more });
const bid = ({ id }, amount, more = {}) => gm.bidInBamfAuction({ characterId: id, amount, ...more });
const close = () => gm.closeBamfLot({ campaignId });
const auctionOf = async (call) => (await call).campaign.bamf.auction;
const abilitiesOf = async (character) =>
  (await table.sheet(character)).specialAbilities.map(({ name, rating }) => `${name} ${rating}`);

test('lots go from the most minor up, bidders have their TAL in points, and only the winner pays', async () => {
  expect(await auctionOf(open(['Bilocation', 'Armor', 'Eidetic Memory']))).toMatchObject({
    lots: [{ name: 'Eidetic Memory' }, { name: 'Armor' }, { name: 'Bilocation' }],
    bidders: [{ pointsLeft: 24 }, { pointsLeft: 16 }],
    highestBid: null,
  });
  expect(textOf(await close())).toBe('Nobody takes Eidetic Memory.\nArmor is on the block.');
  await bid(bo, 9);
  await pat.bidInBamfAuction({ characterId: ann.id, amount: 10, specialAbility: 'armor' });
  expect((await auctionOf(close())).bidders).toMatchObject([{ pointsLeft: 14 }, { pointsLeft: 16 }]);
  await expect(bid(ann, 15)).toBeRefused('RULE_VIOLATION', 'amount', /14 bidding points left/);
  await bid(bo, 16);
  const last = await close();
  expect([textOf(last), last.campaign.bamf.auction]).toEqual([
    'Bilocation goes to Bo for 16 bidding points.\nThe auction is over.',
    null,
  ]);
  expect([await abilitiesOf(ann), await abilitiesOf(bo)]).toEqual([['Armor 1'], ['Bilocation 1']]);
  expect((await table.sheet(bo)).tal.current).toBe(16);
  expect((await auctionOf(open(['Flight']))).bidders).toMatchObject([{ pointsLeft: 14 }, { pointsLeft: 0 }]);
});

test('a bid must beat the highest, be for the lot on the block, and come from a bidder', async () => {
  await expect(bid(ann, 1)).toBeRefused('RULE_VIOLATION', null, /No auction/);
  await open(['Armor', 'Bilocation'], [ann]);
  await bid(ann, 5);
  await expect(bid(ann, 5)).toBeRefused('RULE_VIOLATION', 'amount', /stands at 5/);
  await expect(bid(ann, 6, { specialAbility: 'Bilocation' })).toBeRefused('RULE_VIOLATION', 'specialAbility');
  await expect(bid(bo, 6)).toBeRefused('RULE_VIOLATION', 'characterId', /not in this auction/);
  await expect(open(['Flight'])).toBeRefused('RULE_VIOLATION', null, /is running/);
  expect(await auctionOf(gm.cancelBamfAuction({ campaignId }))).toBeNull();
  expect(await abilitiesOf(ann)).toEqual([]);
});

test('opening is refused with all its faults', async () => {
  const { character: blank } = await pat.createBamfCharacter({ campaignId, name: 'Blank' });
  await expect(open(['Fligth'], [ann, blank])).rejects.toThrow(/Blank lacks the scores behind TAL.*"Flight"/);
});

test('a latent ability goes only to a draft that has none', async () => {
  await open(['Regeneration', 'Eidetic Memory']);
  await bid(ann, 1);
  await close();
  await gm.approveCharacter({ characterId: bo.id, overrule: true });
  await expect(bid(ann, 1)).toBeRefused('RULE_VIOLATION', 'characterId', /has a latent/);
  await expect(bid(bo, 1)).toBeRefused('RULE_VIOLATION', 'characterId', /only from creation/);
});

test('a lot falls to the next bidder when the highest is gone, with its pair and at the game master’s rating', async () => {
  await open(['Leave the Body'], [ann, bo], { rating: 30 });
  await bid(bo, 3);
  await bid(ann, 8);
  await gm.archiveCharacter({ characterId: ann.id });
  expect(textOf(await close())).toContain('goes to Bo for 3');
  expect(await abilitiesOf(bo)).toEqual(['Leave the Body 30', 'Return to Body 30']);
  expect((await table.sheet(bo)).draft.faults).toEqual([]);
});

test('a winner cannot give up the scores that paid', async () => {
  await open(['Armor']);
  await bid(ann, 24);
  await close();
  await expect(
    pat.updateBamfDraft({ characterId: ann.id, abilityScores: [{ ability: 'endurance', score: 30 }] }),
  ).toBeRefused('RULE_VIOLATION', 'specialAbilities', /took 24 bidding points, but TAL is now 16/);
});

test('a player learns neither of a hidden bidder nor the points behind a closed sheet', async () => {
  const [lurker, rival] = [
    await table.character('Lurker', { visibility: 'GAME_MASTER' }),
    await table.character('Rival'),
  ];
  await open(['Armor'], [lurker, rival, ann]);
  await bid(lurker, 7);
  expect((await pat.campaign({ id: campaignId })).bamf.auction).toMatchObject({
    highestBid: 7,
    bidders: [
      { character: { name: 'Rival' }, pointsLeft: null },
      { character: { name: 'Ann' }, pointsLeft: 24 },
    ],
  });
  await close();
  expect(JSON.stringify(await table.journal(pat))).not.toContain('Lurker');
});
