import { Ajv } from 'ajv';
import { verifyRolls } from 'bamf-sdk';
import campaignSchema from '../../../schema/campaign-export.schema.json';
import { downloaded, sealed } from '../../support/exported-file';
import { newSecretWorld } from '../../support/secret-world';
import { anonymous, newTable, newUser } from '../../support/table';

const withoutIdsOf = (campaignId, value) => JSON.stringify(value).replaceAll(campaignId.replace('campaign_', ''), '');

describe('a campaign with every kind of secret', () => {
  let world, file, heir, campaignId;

  beforeAll(async () => {
    world = await newSecretWorld();
    await world.gm.createNote({ campaignId: world.campaignId, name: '龍 🐉 "ß"', text: '\ufeffa\u2028b\r\n\\u0000' });
    await world.gm.rollDice({ campaignId: world.campaignId, notation: '3d6' });
    file = await downloaded(world.gm, world.campaignId);
    heir = await newUser('Gwen');
    ({ campaignId } = await heir.uploadCampaign({ file: (await world.gm.download({ id: world.campaignId })).body }));
  });

  test('exports to the same bytes again, by either route', async () => {
    expect(await downloaded(heir, campaignId)).toBe(file);
    expect(await heir.exportCampaign({ id: campaignId })).toBe(file);
  });

  test.each(['journal', 'encounters', 'notes'])('has the same %s after the import', async (list) => {
    const read = async (client, id) => withoutIdsOf(id, (await client[list]({ campaignId: id, first: 100 })).nodes);
    expect(await read(heir, campaignId)).toBe(await read(world.gm, world.campaignId));
  });

  test('fits the published schema, and the checksum as the manual gives it', () => {
    const validate = new Ajv({ strict: false, validateFormats: false }).compile(campaignSchema);
    const parsed = JSON.parse(file);
    expect(validate(parsed)).toBe(true);
    expect(validate({ ...parsed, sequence: 'last' })).toBe(false);
    expect(JSON.parse(sealed(parsed)).checksum).toBe(parsed.checksum);
  });

  test('leaves out users, tokens and the live seeds, and rolls on from fresh ones', async () => {
    const { gm, owner } = world;
    await gm.closePlaySession({ campaignId: world.campaignId });
    const [first, live] = (await gm.playSessions({ campaignId: world.campaignId })).nodes;
    expect(file).toContain(first.secretDice.seed);
    const accounts = [gm, owner].flatMap(({ token, userId }) => [token, userId.replace('user_', '')]);
    for (const secret of [live.openDice.seed, live.secretDice.seed, ...accounts]) expect(file).not.toContain(secret);

    const copy = (await heir.importCampaign({ document: file })).campaign.id;
    expect((await heir.playSessions({ campaignId: copy })).nodes).toMatchObject([
      { number: 1, openDice: first.openDice },
      { number: 2, closedAt: expect.any(String), openDice: { commitment: live.openDice.commitment, seed: null } },
      { number: 3, closedAt: null, openDice: { rolls: 0 } },
    ]);
    const before = await verifyRolls(heir, { campaignId: copy });
    await heir.rollDice({ campaignId: copy, notation: 'd6' });
    await heir.closePlaySession({ campaignId: copy });
    expect(await verifyRolls(heir, { campaignId: copy })).toEqual({
      ...before,
      verified: before.verified + 1,
      sealed: 1,
    });
  });

  test('is exported to game masters alone', async () => {
    const id = world.campaignId;
    for (const who of ['owner', 'spectator', 'readingBot', 'operator']) {
      await expect(world[who].download({ id })).toBeRefused('FORBIDDEN');
      await expect(world[who].exportCampaign({ id })).toBeRefused(who === 'operator' ? 'NOT_FOUND' : 'FORBIDDEN');
    }
    await expect(heir.download({ id })).toBeRefused('NOT_FOUND');
    await expect(world.anonymous.download({ id })).toBeRefused('UNAUTHENTICATED');
    await expect(world.anonymous.uploadCampaign({ file })).toBeRefused('UNAUTHENTICATED');
    await expect(world.readingBot.uploadCampaign({ file })).toBeRefused('FORBIDDEN');
  });

  test('can be rewound past its import', async () => {
    const copy = (await heir.uploadCampaign({ file })).campaignId;
    await heir.rewindCampaign({ campaignId: copy, toSequence: 1 });
    expect((await heir.characters({ campaignId: copy })).nodes).toEqual([]);
  });

  test('gives a vacant seat to the taker of an invite, with its character and no secret', async () => {
    const copy = (await heir.uploadCampaign({ file })).campaignId;
    const members = await heir.members({ campaignId: copy });
    const seat = (name) => members.find((member) => member.name === name);
    expect(members.filter(({ user }) => user !== null)).toMatchObject([{ user: { id: heir.userId } }]);
    const invite = (name) => heir.createInvite({ campaignId: copy, role: 'PLAYER', memberId: seat(name).id });
    await expect(invite('Gwen')).toBeRefused('RULE_VIOLATION', 'memberId', /not vacant/);
    await expect(invite('Bot')).toBeRefused('RULE_VIOLATION', 'memberId', /integration/);

    const [first, second] = [await invite('Olive'), await invite('Olive')];
    const player = anonymous().withToken((await anonymous().acceptInvite({ code: first.code, name: 'Olivia' })).token);
    expect(await player.viewerMember({ campaignId: copy })).toMatchObject({ id: seat('Olive').id, name: 'Olivia' });
    const [mirela] = (await player.characters({ campaignId: copy })).nodes;
    await player.renameCharacter({ characterId: mirela.id, name: 'Mine' });
    expect(JSON.stringify(await player.journal({ campaignId: copy, first: 100 }))).not.toMatch(/xyzzy|clairvoyance/i);
    await expect(anonymous().acceptInvite({ code: second.code, name: 'Late' })).toBeRefused(
      'NOT_FOUND',
      'code',
      /taken/,
    );
  });

  test('is imported once for one idempotency key', async () => {
    const first = await heir.uploadCampaign({ file, idempotencyKey: 'ключ' });
    expect(await heir.uploadCampaign({ file: new Blob([file]), idempotencyKey: 'ключ' })).toEqual({
      ...first,
      replayed: true,
    });
    const other = sealed({ ...JSON.parse(file), createdAt: '2020-01-01T00:00:00.000Z' });
    await expect(heir.uploadCampaign({ file: other, idempotencyKey: 'ключ' })).toBeRefused('IDEMPOTENCY_KEY_REUSED');
  });
});

