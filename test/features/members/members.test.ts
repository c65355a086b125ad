import { setTimeout } from 'node:timers/promises';
import { anonymous, newTable, newUser } from '../../support/table';

describe('an invite', () => {
  test('makes a user of someone without a token, and works once', async () => {
    const { gm, campaignId } = await newTable();
    const { code } = await gm.createInvite({ campaignId, role: 'SPECTATOR' });
    await expect(anonymous().acceptInvite({ code })).toBeRefused('BAD_USER_INPUT', 'name');
    expect(await anonymous().acceptInvite({ code, name: 'Sam' })).toMatchObject({
      user: { name: 'Sam' },
      token: expect.any(String),
      campaign: { id: campaignId, viewerRole: 'SPECTATOR' },
    });
    await expect(anonymous().acceptInvite({ code, name: 'Late' })).toBeRefused('NOT_FOUND', 'code', /has been used/);
  });

  test('shows whoever has its code what it offers, or why it is no longer good', async () => {
    const { gm, campaignId } = await newTable({ system: 'CHAOS_EARTH' });
    const invite = (more = {}) => gm.createInvite({ campaignId, role: 'SPECTATOR', ...more });
    const [{ code }, brief, revoked] = [await invite(), await invite({ expiresInSeconds: 1 }), await invite()];
    const offer = { campaignName: 'The Glass Coast', system: 'CHAOS_EARTH', role: 'SPECTATOR', campaignId: null };
    const uma = await newUser('Uma');
    for (const reader of [anonymous(), uma])
      expect(await reader.invitation({ code })).toMatchObject({ ...offer, status: 'OPEN' });

    await uma.acceptInvite({ code });
    expect(await anonymous().invitation({ code })).toMatchObject({ ...offer, status: 'USED' });
    expect(await uma.invitation({ code })).toMatchObject({ status: 'USED', campaignId });
    const { token } = await uma.createToken({ deviceName: 'App', scopes: ['READ'] });
    expect(await uma.withToken(token).invitation({ code })).toMatchObject({ campaignId: null });

    await gm.revokeInvite({ inviteId: revoked.invite.id });
    for (const wrong of [revoked.code, `${code}x`, 'nonsense'])
      expect(await anonymous().invitation({ code: wrong })).toBeNull();
    await setTimeout(1000);
    expect(await anonymous().invitation({ code: brief.code })).toMatchObject({ status: 'EXPIRED' });
  });

  test('seats someone with a token as who they are, and is not taken for none when the token is wrong', async () => {
    const [{ gm, campaignId }, user] = [await newTable(), await newUser('Uma')];
    const { code } = await gm.createInvite({ campaignId, role: 'PLAYER' });
    await expect(user.withToken('bamf_wrong').acceptInvite({ code, name: 'Uma' })).toBeRefused('UNAUTHENTICATED');
    expect(await user.acceptInvite({ code })).toMatchObject({ user: { id: user.userId }, token: null });
  });

  test('can be accepted again after a lost reply, until its token has been used', async () => {
    const { gm, campaignId } = await newTable();
    const { code } = await gm.createInvite({ campaignId, role: 'PLAYER' });
    const fields = 'replayed token user { id } campaign { id }';
    const accept = async () =>
      (await anonymous().request(`mutation { acceptInvite(input: { code: "${code}", name: "Sam" }) { ${fields} } }`))
        .acceptInvite;
    const [lost, again] = [await accept(), await accept()];
    expect(again).toMatchObject({ replayed: true, user: lost.user, campaign: { id: campaignId } });
    await expect(gm.withToken(lost.token).viewer()).toBeRefused('UNAUTHENTICATED');
    expect((await gm.withToken(again.token).viewer()).name).toBe('Sam');
    expect(await gm.members({ campaignId })).toHaveLength(2);
    await expect(accept()).toBeRefused('NOT_FOUND', 'code', /has been used/);
  });

  test('that was accepted with an idempotency key gives its token again only for that key', async () => {
    const { gm, campaignId } = await newTable();
    const { code } = await gm.createInvite({ campaignId, role: 'PLAYER' });
    const accept = (idempotencyKey) => anonymous().acceptInvite({ code, name: 'Sam', idempotencyKey });
    const { user } = await accept('Sam’s own');
    await expect(accept('an onlooker’s')).toBeRefused('NOT_FOUND', 'code', /has been used/);
    expect(await accept('Sam’s own')).toMatchObject({ replayed: true, user });
  });

  test('can be accepted again by the user who took it, and gives nobody a token of theirs', async () => {
    const [{ gm, campaignId }, user] = [await newTable(), await newUser('Uma')];
    const { code } = await gm.createInvite({ campaignId, role: 'PLAYER' });
    await user.acceptInvite({ code });
    await user.createToken({ deviceName: 'Never used' });
    expect(await user.acceptInvite({ code })).toMatchObject({ replayed: true, token: null });
    await expect(anonymous().acceptInvite({ code, name: 'Uma' })).toBeRefused('NOT_FOUND', 'code');
    await expect((await newUser('Uma')).acceptInvite({ code })).toBeRefused('NOT_FOUND', 'code');
  });

  test('brings a player back to her seat, with nothing else of her old account', async () => {
    const table = await newTable();
    const { gm, campaignId } = table;
    const [old, bot] = [await table.join('Pat'), await table.bot('PLAY_FOR_MEMBERS')];
    const { id: characterId } = await table.character('Mirela', { player: old });
    const { campaign: hers } = await old.createCampaign({ name: 'Her own', system: 'BAMF' });
    await old.redeemLinkCode({
      code: (await bot.createLinkCode({ provider: 'chat', externalId: 'pat', campaignId })).code,
    });
    const { code } = await gm.createInvite({ campaignId, role: 'PLAYER', memberId: old.memberId });
    await expect(old.acceptInvite({ code })).toBeRefused('RULE_VIOLATION', 'code', /already/);

    const { token, user, campaign } = await anonymous().acceptInvite({ code, name: 'Pat' });
    const back = gm.withToken(token);
    expect(user.id).not.toBe(old.userId);
    expect((await back.viewerMember({ campaignId: campaign.id })).id).toBe(old.memberId);
    await back.renameCharacter({ characterId, name: 'Mine again' });
    expect((await back.campaigns()).nodes.map(({ id }) => id)).toEqual([campaignId]);
    expect(await back.tokens()).toHaveLength(1);
    expect((await old.campaigns()).nodes.map(({ id }) => id)).toEqual([hers.id]);
    await expect(bot.onBehalfOf('chat', 'pat').rollDice({ campaignId, notation: 'd6' })).toBeRefused('FORBIDDEN');
  });

  test('never gives the owner’s seat, even one that became the owner’s later', async () => {
    const table = await newTable();
    const { gm, campaignId } = table;
    const heir = await table.join('Heir');
    const invite = () => gm.createInvite({ campaignId, role: 'GAME_MASTER', memberId: heir.memberId });
    const { code } = await invite();
    await gm.transferCampaign({ campaignId, userId: heir.userId });
    await expect(invite()).toBeRefused('RULE_VIOLATION', 'memberId', /owns/);
    await expect(anonymous().acceptInvite({ code, name: 'Usurper' })).toBeRefused('NOT_FOUND', 'code', /owner/);
  });

  test('expires', async () => {
    const { gm, campaignId } = await newTable();
    const { code, invite } = await gm.createInvite({ campaignId, role: 'PLAYER', expiresInSeconds: 1 });
    await setTimeout(Date.parse(invite.expiresAt) - Date.now() + 20);
    await expect(anonymous().acceptInvite({ code, name: 'Late' })).toBeRefused('NOT_FOUND', 'code', /expired/);
    expect(await gm.invites({ campaignId })).toEqual([]);
  });

  test('is listed for game masters alone, and can be revoked', async () => {
    const table = await newTable();
    const { gm, campaignId } = table;
    const player = await table.join();
    const { code, invite } = await gm.createInvite({ campaignId, role: 'PLAYER' });
    expect(await gm.invites({ campaignId })).toEqual([invite]);
    expect(await player.invites({ campaignId })).toBeNull();
    await gm.revokeInvite({ inviteId: invite.id });
    await expect(anonymous().acceptInvite({ code, name: 'Late' })).toBeRefused('NOT_FOUND', 'code');
  });

  test('goes with the game master who made it', async () => {
    const table = await newTable();
    const second = await table.join('Second', 'GAME_MASTER');
    const { code } = await second.createInvite({ campaignId: table.campaignId, role: 'GAME_MASTER' });
    await table.gm.removeMember({ memberId: second.memberId });
    await expect(second.acceptInvite({ code })).toBeRefused('NOT_FOUND', 'code');
  });
});

