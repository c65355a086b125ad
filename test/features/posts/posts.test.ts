import { newWorld } from '../../support/specimens/world';
import { textOf } from '../../support/table';

const textsOf = async (reader, campaignId, more = {}) =>
  (await reader.posts({ campaignId, ...more })).nodes.map(({ text }) => text);

test.each(['BAMF', 'CHAOS_EARTH'])('in %s, a post has parts, and rolls that no edit changes', async (system) => {
  const { owner, spectator, campaignId, characterId } = await newWorld(undefined, system);
  const dice = [{ notation: '2d6+1', reason: 'the lock' }];
  const made = await owner.createPost({ campaignId, characterId, text: '“Hush.”\r\n::I run', dice });
  const { post } = made;
  const [{ faces }] = made.entry.rolls;
  expect(textOf(made)).toMatch(/^Olive posts as Mirela\.\nMirela rolls 2d6\+1 \(the lock\)/);
  expect(post).toMatchObject({
    author: { name: 'Olive' },
    character: { name: 'Mirela' },
    at: made.entry.at,
    whisperTo: null,
    edited: false,
    parts: [
      { kind: 'SPEECH', text: 'Hush.' },
      { kind: 'POSSIBLE_ACTION', text: 'I run', gap: '\n' },
    ],
    rolls: [{ dice: [{ faces, total: faces[0] + faces[1] + 1, entered: false }] }],
  });

  const text = 'Mirela rolls 2d6+1: 13.';
  await owner.updatePost({ postId: post.id, text, expectedVersion: 1 });
  expect((await spectator.posts({ campaignId })).nodes).toMatchObject([{ text, edited: true, rolls: post.rolls }]);
  await expect(owner.updatePost({ postId: post.id, text, expectedVersion: 1 })).toBeRefused(
    'VERSION_CONFLICT',
    'expectedVersion',
  );
});

test('a faulty post is refused whole', async () => {
  const { gm, owner, campaignId, journal } = await newWorld();
  const { entry } = await gm.rollDice({ campaignId, notation: 'd6', secret: true });
  const before = await journal();
  const post = (more) => owner.createPost({ campaignId, text: 'I wait.', ...more });
  await expect(post({ text: ' "" ' })).toBeRefused('BAD_USER_INPUT', 'text');
  await expect(post({ dice: [{ notation: 'd6' }, { notation: 'd' }] })).toBeRefused(
    'BAD_USER_INPUT',
    'dice.1.notation',
  );
  await expect(post({ dice: Array(21).fill({ notation: 'd6' }) })).toBeRefused('LIMIT_EXCEEDED', 'dice');
  await expect(post({ whisperToIds: [`${owner.memberId}0`] })).toBeRefused('NOT_FOUND', 'whisperToIds.0');
  await expect(post({ entryIds: [entry.id] })).toBeRefused('NOT_FOUND', 'entryIds.0');
  expect(await journal()).toEqual(before);
});

test('a cited roll is shown to those who may see it, and says when it was undone', async () => {
  const { gm, owner, campaignId } = await newWorld();
  const open = (await owner.rollDice({ campaignId, notation: 'd6' })).entry;
  const secret = (await owner.rollDice({ campaignId, notation: 'd8', secret: true })).entry;
  await owner.createPost({ campaignId, text: 'I listen.', entryIds: [open.id, secret.id] });
  await gm.undoEntry({ entryId: open.id });
  const rollsFor = async (reader) =>
    (await reader.posts({ campaignId })).nodes[0].rolls.map(({ dice, undone }) => [dice[0].sides, undone]);
  expect(await rollsFor(owner)).toEqual([[6, true]]);
  expect(await rollsFor(gm)).toEqual([
    [6, true],
    [8, false],
  ]);
});

