import { linkMember, newBot } from '../../support/bots';
import { newSquad } from '../../support/chaos-earth';
import { newTable } from '../../support/table';

/** The chat's "pat" plays a character of this name, and its "gwen" is the game master. */
async function group(bot, name, terms = {}) {
  const table = await newTable({ name });
  const { gm, campaignId } = table;
  const install = { campaignId, integrationId: bot.integrationId, scopes: ['PLAY_FOR_MEMBERS'], ...terms };
  const { member: seat } = await gm.installIntegration(install);
  const pat = await table.join('Pat');
  await linkMember(bot, pat, 'pat', campaignId);
  await linkMember(bot, gm, 'gwen', campaignId);
  const hers = await table.character(name, { player: pat });
  const roll = (reason, more = {}) => gm.rollDice({ campaignId, notation: 'd6', reason, ...more });
  const unlink = () => pat.unlinkExternalId({ campaignId, provider: 'chat', externalId: 'pat' });
  return { ...table, seat, pat, hers, roll, unlink };
}

const textOf = (entry) => entry.events.map(({ text }) => text).join();

test('viewer.characters are the member’s, wherever the link and the scope hold', async () => {
  const bot = await newBot();
  const [north, south] = [await group(bot, 'Ann'), await group(bot, 'Bea'), await group(bot, 'Cat', { scopes: [] })];
  await south.character('Lurker', { player: south.pat, visibility: 'GAME_MASTER' });
  await south.character('Quill', { player: await south.join('Quinn') });
  const names = async (id) => {
    const found = [];
    for await (const { name } of bot.onBehalfOf('chat', id).viewerCharacters({ first: 1 })) found.push(name);
    return found.sort();
  };
  expect([await names('pat'), await names('eve')]).toEqual([['Ann', 'Bea'], []]);
  await north.unlink();
  expect(await names('pat')).toEqual(['Bea']);
});

describe('a socket', () => {
  test('has the member’s sight, and never a game master’s', async () => {
    const bot = await newBot();
    const { gm, pat, hers, campaignId, roll } = await group(bot, 'Ann');
    await gm.setSheetVisibility({ characterId: hers.id, visibility: 'GAME_MASTER' });
    const sheetFor = async (client) => {
      const states = client.watchCharacter({ id: hers.id });
      const { value } = await states.next();
      await states.return();
      return value.bamf;
    };
    expect(await sheetFor(bot.onBehalfOf('chat', 'pat'))).toEqual(await sheetFor(pat));
    expect([await sheetFor(bot), await sheetFor(bot.onBehalfOf('chat', 'pat').asTable())]).toEqual([null, null]);

    const { entry } = await roll('Hush', { secret: true });
    await roll('Aloud');
    const journal = bot.onBehalfOf('chat', 'gwen').watchJournal({ campaignId, afterSequence: entry.sequence - 1 });
    expect(textOf((await journal.next()).value)).toContain('Aloud');
    await journal.return();
  });

  test.each([
    ['the link ends', ({ unlink }) => unlink()],
    ['the scope is taken away', ({ gm, seat }) => gm.updateIntegration({ memberId: seat.id, scopes: [] })],
    ['the member is removed', ({ gm, pat }) => gm.removeMember({ memberId: pat.memberId })],
  ])('hears nothing more once %s', async (_, end) => {
    const bot = await newBot();
    const north = await group(bot, 'Ann');
    const { entry } = await north.roll('Before');
    const asPat = bot.onBehalfOf('chat', 'pat');
    const journal = asPat.watchJournal({ campaignId: north.campaignId, afterSequence: entry.sequence - 1 });
    expect(textOf((await journal.next()).value)).toContain('Before');
    await end(north);
    await north.roll('After');
    await expect(journal.next()).toBeRefused('NOT_FOUND', 'campaignId');
  });

  test('stops in a campaign where nothing happens, and is refused without a link', async () => {
    const bot = await newBot();
    const { hers, unlink } = await group(bot, 'Ann');
    await expect(bot.onBehalfOf('chat', 'eve').watchCharacter({ id: hers.id }).next()).toBeRefused('NOT_FOUND');
    const states = bot.onBehalfOf('chat', 'pat').watchCharacter({ id: hers.id });
    await states.next();
    await unlink();
    await expect(states.next()).toBeRefused('NOT_FOUND', 'id');
  });

  test('for the feed goes on in the campaigns that are left', async () => {
    const bot = await newBot();
    const groups = [await group(bot, 'Ann'), await group(bot, 'Bea', { scopes: [] }), await group(bot, 'Cat')];
    const feed = bot.onBehalfOf('chat', 'pat').watchFeed({});
    await feed.next();
    await groups[0].unlink();
    for (const { roll } of groups) await roll('Luck');
    let item;
    do item = (await feed.next()).value;
    while (!item.entry);
    await feed.return();
    expect(item.campaign.name).toBe('Cat');
  });
});

