import { downloaded } from '../../support/exported-file';
import { newSecretWorld } from '../../support/secret-world';
import { newTable, roll } from '../../support/table';

async function newCamp() {
  const camp = await newTable();
  const { campaignId } = camp;
  const find = async (who, text, more = {}) =>
    (await who.search({ campaignId, text, ...more })).nodes.map((hit) => hit.text);
  const toss = (reason, more = {}) =>
    camp.gm.rollDice({ campaignId, notation: 'd6', reason, rolls: [roll('FREE', 4)], ...more });
  return { ...camp, pat: await camp.join('Pat'), find, toss };
}

const tossed = (reason, who = 'Gwen') => `${who} rolls d6 (${reason}): d6 [4] (entered) = 4.`;

test('one search finds notes, posts and entries, newest first, and filters them', async () => {
  const { gm, campaignId, character, find, toss } = await newCamp();
  const { id: characterId } = await character('Mirela');
  await gm.createNote({
    campaignId,
    name: 'Lair',
    text: 'The Dragón sleeps.',
    tags: ['Act One'],
    characterIds: [characterId],
  });
  await gm.createPost({ campaignId, text: 'Dragons! 竜が東京に来た' });
  const { entry } = await toss('dragon fear', { characterId });
  const [rolled, posted, noted] = [tossed('dragon fear', 'Mirela'), 'Dragons! 竜が東京に来た', 'The Dragón sleeps.'];

  expect((await gm.search({ campaignId, text: 'DRAGON' })).nodes).toMatchObject([
    { kind: 'ENTRY', text: rolled, entry: { id: entry.id }, at: entry.at, note: null },
    { kind: 'POST', text: posted, post: { text: posted } },
    { kind: 'NOTE', text: noted, note: { name: 'Lair' } },
  ]);
  expect(await find(gm, '東京')).toEqual([posted]);
  expect(await find(gm, 'mirela dragon')).toEqual([rolled]);
  expect(await find(gm, 'dragon', { kinds: ['POST', 'NOTE'] })).toEqual([posted, noted]);
  expect(await find(gm, 'dragon', { characterId })).toEqual([rolled, noted]);
  expect(await find(gm, null, { tag: 'act one' })).toEqual([noted]);
  expect(await find(gm, 'dragon', { from: entry.at })).toEqual([rolled]);
  expect(await find(gm, 'dragon', { until: entry.at })).toEqual([posted, noted]);
  expect(await find(gm, "dragon' & !\\ :*", { tag: "'\\" })).toEqual([]);
  await expect(find(gm, '?!')).toBeRefused('BAD_USER_INPUT', 'text');
});

