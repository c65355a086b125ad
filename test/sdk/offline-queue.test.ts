import { memoryStorage, OfflineQueue } from 'bamf-sdk';
import { until } from '../support/load';
import { newTable } from '../support/table';
import { lostReply, offline, refusal, troubled } from './support/network';

let table, mirela, storage, client, network, queue;
const open = (options = {}) => OfflineQueue.open(client, { storage, manual: true, ...options });

beforeEach(async () => {
  table = await newTable();
  mirela = await table.character();
  storage = memoryStorage();
  ({ client, network } = troubled(table.gm));
  queue = await open();
});

const seen = () => ({ characterId: mirela.id, expectedVersion: mirela.version });
const rename = (name) => queue.add('renameCharacter', { ...seen(), name });
const award = () => queue.add('awardPlusPoints', { characterIds: [mirela.id], amount: 2, reason: 'Wit' });
const renameElsewhere = () => table.gm.renameCharacter({ characterId: mirela.id, name: 'Theirs' });
const now = () => table.gm.character({ id: mirela.id });
const codesOf = ({ rejected }) => rejected.map(({ code }) => code);

test('edits made offline outlive the app, and then apply in order, with one request each', async () => {
  network.otherwise = offline;
  for (const name of ['One', 'Two', 'Three']) await rename(name);
  expect(await queue.flush()).toMatchObject({ applied: [], stoppedBy: { name: 'ConnectionError' } });

  Object.assign(network, { otherwise: fetch, sent: [] });
  queue = await open();
  const { applied } = await queue.flush();
  expect(applied.map(({ payload }) => payload.character.name)).toEqual(['One', 'Two', 'Three']);
  expect(network.sent).toHaveLength(3);
  expect((await open()).pending).toEqual([]);
});

test('an edit whose reply was cut has been made, so it is not rejected', async () => {
  network.faults.push((url, request) => fetch(url, request).then(refusal('REPLY_TOO_LARGE')));
  const edit = await rename('Mira');
  expect(await queue.flush()).toEqual({ applied: [], appliedWithoutPayload: [edit], rejected: [], stoppedBy: null });
  expect([queue.pending, queue.rejected, (await now()).name]).toEqual([[], [], 'Mira']);
});

test('an edit whose key was used for something else is resent under a new one', async () => {
  await table.gm.rollDice({ campaignId: table.campaignId, notation: 'd6', idempotencyKey: 'taken' });
  await queue.add('renameCharacter', { ...seen(), name: 'Mira', idempotencyKey: 'taken' });
  expect(codesOf(await queue.flush())).toEqual(['IDEMPOTENCY_KEY_REUSED']);
  await queue.resend('taken');
  expect(codesOf(await queue.flush())).toEqual([]);
  expect((await now()).name).toBe('Mira');
});

test('an edit passes over earlier ones that named no version, or that changed nothing', async () => {
  await award();
  await queue.add('checkBamfAbilityScore', { ...seen(), ability: 'strength' });
  await rename('One');
  await award();
  await rename('Two');
  expect(codesOf(await queue.flush())).toEqual([]);
  expect(await now()).toMatchObject({ name: 'Two', bamf: { plusPoints: mirela.bamf.plusPoints + 4 } });
});

test('an edit from a screen that has not yet caught up passes over those already sent', async () => {
  await rename('One');
  await queue.flush();
  await rename('Two');
  expect(codesOf(await queue.flush())).toEqual([]);
  expect(await now()).toMatchObject({ name: 'Two' });
});

test('edits of a note and of the campaign follow each other too, across lost replies', async () => {
  const { campaignId } = table;
  const { note } = await table.gm.createNote({ campaignId, name: 'Clues', text: 'None' });
  const { version } = await table.gm.campaign({ id: campaignId });
  for (const text of ['One', 'Two']) {
    await queue.add('updateNote', { noteId: note.id, expectedVersion: note.version, text });
    await queue.add('updateCampaign', { campaignId, expectedVersion: version, name: text });
  }
  network.faults.push(lostReply, fetch, lostReply, fetch, lostReply);
  while (queue.pending.length > 0) await queue.flush();
  expect(queue.rejected).toEqual([]);
  expect(await table.gm.note({ id: note.id })).toMatchObject({ text: 'Two', version: note.version + 2 });
  expect(await table.gm.campaign({ id: campaignId })).toMatchObject({ name: 'Two', version: version + 2 });
});

