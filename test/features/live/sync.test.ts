import { readCursor, writeCursor } from '../../../api/features/live/cursor';
import { newLuck } from '../../support/arena';
import { newStore, startServer } from '../../support/server';
import { newTable, newUser } from '../../support/table';

const names = (list) => list.map(({ name }) => name).sort();

/** What a phone keeps, by id. */
function phoneOf(caller, first = undefined) {
  const kept = new Map();
  let since = null;
  return {
    kept,
    /** One reply. */
    async step() {
      const changes = await caller.changes({ since, first });
      for (const [id, { campaign }] of kept)
        if (changes.removedIds.includes(id) || changes.removedIds.includes(campaign?.id)) kept.delete(id);
      for (const each of [
        ...changes.campaigns,
        ...changes.characters,
        ...changes.encounters,
        ...changes.notes,
        ...changes.posts,
      ])
        kept.set(each.id, each);
      since = changes.cursor;
      return changes;
    },
    async sync() {
      while ((await this.step()).hasMore);
      return kept;
    },
  };
}

async function seated() {
  const table = await newTable();
  const pat = await table.join('Pat');
  const mirela = await table.character('Mirela', { player: pat });
  const phone = phoneOf(pat);
  return { ...table, pat, mirela, phone };
}

test('the first reply has whole sheets of every campaign, and the next only what changed', async () => {
  const { gm, pat, mirela, phone, character } = await seated();
  const other = await newTable({ name: 'South' });
  await pat.acceptInvite({
    code: (await other.gm.createInvite({ campaignId: other.campaignId, role: 'PLAYER' })).code,
  });
  await other.character('Tam', { player: pat });
  await character('Lurker', { visibility: 'GAME_MASTER' });
  const first = await phone.step();
  expect([names(first.campaigns), names(first.characters), first.removedIds]).toEqual([
    ['South', 'The Glass Coast'],
    ['Mirela', 'Tam'],
    [],
  ]);
  expect(names((await pat.viewerCharacters()).nodes)).toEqual(['Mirela', 'Tam']);
  expect(await phone.step()).toMatchObject({ cursor: first.cursor, campaigns: [], characters: [], hasMore: false });

  await gm.awardPlusPoints({ characterIds: [mirela.id], amount: 2, reason: 'Wit' });
  expect((await phone.step()).characters).toMatchObject([{ name: 'Mirela', bamf: { plusPoints: 2 } }]);
});

test('what is hidden or undone is removed, and what was never known is not mentioned', async () => {
  const { gm, phone, character, journal } = await seated();
  const [spy, lurker] = [await character('Spy'), await character('Lurker', { visibility: 'GAME_MASTER' })];
  const mistake = await character('Mistake');
  const making = (await journal()).at(-1);
  await phone.sync();
  await gm.hideCharacter({ characterId: spy.id });
  await gm.renameCharacter({ characterId: lurker.id, name: 'Skulker' });
  await gm.undoEntry({ entryId: making.id });
  const changes = await phone.step();
  expect([changes.characters, changes.removedIds.toSorted()]).toEqual([[], [spy.id, mistake.id].sort()]);
});

test('an encounter goes and comes with the last combatant that the viewer knows of', async () => {
  const { gm, phone, character, campaignId } = await seated();
  const { id: characterId } = await character('Spy');
  const { encounter } = await gm.startBamfEncounter({
    campaignId,
    name: 'Stakeout',
    combatants: [{ characterId, side: 'them' }],
  });
  expect(names((await phone.step()).encounters)).toEqual(['Stakeout']);
  await gm.hideCharacter({ characterId });
  expect((await phone.step()).removedIds).toContain(encounter.id);
  await gm.revealCharacter({ characterId });
  expect(names((await phone.step()).encounters)).toEqual(['Stakeout']);
});

test('a fight that has ended is sent again when a combatant is renamed, and not for each change of a sheet', async () => {
  const { gm, phone, mirela, character, campaignId } = await seated();
  const lurker = await character('Lurker', { visibility: 'GAME_MASTER' });
  const combatants = [mirela, lurker].map(({ id, name }) => ({ characterId: id, side: name }));
  const { encounter } = await gm.startBamfEncounter({ campaignId, name: 'Ambush', combatants });
  await phone.sync();
  await gm.endEncounter({ encounterId: encounter.id });
  expect((await phone.step()).encounters).toMatchObject([{ ended: true }]);
  await gm.awardPlusPoints({ characterIds: [mirela.id], amount: 1, reason: 'Wit' });
  await gm.renameCharacter({ characterId: lurker.id, name: 'Skulker' });
  expect((await phone.step()).encounters).toEqual([]);
  await gm.renameCharacter({ characterId: mirela.id, name: 'Mira' });
  expect((await phone.step()).encounters).toMatchObject([{ combatants: [{ name: 'Mira' }] }]);
});

test('a post that is hidden just while its page is read comes with the next', async () => {
  const { gm, pat, character, campaignId } = await seated();
  const { id: characterId } = await character('Spy');
  const { post } = await gm.createPost({ campaignId, characterId, text: 'Boo' });
  const phone = phoneOf(pat, 1);
  await phone.step();
  await gm.hideCharacter({ characterId });
  expect((await phone.step()).posts).toEqual([]);
  await gm.revealCharacter({ characterId });
  expect((await phone.sync()).get(post.id)).toMatchObject({ text: 'Boo' });
});

