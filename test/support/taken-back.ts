import { setTimeout as sleep } from 'node:timers/promises';
import { memoryStorage, OfflineQueue, verifyRolls } from 'bamf-sdk';
import { anonymous, newTable } from './table';

const LOST = /future.*sync afresh/;

/**
 * Plays, has `copy` save the database, and plays on. Then `takeBack` puts the copy in its place, and answers with the
 * server's URL. Nothing of the lost future may come again, or be believed.
 */
export async function expectNoLostFuture({ url, copy, takeBack }) {
  const table = await newTable({ url });
  const { campaignId } = table;
  const at = (now) => anonymous(now).withToken(table.gm.token);
  const roll = async (gm, secret = false) =>
    (await gm.rollDice({ campaignId, notation: '20d100', secret }, { maxRetries: 10 })).entry;
  const facesOf = ({ rolls }) => rolls[0].faces;

  const [changed, untouched] = [await table.character('Mirela'), await table.character('Voss')];
  const rename = async (gm, { id, version }, name) =>
    (await gm.renameCharacter({ characterId: id, expectedVersion: version, name })).character;

  await table.gm.openPlaySession({ campaignId, name: 'The Ford' });
  const kept = await roll(table.gm);
  const saved = (await table.gm.livePlaySession({ campaignId })).openDice.commitment;
  const goodCursor = (await table.gm.changes()).cursor;

  let gm = at((await copy()) ?? url);
  const lost = [await roll(gm), await roll(gm, true)];
  await gm.createPost({ campaignId, text: 'Lost.' });
  const lostSheet = await rename(gm, changed, 'Lost');
  // Versions that come from the clock count whole seconds, and a test goes back faster than an operator.
  const nextSecond = sleep(1000);
  const { playSession: revealed } = await gm.closePlaySession({ campaignId });
  const feed = gm.watchFeed({});
  const lostCursors = {
    since: (await gm.changes({ since: goodCursor })).cursor,
    after: (await feed.next()).value.cursor,
    page: (await gm.journal({ campaignId })).pageInfo.endCursor,
    digest: (await gm.digest({ campaignId, format: 'TEXT' })).cursor,
  };
  await feed.return();

  gm = at(await takeBack());
  await nextSecond;
  const live = await gm.livePlaySession({ campaignId }, { maxRetries: 10 });
  const again = [await roll(gm), await roll(gm, true)];
  expect(again.map(({ sequence }) => sequence)).toEqual(lost.map(({ sequence }) => sequence));
  expect(facesOf(again[0])).not.toEqual(facesOf(lost[0]));
  expect(facesOf(again[1])).not.toEqual(facesOf(lost[1]));
  // The session goes on, and what was read before the roll is what it came from.
  expect(live).toMatchObject({ number: 1, part: 2, name: 'The Ford', closedAt: null });
  const commitments = again.map(({ rolls }) => rolls[0].proof.commitment);
  expect(commitments).toEqual([live.openDice.commitment, live.secretDice.commitment]);
  expect(commitments).not.toContain(revealed.openDice.commitment);
  expect(commitments).not.toContain(revealed.secretDice.commitment);

  // New play passes the end of the lost future.
  await gm.closePlaySession({ campaignId });
  for (const text of ['One.', 'Two.']) await gm.createPost({ campaignId, text });
  await gm.createNote({ campaignId, name: 'Later', text: 'On.' });
  const theirs = await rename(gm, changed, 'Theirs');
  const savedCommitments = [saved, live.openDice.commitment];
  expect(await verifyRolls(gm, { campaignId, savedCommitments })).toEqual({ verified: 3, sealed: 0, entered: 0 });

  await expect(gm.changes({ since: lostCursors.since })).toBeRefused('BAD_USER_INPUT', 'since');
  await expect(gm.watchFeed({ after: lostCursors.after }).next()).toBeRefused('BAD_USER_INPUT', 'after');
  await expect(gm.journal({ campaignId, after: lostCursors.page })).toBeRefused('BAD_USER_INPUT', 'after', LOST);
  await expect(gm.digest({ campaignId, format: 'TEXT', after: lostCursors.digest })).toBeRefused(
    'BAD_USER_INPUT',
    'after',
    LOST,
  );

  const queue = await OfflineQueue.open(gm, { storage: memoryStorage(), manual: true });
  const enqueue = ({ id, version }, name) =>
    queue.add('renameCharacter', { characterId: id, expectedVersion: version, name });
  await enqueue(lostSheet, 'Mine');
  await queue.add('awardPlusPoints', { characterIds: [untouched.id], amount: 1, reason: 'Wit' });
  for (const name of ['One', 'Two']) await enqueue(untouched, name);
  expect((await queue.flush()).rejected).toMatchObject([
    { code: 'VERSION_CONFLICT', edit: { input: { name: 'Mine' } } },
  ]);
  expect(await gm.character({ id: changed.id })).toMatchObject({ name: 'Theirs', version: theirs.version });
  expect(await gm.character({ id: untouched.id })).toMatchObject({ name: 'Two' });

  const resume = async ({ sequence, at: afterAt }) => {
    const journal = gm.watchJournal({ campaignId, afterSequence: sequence, afterAt });
    return (await journal.next().finally(() => journal.return())).value;
  };
  await expect(resume(lost[0])).toBeRefused('BAD_USER_INPUT', 'afterSequence', LOST);
  expect(await resume(kept)).toEqual(again[0]);
  const { sequence: latest } = await gm.campaign({ id: campaignId });
  for (const sequence of [lost[0].sequence, latest])
    await expect(resume({ sequence })).toBeRefused(
      'BAD_USER_INPUT',
      'afterSequence',
      /may be from a future that was lost/,
    );
  expect(await resume({ sequence: kept.sequence })).toEqual(again[0]);
  expect(await resume(again[0])).toEqual(again[1]);
  return { gm, campaignId, goodCursor };
}