test('edits of a post follow each other, and each payload says what it wrote', async () => {
  const { campaignId, gm } = table;
  const { post } = await gm.createPost({ campaignId, text: 'None' });
  for (const text of ['One', 'Two'])
    await queue.add('updatePost', { postId: post.id, expectedVersion: post.version, text });
  const { applied, rejected } = await queue.flush();
  expect(rejected).toEqual([]);
  expect(applied.map(({ payload }) => payload.written)).toEqual(
    [2, 3].map((version) => [{ recordId: post.id, version, previousVersion: version - 1 }]),
  );
});

test('a conflict with someone else is reported and kept, holds up nothing, and can be overruled or dismissed', async () => {
  const [one, two] = [await rename('One'), await rename('Two')];
  await award();
  await renameElsewhere();
  const report = await queue.flush();
  expect(codesOf(report)).toEqual(['VERSION_CONFLICT', 'VERSION_CONFLICT']);
  expect(report.applied.map(({ edit }) => edit.mutation)).toEqual(['awardPlusPoints']);
  expect(await now()).toMatchObject({ name: 'Theirs' });

  queue = await open();
  expect(queue.rejected).toEqual(report.rejected);
  await queue.dismiss(one.id);
  await queue.resend(two.id, { expectedVersion: null });
  await queue.flush();
  expect(await now()).toMatchObject({ name: 'Two' });
  expect(queue.rejected).toEqual([]);
  await expect(queue.resend(one.id)).rejects.toThrow(/No rejected edit/);
});

describe('an edit conflicts only with a change of the same thing:', () => {
  const profile = (changes) => queue.add('updateBamfProfile', { ...seen(), profile: changes });
  const awardElsewhere = () => table.gm.awardPlusPoints({ characterIds: [mirela.id], amount: 1, reason: 'Patience' });

  test('not with an award, nor with the queue’s own edits on either side of one', async () => {
    for (const notes of ['One', 'Two', 'Three']) {
      await profile({ notes });
      await profile({ notes: `${notes} again` });
      await awardElsewhere();
      expect(codesOf(await queue.flush())).toEqual([]);
    }
    expect((await now()).bamf).toMatchObject({
      profile: { notes: 'Three again' },
      plusPoints: mirela.bamf.plusPoints + 3,
    });
  });

  test('one field of a profile, and one item of a list', async () => {
    const characterId = mirela.id;
    await profile({ notes: 'Mine' });
    await profile({ biography: 'Mine' });
    for (const name of ['Rope', 'Lamp']) await queue.add('addGear', { ...seen(), name });
    await table.gm.updateBamfProfile({ characterId, profile: { biography: 'Theirs' } });
    await table.gm.addGear({ characterId, name: 'Lamp' });
    const { rejected } = await queue.flush();
    expect(rejected).toMatchObject([
      { code: 'VERSION_CONFLICT', edit: { input: { profile: { biography: 'Mine' } } } },
      { code: 'VERSION_CONFLICT', edit: { input: { name: 'Lamp' } } },
    ]);
    expect((await now()).bamf.profile).toMatchObject({ notes: 'Mine', biography: 'Theirs' });
  });

  test('of a note, a roll table and the campaign', async () => {
    const { campaignId, gm } = table;
    const { note } = await gm.createNote({ campaignId, name: 'Clues', text: 'None' });
    const { rollTable } = await gm.createRollTable({ campaignId, name: 'Road', rows: [{ text: 'Mud' }] });
    const { version } = await gm.campaign({ id: campaignId });
    const edits = [
      ['updateNote', { noteId: note.id }, note.version, { text: 'Mine' }],
      ['updateRollTable', { tableId: rollTable.id }, rollTable.version, { rows: [{ text: 'Dust' }] }],
      ['updateCampaign', { campaignId }, version, { description: 'Mine' }],
    ];
    for (const [mutation, target, expectedVersion, other] of edits) {
      await gm[mutation]({ ...target, name: 'Theirs' });
      for (const change of [other, other, { name: 'Mine' }])
        await queue.add(mutation, { ...target, expectedVersion, ...change });
    }
    const { applied, rejected } = await queue.flush();
    expect(applied).toHaveLength(6);
    expect(rejected).toMatchObject(edits.map(([mutation]) => ({ edit: { mutation, input: { name: 'Mine' } } })));
  });

  test('a purchase and a check pass over an award', async () => {
    mirela = await table.character('Sneak', { skills: { Stealth: 20 } });
    await table.gm.awardPlusPoints({ characterIds: [mirela.id], amount: 50, reason: 'A good year' });
    await queue.add('improveBamfSkill', { ...seen(), skill: 'Stealth' });
    await queue.add('checkBamfSkill', { ...seen(), skill: 'Stealth' });
    expect(codesOf(await queue.flush())).toEqual([]);
  });

  test('but a note is revealed only as it was seen', async () => {
    const { note } = await table.gm.createNote({ campaignId: table.campaignId, name: 'Map', text: 'Harmless' });
    await queue.add('revealNote', { noteId: note.id, expectedVersion: note.version });
    await table.gm.updateNote({ noteId: note.id, text: 'The butler did it.' });
    expect(codesOf(await queue.flush())).toEqual(['VERSION_CONFLICT']);
  });

  test('but any change counts without merging, and so does a version that never was', async () => {
    await queue.add('renameCharacter', { ...seen(), name: 'Strict', merge: null });
    await queue.add('renameCharacter', { ...seen(), name: 'Lost', expectedVersion: 999 });
    await awardElsewhere();
    expect(codesOf(await queue.flush())).toEqual(['VERSION_CONFLICT', 'VERSION_CONFLICT']);
    await expect(table.gm.renameCharacter({ ...seen(), name: 'Direct' })).toBeRefused('VERSION_CONFLICT');
  });
});