test('a change of settings sends every sheet and template again, since they are derived by them', async () => {
  const { gm, mirela, campaignId } = await seated();
  await gm.saveTemplate({ characterId: mirela.id, name: 'Scout' });
  const { cursor } = await gm.changes();
  await gm.configureBamfCampaign({ campaignId, powerLevel: 'HIGH' });
  const { characters, templates } = await gm.changes({ since: cursor });
  expect([names(characters), names(templates)]).toEqual([['Mirela'], ['Scout']]);
});

test('a prepared encounter is sent again when one of its groups gets another label', async () => {
  const { gm, character, campaignId } = await seated();
  const { id: characterId } = await character('Chief');
  await gm.prepareEncounter({ campaignId, name: 'Ambush', groups: [{ characterId, side: 'Gang' }] });
  const { cursor } = await gm.changes();
  await gm.renameCharacter({ characterId, name: 'Boss' });
  expect((await gm.changes({ since: cursor })).preparedEncounters).toMatchObject([{ groups: [{ label: 'Boss' }] }]);
});

test('a change of role drops the campaign and sends it anew, and a removal only drops it', async () => {
  const { gm, pat, phone, character, campaignId } = await seated();
  await character('Lurker', { visibility: 'GAME_MASTER' });
  await gm.changeMemberRole({ memberId: pat.memberId, role: 'GAME_MASTER' });
  expect(names((await phone.step()).characters)).toEqual(['Lurker', 'Mirela']);
  await gm.changeMemberRole({ memberId: pat.memberId, role: 'PLAYER' });
  expect(await phone.step()).toMatchObject({ removedIds: [campaignId], characters: [{ name: 'Mirela' }] });
  await gm.removeMember({ memberId: pat.memberId });
  expect(await phone.step()).toMatchObject({ removedIds: [campaignId], characters: [] });
  expect(phone.kept.size).toBe(0);
});

test('small replies between seeded changes end with just what a fresh sync has', async () => {
  const { gm, pat, character, campaignId } = await seated();
  const luck = newLuck(6);
  const phone = phoneOf(pat, 2);
  const cast = [];
  for (let number = 0; number < 7; number++)
    cast.push({ characterId: (await character(`Extra ${number}`)).id, hidden: false });
  for (let round = 0; round < 4; round++) {
    for (let turn = 0; turn < 30; turn++) {
      const [one, chance] = [luck.pick(cast), luck.below(100)];
      const { characterId } = one;
      if (chance < 30) await phone.step();
      else if (chance < 50) await gm.renameCharacter({ characterId, name: `Name ${round}.${turn}` });
      else if (chance < 57) await gm.createPost({ campaignId, characterId, text: 'Hail [[d6]]' });
      else if (chance < 62)
        await gm.createNote({ campaignId, name: 'Rumor', text: '', visibility: 'TABLE', characterIds: [characterId] });
      else {
        one.hidden = !one.hidden;
        await gm[one.hidden ? 'hideCharacter' : 'revealCharacter']({ characterId });
      }
    }
    expect(await phone.sync()).toEqual(await phoneOf(pat).sync());
  }
});

describe('a cursor that cannot be used says to sync afresh', () => {
  const saying = (cause) => ['BAD_USER_INPUT', 'since', new RegExp(`${cause}.*sync afresh`)];

  test('from another server', async () => {
    const store = await newStore();
    const server = await startServer(store.env);
    const { cursor } = await (await newUser('Pat', server.url)).changes();
    await server.stop();
    await store.remove();
    await expect((await newUser('Pat')).changes({ since: cursor })).toBeRefused(...saying('another server'));
  });

  test('from the future', async () => {
    const { pat } = await seated();
    const { cursor } = await pat.changes();
    const issuer = {
      server: Buffer.from(cursor, 'base64url').toString().slice(0, 12),
      principal: pat.userId.replace('user_', ''),
      purpose: 'changes',
    };
    const bookmarks = readCursor(issuer, cursor, 'since');
    for (const bookmark of bookmarks.values()) bookmark.sequence += 1;
    await expect(pat.changes({ since: writeCursor(issuer, bookmarks) })).toBeRefused(...saying('a future'));
  });

  test('damaged, or another user’s', async () => {
    const { gm, pat } = await seated();
    const { cursor } = await pat.changes();
    for (const [caller, since] of [
      [pat, cursor.slice(0, -2)],
      [pat, ''],
      [gm, cursor],
    ])
      await expect(caller.changes({ since })).toBeRefused(...saying('damaged'));
  });
});

test('posts come as they are written, go and return with their character, and are not sent again for nothing', async () => {
  const { gm, phone, character, campaignId } = await seated();
  const { id: characterId } = await character('Spy');
  const texts = async () => (await phone.step()).posts.map(({ text }) => text);
  const { post } = await gm.createPost({ campaignId, characterId, text: 'Boo' });
  await gm.createPost({ campaignId, text: 'Psst', whisperToIds: [] });
  expect(await texts()).toEqual(['Boo']);
  expect(phone.kept.get(post.id).campaign.id).toBe(campaignId);

  await gm.awardPlusPoints({ characterIds: [characterId], amount: 1, reason: 'Wit' });
  await gm.updateCampaign({ campaignId, name: 'Renamed' });
  expect(await texts()).toEqual([]);
  await gm.updatePost({ postId: post.id, text: 'Boo!' });
  expect(await texts()).toEqual(['Boo!']);

  await gm.hideCharacter({ characterId });
  expect((await phone.step()).removedIds.toSorted()).toEqual([characterId, post.id]);
  await gm.revealCharacter({ characterId });
  expect(await texts()).toEqual(['Boo!']);
});
