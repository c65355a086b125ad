import { createPublicKey, verify } from 'node:crypto';
import PostalMime from 'postal-mime';
import { ALLOW_LOOPBACK } from '../../support/hooked';
import { newMailbox } from '../../support/mailbox';
import { newMatchup } from '../../support/matchups';
import { untilTurn } from '../../support/notified';
import { newPushService } from '../../support/push-service';
import { until } from '../../support/receiver';
import { newStore, startServer } from '../../support/server';
import { anonymous, newTable } from '../../support/table';

let store, server, url, mailbox;
const start = async (env = {}) =>
  ({ url } = server = await startServer({ ...store.env, ...ALLOW_LOOPBACK, ...mailbox.env, ...env }));
beforeAll(async () => {
  [store, mailbox] = await Promise.all([newStore(), newMailbox()]);
  await start();
});
afterAll(async () => {
  await server.stop();
  await Promise.all([store.remove(), mailbox.close()]);
});

const rawTo = (address) => mailbox.mails.filter(({ recipients }) => recipients.includes(address));
async function mailsTo(address, count) {
  await until(() => rawTo(address).length >= count);
  return Promise.all(rawTo(address).map(({ raw }) => PostalMime.parse(raw)));
}
const linkIn = ({ text }) => /http\S+/.exec(text)[0];
const headerOf = ({ headers }, name) => headers.find(({ key }) => key === name)?.value;
const press = async (link, body = undefined) => (await fetch(link, { method: 'POST', body })).status;
const statesOf = async (user) => (await user.notifiers()).map(({ state }) => state);

async function confirmed(user, address, choices = {}) {
  await user.createEmailNotifier({ address, ...choices });
  expect(await press(linkIn((await mailsTo(address, 1))[0]))).toBe(200);
}

describe('Web Push', () => {
  test('a turn is encrypted for the browser, and signed with the key that the server publishes', async () => {
    const matchup = await newMatchup('BAMF', 1, 1, { url });
    const service = await newPushService();
    const { notifier } = await matchup.pat.createPushNotifier(service.subscription);
    const encounterId = await untilTurn(matchup);
    const [{ headers, body, message }] = await service.received(1);
    expect(message).toMatchObject({
      topic: 'TURN',
      title: 'Your turn in The Glass Coast',
      body: 'Hero 1 must decide in Ambush.',
      campaignId: matchup.campaignId,
      encounterId,
    });
    expect(body.includes('Hero')).toBe(false);
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '86400', urgency: 'high' });

    const [, signed, claims, signature, k] = /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=(.+)$/.exec(
      headers.authorization,
    );
    expect(k).toBe(await matchup.pat.pushPublicKey());
    const [x, y] = [1, 33].map((at) => Buffer.from(k, 'base64url').toString('base64url', at, at + 32));
    const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    expect(
      verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url')),
    ).toBe(true);
    expect(JSON.parse(atob(claims)).aud).toBe(new URL(service.subscription.endpoint).origin);
    expect((await matchup.pat.createPushNotifier(service.subscription)).notifier.id).toBe(notifier.id);
  });

  test.each([404, 410])('a subscription that answers %i is dropped', async (status) => {
    const { gm, campaignId, join } = await newTable({ url });
    const [pat, service] = [await join(), Object.assign(await newPushService(), { status })];
    await pat.createPushNotifier({ ...service.subscription, topics: ['WHISPER'] });
    await gm.createPost({ campaignId, text: 'Psst', whisperToIds: [pat.memberId] });
    await until(async () => (await pat.notifiers()).length === 0);
    expect(service.pushes).toHaveLength(1);
  });

  test('it ends when its browser signs out', async () => {
    const { gm } = await newTable({ url });
    const { token, tokenId } = await gm.createToken({ deviceName: 'Library' });
    await gm.withToken(token).createPushNotifier((await newPushService()).subscription);
    await gm.withToken(token).revokeToken({ tokenId });
    expect(await gm.notifiers()).toEqual([]);
  });

  test('bad keys, the digest and an address that the operator has not allowed are refused', async () => {
    const { subscription } = await newPushService();
    const [{ gm }, guarded] = [await newTable({ url }), (await newTable()).gm];
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    for (const [user, change, words] of [
      [gm, { keys: { ...subscription.keys, p256dh: offCurve } }, /p256dh must be/],
      [gm, { keys: { ...subscription.keys, auth: 'short' } }, /auth must be/],
      [gm, { topics: ['POST'] }, /e-mail alone/],
      [guarded, {}, /not a public address/],
    ])
      await expect(user.createPushNotifier({ ...subscription, ...change })).rejects.toThrow(words);
  });
});

