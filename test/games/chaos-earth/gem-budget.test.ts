import { newSoldier } from '../../support/chaos-earth';
import { newTable } from '../../support/table';

test('an integration’s daily budget counts each gem that it hands out, and nothing that is refused', async () => {
  const table = await newTable({ system: 'CHAOS_EARTH' });
  const soldierOf = async (name) => (await newSoldier(table, name, { playerId: (await table.join(name)).userId })).id;
  const characterIds = [await soldierOf('Ada'), await soldierOf('Bo')];
  const bot = await table.bot('AWARD_GEMS', 'RUN_TABLE');
  await table.gm.updateIntegration({ memberId: bot.memberId, dailyBudget: 3 });
  const left = async () => (await bot.viewerMember({ campaignId: table.campaignId })).budgetLeft;
  const adjust = (amount) => bot.adjustGems({ characterId: characterIds[0], amount, reason: 'A ruling' });

  await expect(bot.awardGems({ characterIds, triggers: ['ON_TIME', 'BACK_FROM_A_BREAK'] })).toBeRefused(
    'LIMIT_EXCEEDED',
    'triggers',
    /That is 4 gems/,
  );
  await bot.awardGems({ characterIds, triggers: ['ON_TIME'] });
  expect(await left()).toBe(1);
  await expect(adjust(2)).toBeRefused('LIMIT_EXCEEDED', 'amount');
  await expect(bot.grantGems({ characterIds, amount: 1, reason: 'A ruling' })).toBeRefused('LIMIT_EXCEEDED', 'amount');
  await adjust(-1);
  await adjust(1);
  expect(await left()).toBe(0);
});