test('a payload that merely shows someone else’s change does not hide the conflict with it', async () => {
  const { campaignId } = table;
  const { version } = await table.gm.campaign({ id: campaignId });
  await queue.add('passBamfTime', { campaignId, hours: 1 });
  await queue.add('updateCampaign', { campaignId, expectedVersion: version, name: 'Mine' });
  await table.gm.updateCampaign({ campaignId, name: 'Theirs' });
  expect(codesOf(await queue.flush())).toEqual(['VERSION_CONFLICT']);
});

test('a replay that shows someone else’s later change does not hide the conflict with it', async () => {
  await rename('One');
  await rename('Two');
  network.faults.push(lostReply);
  await queue.flush();
  await renameElsewhere();
  expect(await queue.flush()).toMatchObject({
    applied: [{ payload: { replayed: true } }],
    rejected: [{ code: 'VERSION_CONFLICT', edit: { input: { name: 'Two' } } }],
  });
  expect(await now()).toMatchObject({ name: 'Theirs' });
});

test.each([1, 2, 3])(
  'when write %i to the storage fails and the app dies, each edit still applies once',
  async (fatal) => {
    await rename('One');
    await award();
    await rename('Two');
    let writes = 0;
    const setItem = (key, value) =>
      ++writes === fatal ? Promise.reject(new Error('Disk full')) : storage.setItem(key, value);
    await expect((await open({ storage: { ...storage, setItem } })).flush()).rejects.toThrow('Disk full');

    expect(codesOf(await (await open()).flush())).toEqual([]);
    expect(await now()).toMatchObject({ name: 'Two', version: mirela.version + 3 });
  },
);

test.each(['UNAVAILABLE', 'RATE_LIMITED', 'UNAUTHENTICATED'])('%s leaves the edit pending', async (code) => {
  const edit = await rename('One');
  network.faults.push(refusal(code));
  expect(await queue.flush()).toMatchObject({ rejected: [], stoppedBy: { code } });
  expect(queue.pending).toEqual([edit]);
});

test('left to itself it sends, keeps trying, and loses nothing that is added meanwhile', async () => {
  const applied = [];
  queue = await open({ manual: false, onFlush: (report) => applied.push(...report.applied) });
  network.faults.push(offline, lostReply);
  await Promise.all([award(), award(), queue.flush(), award()]);
  await until(() => applied.length === 3);
  await queue.close();
  expect((await now()).bamf.plusPoints).toBe(mirela.bamf.plusPoints + 6);
});

test('users who share a storage each send only their own edits, with whichever token they have', async () => {
  const pat = await table.join();
  const openAs = (user) => OfflineQueue.open(user, { storage, manual: true });
  const roll = { campaignId: table.campaignId, notation: 'd6' };
  await queue.add('rollDice', roll);
  expect((await (await openAs(pat)).flush()).applied).toEqual([]);
  await (await openAs(pat)).add('rollDice', roll);

  for (const user of [table.gm, pat]) {
    const { token } = await user.createToken({ deviceName: 'Signed in again' });
    const { applied } = await (await openAs(user.withToken(token))).flush();
    expect(applied).toMatchObject([{ payload: { entry: { author: { name: (await user.viewer()).name } } } }]);
  }
});

test('an unknown mutation, and storage that holds something else, are refused', async () => {
  await expect(queue.add('viewer', {})).rejects.toThrow('There is no mutation named "viewer".');
  storage.setItem('bamf-queue', 'a shopping list');
  await expect(open()).rejects.toThrow(/"bamf-queue" is not a queue/);
  expect(storage.getItem('bamf-queue')).toBe('a shopping list');
});