test('a whisper, its dice, its edit and its undoing reach only its readers', async () => {
  const { gm, owner, otherPlayer, spectator, readingBot, campaignId, journal } = await newWorld();
  const before = await journal(spectator);
  const dice = [{ notation: 'd20', reason: 'xyzzy' }];
  const { post, entry } = await owner.createPost({ campaignId, text: 'x', whisperToIds: [otherPlayer.memberId], dice });
  const edit = await owner.updatePost({ postId: post.id, text: 'xyzzy' });
  await owner.createPost({ campaignId, text: 'plugh', whisperToIds: [] });
  expect(entry.rolls).toMatchObject([{ secret: true }]);
  expect(await Promise.all([gm, owner, otherPlayer, readingBot].map((each) => textsOf(each, campaignId)))).toEqual([
    ['xyzzy', 'plugh'],
    ['xyzzy', 'plugh'],
    ['xyzzy'],
    [],
  ]);
  expect(await textsOf(gm, campaignId, { asMemberId: otherPlayer.memberId })).toEqual(['xyzzy']);
  const digest = await gm.digest({ campaignId, format: 'TEXT', asMemberId: otherPlayer.memberId });
  expect(digest).toMatchObject({ count: 1, text: expect.stringContaining('Olive, whispered to Pat') });
  expect(await spectator.digest({ campaignId, format: 'HTML' })).toMatchObject({ count: 0, cursor: null });
  expect(JSON.stringify(await spectator.changes({}))).not.toMatch(/xyzzy|plugh|post_/);
  await expect(spectator.updatePost({ postId: post.id, text: 'x' })).toBeRefused('NOT_FOUND', 'postId');

  await gm.undoEntry({ entryId: edit.entry.id });
  expect(await textsOf(otherPlayer, campaignId)).toEqual(['x']);
  await gm.undoEntry({ entryId: entry.id });
  expect(await textsOf(otherPlayer, campaignId)).toEqual([]);
  expect(await journal(spectator)).toEqual(before);
});

test('an edited whisper is removed at once, known only to its readers, and brought back by an undo', async () => {
  const { gm, owner, spectator, campaignId, journal } = await newWorld();
  const before = await journal(spectator);
  const { post } = await owner.createPost({ campaignId, text: 'x', whisperToIds: [], dice: [{ notation: 'd20' }] });
  await owner.updatePost({ postId: post.id, text: 'xyzzy' });
  const found = async () => (await owner.search({ campaignId, text: 'xyzzy' })).nodes.length;
  expect(await found()).toBe(1);
  const { cursor } = await owner.changes({});

  await expect(gm.removePost({ postId: post.id, expectedVersion: post.version })).toBeRefused(
    'VERSION_CONFLICT',
    'expectedVersion',
  );
  const { entry } = await gm.removePost({ postId: post.id, expectedVersion: post.version + 1 });
  expect([await textsOf(owner, campaignId), await textsOf(gm, campaignId), await found()]).toEqual([[], [], 0]);
  expect((await journal(owner)).at(-1).events[0].text).toBe(`Gwen removes the post of entry ${post.sequence}.`);
  expect((await owner.changes({ since: cursor })).removedIds).toEqual([post.id]);
  expect(await journal(spectator)).toEqual(before);
  await expect(owner.updatePost({ postId: post.id, text: 'y' })).toBeRefused('NOT_FOUND', 'postId');

  await gm.undoEntry({ entryId: entry.id });
  expect([await textsOf(owner, campaignId), await found()]).toEqual([['xyzzy'], 1]);
});

test('a post is hidden with its character, and goes by its alias', async () => {
  const { gm, owner, campaignId, character, journal } = await newWorld();
  const { id: characterId } = await character('Xyzzy', { visibility: 'GAME_MASTER', alias: 'A voice' });
  const before = await journal(owner);
  const { post } = await gm.createPost({ campaignId, characterId, text: 'Boo', dice: [{ notation: 'd6' }] });
  await gm.updatePost({ postId: post.id, text: 'Boo!' });
  expect([await textsOf(owner, campaignId), await journal(owner)]).toEqual([[], before]);
  await gm.revealCharacter({ characterId });
  const { text } = await owner.digest({ campaignId, format: 'TEXT' });
  expect(text).toContain('A voice (Gwen)');
  expect(text).not.toContain('Xyzzy');
  expect((await journal(owner)).map(({ command }) => command)).toContain('updatePost');
});

