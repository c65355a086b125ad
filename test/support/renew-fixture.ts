// `npm run fixture` plays a small campaign, and keeps its backup in test/fixtures under this version's number.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { version } from '../../package.json';
import { newSecretWorld } from './secret-world';
import { bamf, newEmbeddedStore, ROOT, startServer } from './server';

async function play() {
  const { gm, owner, awardingBot, campaignId, characterId, lurker, note, encounter } = await newSecretWorld();
  const award = { characterIds: [characterId], amount: 5, reason: 'Wit', idempotencyKey: 'the award' };
  await awardingBot.awardPlusPoints(award);
  const mistake = await gm.awardPlusPoints({ characterIds: [characterId], amount: 50, reason: 'A slip' });
  const undo = await gm.undoEntry({ entryId: mistake.entry.id });
  await gm.createInvite({ campaignId, role: 'PLAYER' });
  await gm.openPlaySession({ campaignId, name: 'The second night' });
  const { entry } = await owner.rollDice({ campaignId, notation: '3d6' });
  return {
    tokens: { gm: gm.token, owner: owner.token, bot: awardingBot.token },
    campaignId,
    characterId,
    hiddenCharacterId: lurker.id,
    noteId: note.id,
    encounterId: encounter.id,
    undoId: undo.entry.id,
    award,
    sequence: entry.sequence,
  };
}

async function renew() {
  const stem = join(ROOT, 'test/fixtures', `backup-${version}`);
  const store = await newEmbeddedStore();
  const server = await startServer(store.env);
  try {
    process.env.BAMF_TEST_URL = server.url;
    const facts = await play();
    const { status, stdout, stderr } = await bamf(['backup', `${stem}.jsonl`], store.env);
    if (status !== 0) throw new Error(stderr);
    await writeFile(`${stem}.json`, `${JSON.stringify(facts, null, 2)}\n`);
    process.stdout.write(stdout);
  } finally {
    await server.stop();
    await store.remove();
  }
}

void renew();
