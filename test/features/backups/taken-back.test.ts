import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { verifyRolls } from 'bamf-sdk';
import { WebSocket } from 'ws';
import { bamf, newEmbeddedStore, newFolder, newStore, startServer } from '../../support/server';
import { anonymous, newTable } from '../../support/table';
import { expectNoLostFuture } from '../../support/taken-back';

const cleanUps = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function made(making) {
  const store = await making();
  cleanUps.push(store.remove);
  return store;
}

async function serve({ env }) {
  const server = await startServer(env);
  cleanUps.push(server.stop);
  return server;
}

async function scratch() {
  const folder = await newFolder();
  cleanUps.push(() => rm(folder, { recursive: true }));
  return join(folder, 'saved');
}

test('after `bamf restore`, nothing of the lost future comes again', async () => {
  const [first, second, file] = [await made(newStore), await made(newStore), await scratch()];
  const { gm, campaignId } = await expectNoLostFuture({
    url: (await serve(first)).url,
    copy: async () => void (await bamf(['backup', file], first.env)),
    async takeBack() {
      const { url } = await serve(second);
      await bamf(['restore', file], second.env);
      return url;
    },
  });
  expect(await bamf(['verify'], second.env)).toMatchObject({ status: 0 });

  const partsOf = async (id) => {
    const parts = [];
    for await (const { number, part } of gm.playSessions({ campaignId: id, first: 1 })) parts.push(`${number}.${part}`);
    return parts;
  };
  expect(await partsOf(campaignId)).toEqual(['1.1', '1.2', '2.1']);
  const copy = await gm.uploadCampaign({ file: await (await gm.download({ id: campaignId })).text() });
  expect(await partsOf(copy.campaignId)).toEqual(['1.1', '1.2', '2.1']);
  expect(await verifyRolls(gm, copy)).toEqual({ verified: 3, sealed: 0, entered: 0 });
});

test('nor after the embedded database’s folder is put back', async () => {
  const [store, saved] = [await made(newEmbeddedStore), await scratch()];
  let server = await serve(store);
  async function whileStopped(from, to) {
    await server.stop();
    await rm(to, { recursive: true, force: true });
    await cp(from, to, { recursive: true });
    return (server = await serve(store)).url;
  }
  const { gm, goodCursor } = await expectNoLostFuture({
    url: server.url,
    copy: () => whileStopped(store.folder, saved),
    takeBack: () => whileStopped(saved, store.folder),
  });
  expect((await gm.changes({ since: goodCursor })).notes).toMatchObject([{ name: 'Later' }]);
});

test('over a restart a version stays good, leaps once, and leaves history, undo, sync and export whole', async () => {
  const store = await made(newEmbeddedStore);
  const before = await serve(store);
  const { campaignId, ...table } = await newTable({ url: before.url });
  const { id: characterId } = await table.character('Lurker', { visibility: 'GAME_MASTER' });
  const { post } = await table.gm.createPost({ campaignId, characterId, text: 'Boo.' });
  const { token } = await table.join();
  const { cursor } = await anonymous(before.url).withToken(token).changes();
  await before.stop();

  const { url } = await serve(store);
  const [gm, player] = [table.gm.token, token].map((each) => anonymous(url).withToken(each));
  const reveal = { characterId, expectedVersion: 1, idempotencyKey: 'k' };
  const { written, character } = await gm.revealCharacter(reveal);
  expect(character.version).toBeGreaterThan(1_000_000);
  expect(written).toEqual([{ recordId: characterId, version: character.version, previousVersion: 1 }]);
  expect((await gm.revealCharacter(reveal)).written).toEqual(written);
  expect((await player.changes({ since: cursor })).posts).toMatchObject([{ id: post.id }]);

  const { entry } = await gm.renameCharacter({ characterId, name: 'Shade' });
  await gm.undoEntry({ entryId: entry.id });
  expect((await gm.characterHistory({ characterId })).nodes).toMatchObject([
    { version: 1, created: true },
    ...[0, 1, 2].map((step) => ({ version: character.version + step, created: false })),
  ]);
  const { note } = await gm.createNote({ campaignId, name: 'New', text: 'One.' });
  expect((await gm.updateNote({ noteId: note.id, text: 'Two.' })).note.version).toBe(2);

  const copy = await gm.uploadCampaign({ file: await (await gm.download({ id: campaignId })).text() });
  expect((await gm.characters(copy)).nodes).toMatchObject([{ name: 'Lurker', version: character.version + 2 }]);
  expect(await bamf(['verify'], store.env)).toMatchObject({ status: 0 });
});

test.each([
  ['from now', () => ({})],
  ['from the campaign’s sequence', ({ sequence }) => ({ afterSequence: sequence })],
])('a journal watched %s notices a restore, though it has heard no entry yet', async (_, startOf) => {
  const [first, second, file] = [await made(newStore), await made(newStore), await scratch()];
  const lost = await serve(first);
  const { campaignId, gm } = await newTable({ url: lost.url });
  await bamf(['backup', file], first.env);
  const { entry } = await gm.rollDice({ campaignId, notation: 'd6' });
  await bamf(['restore', file], second.env);
  const restored = await serve(second);
  for (const notation of ['d8', 'd10'])
    await anonymous(restored.url).withToken(gm.token).rollDice({ campaignId, notation });

  let { url } = lost;
  class Redirected extends WebSocket {
    constructor(_address, protocol) {
      super(url.replace('http', 'ws'), protocol);
    }
  }
  function onConnect() {
    if (url === restored.url) return;
    url = restored.url;
    setTimeout(lost.stop, 100);
  }
  const journal = gm
    .withOptions({ WebSocket: Redirected, retryDelayMs: 5 })
    .watchJournal({ campaignId, ...startOf(entry) }, { onConnect });
  await expect(journal.next()).toBeRefused('BAD_USER_INPUT', 'afterSequence', /future that was lost/);
});

test('a restart renews the seeds once, however many ask, and neither ends the session nor reveals them', async () => {
  const store = await made(newEmbeddedStore);
  const before = await serve(store);
  const { campaignId, ...table } = await newTable({ url: before.url });
  await table.gm.rollDice({ campaignId, notation: 'd6' });
  await before.stop();

  const gm = anonymous((await serve(store)).url).withToken(table.gm.token);
  await Promise.all(
    [1, 2, 3].flatMap(() => [gm.livePlaySession({ campaignId }), gm.rollDice({ campaignId, notation: 'd6' })]),
  );
  expect((await gm.playSessions({ campaignId })).nodes).toMatchObject([
    { number: 1, part: 1, closedAt: null, openDice: { seed: null, rolls: 1 } },
    { number: 1, part: 2, closedAt: null, openDice: { seed: null, rolls: 3 } },
  ]);
  expect((await gm.campaign({ id: campaignId })).sequence).toBe(5);
  // Nor is it taken for a restore, after which a sequence alone would be refused.
  const journal = gm.watchJournal({ campaignId, afterSequence: 4 });
  expect((await journal.next().finally(() => journal.return())).value.sequence).toBe(5);
});
