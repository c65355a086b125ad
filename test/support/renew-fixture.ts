// `npm run fixture` plays a few small campaigns, and keeps their backup and exports in test/fixtures under this
// version's number.
import { writeFile } from 'node:fs/promises';
import { version } from '../../package.json';
import { systemsOf } from '../../api/kernel/modules';
import { MODULES } from '../../api/server/modules';
import { signedInApp } from './apps';
import { addedPasskey } from './authenticator';
import { backupOf, exportOf } from './backups';
import { downloaded } from './exported-file';
import { playGame } from './fixture-games';
import { ALLOW_LOOPBACK, newHook } from './hooked';
import { downloadedPack } from './packs';
import { newSecretWorld } from './secret-world';
import { bamf, newEmbeddedStore, startServer } from './server';
import { anonymous } from './table';

/** A campaign with every kind of secret, and all that is stored beside campaigns. */
async function play() {
  const { gm, owner, awardingBot, campaignId, characterId, lurker, note, encounter } = await newSecretWorld();
  const hook = await newHook(gm, { campaignId });
  const award = { characterIds: [characterId], amount: 5, reason: 'Wit', idempotencyKey: 'the award' };
  await awardingBot.awardPlusPoints(award);
  await hook.logged('DELIVERED');
  // Paused, so that no restored copy posts anything.
  await gm.updateWebhook({ webhookId: hook.webhookId, active: false });
  hook.close();
  await gm.pushPublicKey();

  const mistake = await gm.awardPlusPoints({ characterIds: [characterId], amount: 50, reason: 'A slip' });
  const undo = await gm.undoEntry({ entryId: mistake.entry.id });
  await gm.createInvite({ campaignId, role: 'PLAYER' });
  const { integration, token } = await gm.registerIntegration({ name: 'Scribe' });
  await gm.installIntegration({ campaignId, integrationId: integration.id, scopes: ['PLAY_FOR_MEMBERS'] });
  const linkCode = (externalId) =>
    anonymous().withToken(token).createLinkCode({ campaignId, provider: 'chat', externalId });
  await owner.redeemLinkCode({ code: (await linkCode('olive')).code });
  await linkCode('pat');
  await owner.createSignInCode({});
  await signedInApp(owner);
  await addedPasskey(owner);
  const { codes } = await owner.createRecoveryCodes({});
  await gm.openPlaySession({ campaignId, name: 'The second night' });
  const { entry } = await owner.rollDice({ campaignId, notation: '3d6' });
  return {
    tokens: { gm: gm.token, owner: owner.token, bot: awardingBot.token, scribe: token },
    recoveryCode: codes[0],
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

async function keptGame({ key: system }) {
  const game = await playGame(system);
  const gm = anonymous().withToken(game.token);
  await writeFile(exportOf(version, system, 'campaign'), await downloaded(gm, game.campaignId));
  await writeFile(exportOf(version, system, 'character'), await downloaded(gm, game.characterId));
  await writeFile(exportOf(version, system, 'pack'), await downloadedPack({ gm, campaignId: game.campaignId }));
  return game;
}

async function renew() {
  const file = backupOf(version);
  const store = await newEmbeddedStore();
  const server = await startServer({ ...store.env, ...ALLOW_LOOPBACK });
  try {
    process.env.BAMF_TEST_URL = server.url;
    const facts = { ...(await play()), games: await Promise.all(systemsOf(MODULES).map(keptGame)) };
    const { status, stdout, stderr } = await bamf(['backup', file], store.env);
    if (status !== 0) throw new Error(stderr);
    await writeFile(file.replace(/l$/, ''), `${JSON.stringify(facts, null, 2)}\n`);
    process.stdout.write(stdout);
  } finally {
    await server.stop();
    await store.remove();
  }
}

void renew();