test('a changed role holds from the next request on', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const player = await table.join();
  const { id } = await table.character('Mirela', { player });
  expect((await gm.changeMemberRole({ memberId: player.memberId, role: 'SPECTATOR' })).member.role).toBe('SPECTATOR');
  await expect(player.renameCharacter({ characterId: id, name: 'Mine' })).toBeRefused(
    'FORBIDDEN',
    null,
    /you are a spectator/,
  );
  await gm.changeMemberRole({ memberId: player.memberId, role: 'GAME_MASTER' });
  expect((await player.updateCampaign({ campaignId, name: 'Ours' })).campaign.name).toBe('Ours');
});

test('one who is removed sees nothing more, and gets their characters back with a new invite', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const player = await table.join('Pat');
  const { id } = await table.character('Mirela', { player });

  await gm.removeMember({ memberId: player.memberId });
  expect([
    await player.campaign({ id: campaignId }),
    await player.character({ id }),
    (await player.campaigns()).nodes,
  ]).toEqual([null, null, []]);
  await expect(player.rollDice({ campaignId, notation: 'd6' })).toBeRefused('NOT_FOUND', 'campaignId');
  expect(await gm.members({ campaignId })).toHaveLength(1);
  expect(await gm.members({ campaignId, includeFormer: true })).toMatchObject([
    { active: true },
    { name: 'Pat', active: false },
  ]);

  await player.acceptInvite({ code: (await gm.createInvite({ campaignId, role: 'PLAYER' })).code });
  expect((await player.renameCharacter({ characterId: id, name: 'Mine again' })).character.name).toBe('Mine again');
});

test('a user’s new name shows at every table', async () => {
  const table = await newTable();
  await table.gm.renameViewer({ name: 'Gwendolyn' });
  expect((await table.journal())[0]).toMatchObject({
    author: { name: 'Gwendolyn' },
    events: [{ text: 'Gwendolyn creates the campaign "The Glass Coast".' }],
  });
});