test('pages miss nothing and repeat nothing, past what is hidden', async () => {
  const { pat, campaignId, character, toss } = await newCamp();
  const { id: characterId } = await character('Lurker', { visibility: 'GAME_MASTER' });
  for (const number of [1, 2, 3, 4, 5]) {
    await toss(`omen ${number}`);
    await toss('omen', { characterId });
    await toss('omen', { secret: true });
  }
  const pages = [];
  for (let after = null, more = true; more;) {
    const { nodes, pageInfo } = await pat.search({ campaignId, text: 'omen', first: 2, after });
    pages.push(nodes.map(({ text }) => text));
    [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
  }
  expect(pages).toEqual([[5, 4], [3, 2], [1]].map((page) => page.map((number) => tossed(`omen ${number}`))));
});

test('what is revealed, hidden or renamed after it was indexed is found as it now reads', async () => {
  const { gm, pat, campaignId, character, find, toss } = await newCamp();
  const { id: characterId } = await character('Vlad', { alias: 'The Stranger' });
  await toss('stealth', { characterId });
  const secret = await toss('ambush', { secret: true });
  const { note } = await gm.createNote({ campaignId, name: 'Plot', text: 'The butler.' });
  const seen = () =>
    Promise.all(['vlad stealth', 'stranger stealth', 'ambush', 'butler'].map((text) => find(pat, text)));
  expect(await seen()).toEqual([[], [tossed('stealth', 'The Stranger')], [], []]);

  await gm.setCharacterAlias({ characterId });
  const reveal = await gm.revealEntry({ entryId: secret.entry.id });
  await gm.revealNote({ noteId: note.id, memberIds: [pat.memberId] });
  expect(await seen()).toEqual([[tossed('stealth', 'Vlad')], [], [tossed('ambush')], ['The butler.']]);

  await gm.renameCharacter({ characterId, name: 'Drac' });
  await gm.renameViewer({ name: 'Gwendolyn' });
  expect(await find(pat, 'gwendolyn ambush')).toEqual([tossed('ambush', 'Gwendolyn')]);
  expect(await find(pat, 'drac stealth')).toEqual([tossed('stealth', 'Drac')]);

  await gm.undoEntry({ entryId: reveal.entry.id });
  await gm.hideNote({ noteId: note.id });
  await gm.hideCharacter({ characterId });
  expect([...(await seen()), await find(pat, 'drac')].flat()).toEqual([]);
  await expect(find(pat, '', { characterId })).toBeRefused('NOT_FOUND', 'characterId');
});

test('an edit or an undo changes what a note or a post is found by, and marks an entry', async () => {
  const { gm, pat, campaignId, join, find, toss } = await newCamp();
  const written = await pat.createPost({ campaignId, text: 'A wolf', whisperToIds: [] });
  expect([await find(gm, 'wolf'), await find(await join('Sam'), 'wolf')]).toEqual([['A wolf'], []]);
  const edit = await pat.updatePost({ postId: written.post.id, text: 'A bear' });
  expect([await find(pat, 'wolf'), await find(pat, 'bear')]).toEqual([[], ['A bear']]);
  await gm.undoEntry({ entryId: edit.entry.id });
  expect([await find(pat, 'wolf'), await find(pat, 'bear')]).toEqual([['A wolf'], []]);
  await gm.undoEntry({ entryId: written.entry.id });
  expect(await find(pat, 'wolf')).toEqual([]);

  await gm.undoEntry({ entryId: (await toss('a slip')).entry.id });
  expect((await pat.search({ campaignId, text: 'slip' })).nodes).toMatchObject([{ undone: true }]);
});

test('searches at once index each thing once, and an imported campaign is searched like any other', async () => {
  const { gm, campaignId, find, toss } = await newCamp();
  await toss('luck');
  expect(await Promise.all([1, 2, 3].map(() => find(gm, 'luck')))).toEqual([1, 2, 3].map(() => [tossed('luck')]));
  const imported = await gm.uploadCampaign({ file: await downloaded(gm, campaignId) });
  expect(await find(gm, 'luck', { campaignId: imported.campaignId })).toEqual([tossed('luck')]);
});

describe('in a campaign with every kind of secret', () => {
  let world, words;
  const wordsOf = (text) => text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  beforeAll(async () => {
    world = await newSecretWorld();
    const entries = [...(await world.journal()), ...(await world.journal(world.owner))];
    words = [...new Set(entries.flatMap(({ events }) => events.flatMap(({ text }) => wordsOf(text))))];
  });

  test.each(['gm', 'owner', 'spectator'])('each word finds just the entries in which the %s reads it', async (who) => {
    const journal = (await world.journal(world[who])).toReversed();
    const fits = (word) => (each) => each === word || (word.length >= 3 && /\D/.test(word) && each.startsWith(word));
    const reading = (word) =>
      journal
        .filter(({ events }) => events.some(({ text }) => wordsOf(text).some(fits(word))))
        .map(({ sequence }) => sequence);
    const query = `query ($id: ID!, $text: String) {
      campaign(id: $id) { search(text: $text, kinds: [ENTRY], first: 100) { nodes { sequence } } } }`;
    expect(words).toEqual(expect.arrayContaining(['xyzzy', 'someone', 'stranger']));
    for (const text of words) {
      const { campaign } = await world[who].request(query, { id: world.campaignId, text });
      expect([text, campaign.search.nodes.map(({ sequence }) => sequence)]).toEqual([text, reading(text)]);
    }
  });

  test('a player’s search for a hidden word is answered as one for a word that is nowhere', async () => {
    const { gm, owner, campaignId } = world;
    expect((await gm.search({ campaignId, text: 'xyzzy', first: 1 })).pageInfo.hasNextPage).toBe(true);
    for (const first of [0, 1])
      expect(await owner.search({ campaignId, text: 'xyzzy', first })).toEqual(
        await owner.search({ campaignId, text: 'plugh', first }),
      );
  });
});