test('a large campaign goes through the routes, whole even while play goes on', async () => {
  const { gm, campaignId, character } = await newTable();
  for (let count = 0; count < 20; count++) await gm.createNote({ campaignId, name: 'Lore', text: 'x'.repeat(20_000) });
  const characterIds = [(await character()).id];
  const award = () => gm.awardPlusPoints({ characterIds, amount: 1, reason: 'Wit' });
  for (let count = 0; count < 200; count++) await award();
  await expect(gm.exportCampaign({ id: campaignId })).toBeRefused('LIMIT_EXCEEDED', 'id', /GET \/export\//);

  let exporting = true;
  const playing = (async () => {
    while (exporting) await gm.undoEntry({ entryId: (await award()).entry.id });
  })();
  const files = [];
  for (let count = 0; count < 3; count++) files.push(await downloaded(gm, campaignId));
  exporting = false;
  await playing;

  await expect(gm.importCampaign({ document: files[0].slice(0, 750_001) })).toBeRefused(
    'LIMIT_EXCEEDED',
    'document',
    /POST \/import\//,
  );
  for (const file of files) expect(await downloaded(gm, (await gm.uploadCampaign({ file })).campaignId)).toBe(file);
});

test('an upload that stalls holds up nobody', async () => {
  const { gm, campaignId } = await newTable();
  const bytes = Buffer.from(await downloaded(gm, campaignId));
  const { readable, writable } = new TransformStream();
  const sender = writable.getWriter();
  const uploading = gm.uploadCampaign({ file: readable });
  await sender.write(bytes.subarray(0, -10));
  await gm.rollDice({ campaignId, notation: 'd6' });
  await gm.createCampaign({ name: 'Meanwhile', system: 'BAMF' });
  await sender.write(bytes.subarray(-10));
  await sender.close();
  expect(await uploading).toMatchObject({ replayed: false });
});