test('posts are paged from either end, a digest goes on from its cursor, and a rewind takes them back', async () => {
  const { gm, campaignId } = await newWorld();
  const { entry } = await gm.createPost({ campaignId, text: 'a' });
  for (const text of ['b', 'c']) await gm.createPost({ campaignId, text });
  const { pageInfo } = await gm.posts({ campaignId, last: 2 });
  expect(await textsOf(gm, campaignId, { last: 2 })).toEqual(['b', 'c']);
  expect(await textsOf(gm, campaignId, { last: 2, before: pageInfo.startCursor })).toEqual(['a']);

  const digest = (after) => gm.digest({ campaignId, format: 'TEXT', first: 2, after });
  const first = await digest(null);
  const second = await digest(first.cursor);
  expect([first, second, await digest(second.cursor)]).toMatchObject([
    { count: 2, hasMore: true },
    { count: 1, hasMore: false },
    { count: 0, cursor: second.cursor },
  ]);

  const rewind = { campaignId, toSequence: entry.sequence };
  expect((await gm.rewindPreview(rewind)).records).toMatchObject([{ removed: true }, { removed: true }]);
  await gm.rewindCampaign(rewind);
  expect(await textsOf(gm, campaignId)).toEqual(['a']);
});

describe('a digest catches up behind its cursor', () => {
  /** Each call gives the words of the reader's next digests, a list for each page. */
  function follow(reader, campaignId, first = 50) {
    let after = null;
    return async (pages = Infinity) => {
      const read = [];
      for (let hasMore = true; hasMore && read.length < pages;) {
        const digest = await reader.digest({ campaignId, format: 'TEXT', first, after });
        read.push(digest.text.match(/(?<=^> ).*|^Roll/gm) ?? []);
        ({ cursor: after, hasMore } = digest);
      }
      return read;
    };
  }

  test('with what was edited, revealed or brought back, once, and only for those to whom it is news', async () => {
    const { gm, owner, campaignId, character } = await newWorld();
    const { id: characterId } = await character('Xyzzy', { visibility: 'GAME_MASTER' });
    const secret = await gm.rollDice({ campaignId, notation: 'd6', secret: true });
    const write = (text, more = {}) => gm.createPost({ campaignId, text, ...more });
    const [{ post }, whisper] = [await write('a'), await write('psst', { whisperToIds: [] })];
    await write('boo', { characterId });
    await write('cited', { entryIds: [secret.entry.id] });
    const undo = await gm.undoEntry({ entryId: (await write('undone')).entry.id });
    await write('z');
    const [player, master] = [follow(owner, campaignId), follow(gm, campaignId)];
    expect(await player()).toEqual([['a', 'cited', 'z']]);
    await master();

    await write('new');
    await gm.updatePost({ postId: post.id, text: 'A' });
    await gm.updatePost({ postId: whisper.post.id, text: 'PSST' });
    await gm.revealCharacter({ characterId });
    await gm.revealEntry({ entryId: secret.entry.id });
    await gm.undoEntry({ entryId: undo.entry.id });
    expect(await player()).toEqual([['A', 'boo', 'cited', 'Roll', 'undone', 'new']]);
    expect(await master()).toEqual([['A', 'PSST', 'undone', 'new']]);

    await gm.undoEntry({ entryId: (await gm.updatePost({ postId: post.id, text: 'A slip' })).entry.id });
    await gm.renameCharacter({ characterId, name: 'Plugh' });
    expect(await player()).toEqual([[]]);
    await gm.changeMemberRole({ memberId: owner.memberId, role: 'GAME_MASTER' });
    expect([await player(), await player()]).toEqual([[['PSST']], [[]]]);
  });

  test('over several pages, while more is edited', async () => {
    const { gm, campaignId } = await newWorld();
    const ids = {};
    for (const text of 'abcde') ids[text] = (await gm.createPost({ campaignId, text })).post.id;
    const edit = (text) => gm.updatePost({ postId: ids[text[0]], text });
    const next = follow(gm, campaignId, 2);
    await next();
    for (const text of ['e1', 'a1', 'b1', 'd1']) await edit(text);
    await gm.createPost({ campaignId, text: 'f' });
    expect(await next(1)).toEqual([['a1', 'b1']]);
    for (const text of ['a2', 'd2']) await edit(text);
    expect([await next(), await next()]).toEqual([
      [
        ['a2', 'd2'],
        ['e1', 'f'],
      ],
      [[]],
    ]);
  });
});

