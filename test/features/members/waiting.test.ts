import { anonymous, newTable } from '../../support/table';

const read = async (client, id, selection) =>
  (await client.request(`query ($id: ID!) { campaign(id: $id) { ${selection} } }`, { id })).campaign;

test('game masters alone are told how many awards and applications wait for them', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const [pat, bot, { id }] = [await table.join(), await table.bot('AWARD_PLUS_POINTS'), await table.character()];
  const counts = async (client) =>
    Object.values(await read(client, campaignId, 'pendingAwardCount pendingApplicationCount'));
  await gm.updateIntegration({ memberId: bot.memberId, needsApproval: true });
  const { pendingAwardId } = await bot.awardPlusPoints({ characterIds: [id], amount: 1, reason: 'Wit' });
  const announcement = { campaignId, name: 'At the gates', text: 'A mystery.', seats: 2, closesInSeconds: 3600 };
  const recruitmentId = (await gm.openRecruitment(announcement)).recruitment.id;
  const apply = (name) => anonymous().sendApplication({ recruitmentId, name, answers: [] });
  const [ada] = [await apply('Ada'), await apply('Bo')];
  expect(await counts(gm)).toEqual([1, 2]);
  expect(await counts(pat)).toEqual([0, 0]);
  expect(await counts(gm.asTable())).toEqual([0, 0]);

  await gm.declinePendingAward({ awardId: pendingAwardId });
  await gm.acceptApplication({ applicationId: ada.application.id });
  expect(await counts(gm)).toEqual([0, 1]);
  await gm.closeRecruitment({ recruitmentId });
  expect(await counts(gm)).toEqual([0, 0]);
});

test('an open invite names the seat that it is for', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  await gm.createInvite({ campaignId, role: 'PLAYER', memberId: (await table.join('Pat')).memberId });
  await gm.createInvite({ campaignId, role: 'SPECTATOR' });
  expect((await read(gm, campaignId, 'invites { role member { name } }')).invites).toEqual([
    { role: 'PLAYER', member: { name: 'Pat' } },
    { role: 'SPECTATOR', member: null },
  ]);
});