describe('an award that a game master types', () => {
  test('is theirs in the journal, within the bot’s scope and budget', async () => {
    const bot = await newBot();
    const table = await group(bot, 'Ann', { dailyBudget: 5 });
    const { gm, campaignId, seat, hers } = table;
    const say = (id, text) => bot.onBehalfOf('chat', id).performText({ campaignId, text });
    const award = (id) =>
      bot.onBehalfOf('chat', id).awardPlusPoints({ characterIds: [hers.id], amount: 1, reason: 'Wit' });
    await expect(award('gwen')).toBeRefused('FORBIDDEN', null, /lacks the scope AWARD_PLUS_POINTS/);

    await gm.updateIntegration({ memberId: seat.id, scopes: ['PLAY_FOR_MEMBERS', 'AWARD_PLUS_POINTS'] });
    const { entry } = await say('gwen', 'award 3 to ann for the bluff');
    expect([entry.author.name, entry.via.name]).toEqual(['Gwen', 'Scribe']);
    await expect(say('gwen', 'award 3 to ann')).toBeRefused('LIMIT_EXCEEDED', 'text', /2 left of its 5/);
    await expect(award('pat')).toBeRefused('FORBIDDEN', null, /you are a player/);
    await gm.updateIntegration({ memberId: seat.id, needsApproval: true });
    expect((await award('gwen')).pendingAwardId).toEqual(expect.any(String));
    expect((await table.sheet(hers)).plusPoints).toBe(3);
  });

  test('lends nothing else of a game master’s', async () => {
    const bot = await newBot();
    const { character, hers } = await group(bot, 'Ann', { scopes: ['PLAY_FOR_MEMBERS', 'AWARD_PLUS_POINTS'] });
    const lurker = await character('Lurker', { visibility: 'GAME_MASTER' });
    const asGwen = bot.onBehalfOf('chat', 'gwen');
    const points = { amount: 1, reason: 'Wit' };
    await expect(asGwen.awardPlusPoints({ characterIds: [lurker.id], ...points })).toBeRefused('NOT_FOUND');
    await expect(asGwen.deductPlusPoints({ characterIds: [hers.id], ...points })).toBeRefused('FORBIDDEN');
    await expect(asGwen.hideCharacter({ characterId: hers.id })).toBeRefused('FORBIDDEN', null, /RUN_TABLE/);
  });

  test('can be of gems', async () => {
    const squad = await newSquad();
    const { gm, campaignId } = squad;
    const bot = await squad.bot('PLAY_FOR_MEMBERS', 'AWARD_GEMS');
    await linkMember(bot, gm, 'gwen', campaignId);
    const { entry } = await bot.onBehalfOf('chat', 'gwen').performText({ campaignId, text: 'award ana for attending' });
    expect([entry.author.name, (await squad.sheet(squad.ana)).gems]).toEqual(['Gwen', 1]);
  });
});