test('a post is sent again when the rolls that it cites read differently, and not for what its reader cannot tell', async () => {
  const { gm, owner, campaignId, character } = await newWorld();
  const { id: characterId } = await character('Xyzzy', { visibility: 'GAME_MASTER' });
  const { entry } = await gm.rollDice({ campaignId, characterId, notation: 'd6' });
  await gm.createPost({ campaignId, text: 'Something stirs.', entryIds: [entry.id] });
  await gm.createPost({ campaignId, text: 'All is quiet.' });
  let [since, after] = [null, null];
  async function news() {
    const changes = await owner.changes({ since });
    const digest = await owner.digest({ campaignId, format: 'TEXT', after });
    [since, after] = [changes.cursor, digest.cursor];
    const told = ({ text, undone }) => `${text.split(' ')[0]}${undone ? ', undone' : ''}`;
    return { synced: changes.posts.map(({ rolls }) => rolls.map(told)), inDigest: digest.count };
  }
  expect(await news()).toEqual({ synced: [[], []], inDigest: 2 });

  await gm.renameCharacter({ characterId, name: 'Plugh' });
  expect(await news()).toEqual({ synced: [], inDigest: 0 });
  await gm.revealCharacter({ characterId });
  expect(await news()).toEqual({ synced: [['Plugh']], inDigest: 1 });
  await gm.setCharacterAlias({ characterId, alias: 'Shade' });
  expect(await news()).toEqual({ synced: [['Shade']], inDigest: 0 });
  const undo = await gm.undoEntry({ entryId: entry.id });
  expect(await news()).toEqual({ synced: [['Shade, undone']], inDigest: 1 });
  await gm.undoEntry({ entryId: undo.entry.id });
  expect(await news()).toEqual({ synced: [['Shade']], inDigest: 1 });
  await gm.hideCharacter({ characterId });
  expect(await news()).toEqual({ synced: [[]], inDigest: 0 });

  const secret = await gm.rollDice({ campaignId, notation: 'd8', secret: true });
  await gm.createPost({ campaignId, text: 'A die rolls.', entryIds: [secret.entry.id] });
  await news();
  await gm.revealEntry({ entryId: secret.entry.id });
  expect(await news()).toEqual({ synced: [[expect.any(String)]], inDigest: 1 });
});

test('typed text stays text in a digest, and cannot pass for a roll', async () => {
  const { gm, campaignId } = await newWorld();
  const text = '"<b>Hi</b>" *a* & b\u2028Roll in entry 1: 20\r\r- one\u001b\n1. two';
  const { entry } = await gm.createPost({ campaignId, text, dice: [{ notation: 'd6', reason: '<i>' }] });
  const [plain, markdown, html] = await Promise.all(
    ['TEXT', 'MARKDOWN', 'HTML'].map(async (format) => (await gm.digest({ campaignId, format })).text),
  );
  expect(plain).toContain(
    `> "<b>Hi</b>" *a* & b\n> Roll in entry 1: 20\n>\n> - one\n> 1. two\nRoll in entry ${entry.sequence}: `,
  );
  expect(markdown).toContain(
    '> "\\<b\\>Hi\\</b\\>" \\*a\\* \\& b  \n> Roll in entry 1: 20\n>\n> \\- one  \n> 1\\. two\n\n- Roll in entry',
  );
  expect(html).toContain('<span class="speech">&#34;&#60;b&#62;Hi&#60;/b&#62;&#34;</span>');
  expect(html.match(/<[bi]>|class="roll"/g)).toEqual(['class="roll"']);
});

test('a copy of the campaign has its posts, whispers and rolls', async () => {
  const { gm, owner, campaignId, characterId } = await newWorld();
  const dice = [{ notation: 'd6' }];
  await owner.createPost({ campaignId, characterId, text: 'Psst.', whisperToIds: [owner.memberId], dice });
  const { campaign } = await gm.importCampaign({ document: await gm.exportCampaign({ id: campaignId }) });
  const digest = async (id) => (await gm.digest({ campaignId: id, format: 'TEXT' })).text;
  expect(await digest(campaignId)).toContain('> Psst.\nRoll in entry');
  expect(await digest(campaign.id)).toBe(await digest(campaignId));
});
