import { newTable } from '../../support/table';

const RATINGS = `query ($id: ID!, $asMemberId: ID) {
  character(id: $id, asMemberId: $asMemberId) { bamf { viewerRatings { ability rating } } }
}`;

test('a member’s ratings of a draft are not read by viewing as them, nor in a reply for the table', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const [pat, olive] = [await table.join('Pat'), await table.join('Olive')];
  const { id } = (await pat.createBamfCharacter({ campaignId, name: 'Mirela', scoreMethod: 'PEER_RATING' })).character;
  const ratings = [{ ability: 'agility', rating: 'POOR' }];
  await olive.rateBamfCharacter({ characterId: id, ratings });
  const seat = (await gm.members({ campaignId })).find(({ name }) => name === 'Olive');
  const seenBy = async (client, asMemberId?) =>
    (await client.request(RATINGS, { id, asMemberId })).character.bamf.viewerRatings;

  expect({
    own: await seenBy(olive),
    asMember: await seenBy(gm, seat.id),
    asTable: await seenBy(olive.asTable()),
  }).toEqual({ own: ratings, asMember: [], asTable: [] });
});