describe('e-mail', () => {
  test('nothing goes out until the link is confirmed; then a turn comes with the posts that are new to its reader', async () => {
    const matchup = await newMatchup('BAMF', 1, 1, { url });
    const { gm, pat, campaignId } = matchup;
    const address = 'pat@players.example';
    await pat.createEmailNotifier({ address });
    await gm.createPost({ campaignId, text: 'Long ago' });
    const [request] = await mailsTo(address, 1);
    expect(await (await fetch(linkIn(request))).text()).toContain(`games of Pat to ${address}`);
    expect(await press(linkIn(request).slice(0, -1))).toBe(404);
    expect(await statesOf(pat)).toEqual(['UNCONFIRMED']);
    expect(await press(linkIn(request))).toBe(200);

    await gm.createPost({ campaignId, text: 'The butler did it', whisperToIds: [] });
    await gm.createPost({ campaignId, text: 'Bandits! <b>Run</b>' });
    const [, posts] = await mailsTo(address, 2);
    expect(posts).toMatchObject({ subject: 'New posts in The Glass Coast', from: { address: 'bamf@games.example' } });
    expect(posts.text).toContain('> Bandits! <b>Run</b>');
    expect(posts.html).toBeUndefined();
    expect(posts.text).not.toMatch(/Long ago|butler/);

    await pat.createPost({ campaignId, text: 'I draw.' });
    await untilTurn(matchup);
    const [, , turn] = await mailsTo(address, 3);
    expect(turn.subject).toBe('Your turn in The Glass Coast');
    expect(turn.text).toMatch(/^Hero 1 must decide in Ambush\.\n[^]*> I draw\./);
    expect(turn.text).not.toContain('Bandits!');
  });

  test('a name stays text in the subject, and one click unsubscribes', async () => {
    const name = '=?utf-8?q?x=0D=0ABcc:_eve@evil.example?=';
    const { gm, campaignId, join } = await newTable({ url, name });
    const [sam, address] = [await join('Sam'), 'sam@players.example'];
    await confirmed(sam, address);
    await gm.createPost({ campaignId, text: 'One\r\n.\r\nRCPT TO:<eve@evil.example>' });
    const [request, mail] = await mailsTo(address, 2);
    expect(mail.subject.replaceAll('\u200b', '')).toBe(`New posts in ${name}`);
    expect(rawTo('eve@evil.example')).toEqual([]);

    expect(headerOf(mail, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
    const link = /^<(.+)>$/.exec(headerOf(mail, 'list-unsubscribe'))[1];
    expect((await fetch(link)).status).toBe(200);
    expect(await press(linkIn(request).replace('confirm', 'unsubscribe'))).toBe(404);
    expect(await statesOf(sam)).toEqual(['ACTIVE']);
    const form = new FormData();
    form.set('List-Unsubscribe', 'One-Click');
    expect([await press(link, form), await statesOf(sam)]).toEqual([200, []]);
    expect(await press(link, new URLSearchParams('List-Unsubscribe=One-Click'))).toBe(200);
  });

  test('confirmations are limited for each mailbox, whoever asks, and for each user', async () => {
    const { gm, join } = await newTable({ url });
    const ask = (user, address) =>
      user.createEmailNotifier({ address }).then(
        () => 'sent',
        ({ code }) => code,
      );
    for (const address of ['vic@players.example', 'vic@players.example', 'V.ic+1@players.example'])
      expect(await ask(gm, address)).toBe('sent');
    expect(await ask(await join(), 'vic+2@players.example')).toBe('RATE_LIMITED');
    for (let n = 4; n <= 10; n++) expect(await ask(gm, `friend${n}@players.example`)).toBe('sent');
    expect(await ask(gm, 'friend11@players.example')).toBe('RATE_LIMITED');
  });

  test('only one bare address is taken', async () => {
    const { gm } = await newTable({ url });
    for (const address of [
      'a@b.example, c@d.example',
      'A <a@b.example>',
      'a@b.example\r\nBcc: c@d.example',
      'a@[::1]',
      'a',
    ])
      await expect(gm.createEmailNotifier({ address })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  test('a thief’s address cannot be confirmed once the stolen token is revoked', async () => {
    const { gm } = await newTable({ url });
    const { token, tokenId } = await gm.createToken({ deviceName: 'Stolen' });
    await gm.withToken(token).createEmailNotifier({ address: 'thief@players.example' });
    const [request] = await mailsTo('thief@players.example', 1);
    await gm.revokeToken({ tokenId });
    expect([await press(linkIn(request)), await statesOf(gm)]).toEqual([404, ['PAUSED']]);
  });

  test('a mailbox that is gone stops its notifier', async () => {
    const { gm, campaignId, join } = await newTable({ url });
    const kim = await join('Kim');
    await confirmed(kim, 'kim@players.example');
    mailbox.refusal = (address) => (address.startsWith('kim') ? [550, '5.1.1 No such user'] : undefined);
    await gm.createPost({ campaignId, text: 'Anyone?' });
    await until(async () => (await statesOf(kim))[0] === 'GONE');
    expect((await kim.notifiers())[0].lastError).toBe('The mail server answered 550.');
  });
});

test('what could not be delivered before a restart goes out after it, once, and the push key is kept', async () => {
  const matchup = await newMatchup('BAMF', 1, 1, { url });
  const { pat } = matchup;
  const [service, address] = [Object.assign(await newPushService(), { status: 503 }), 'late@players.example'];
  await confirmed(pat, address);
  await pat.createPushNotifier(service.subscription);
  const { token } = await pat.createToken({ deviceName: 'Later' });
  mailbox.refusal = () => [451, '4.3.0 Try later'];
  await untilTurn(matchup);
  await until(async () => (await pat.notifiers()).every(({ lastError }) => lastError));
  const key = await pat.pushPublicKey();
  await server.stop();

  [service.status, service.pushes.length, mailbox.refusal] = [201, 0, () => undefined];
  await start();
  const again = anonymous(url).withToken(token);
  await until(async () => (await again.notifiers()).every(({ lastError }) => !lastError));
  expect((await mailsTo(address, 2)).map(({ subject }) => subject)).toEqual([
    'Confirm your address',
    'Your turn in The Glass Coast',
  ]);
  expect(service.pushes.map(({ message }) => message.topic)).toEqual(['TURN']);
  expect(await again.pushPublicKey()).toBe(key);
});

test('without an SMTP URL the server says that it sends no mail', async () => {
  await server.stop();
  await start({ BAMF_SMTP_URL: '' });
  const { gm } = await newTable({ url });
  expect(await gm.sendsEmail()).toBe(false);
  await expect(gm.createEmailNotifier({ address: 'gwen@players.example' })).rejects.toThrow(/BAMF_SMTP_URL/);
  expect(await gm.notifiers()).toEqual([]);
});
