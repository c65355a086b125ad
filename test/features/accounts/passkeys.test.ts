import { addedPasskey, Authenticator } from '../../support/authenticator';
import { limited } from '../../support/limited-tokens';
import { anonymous, newUser, operator } from '../../support/table';

const signIn = (response, more = {}) => anonymous().signInWithPasskey({ response, ...more });
const refusedAs = (code) => ({ code });

let user, passkey;
beforeEach(async () => {
  user = await newUser('Rae');
  passkey = await addedPasskey(user);
});

test('a passkey signs its user in, until it is removed', async () => {
  const { token } = await signIn(await passkey.prove(), { deviceName: 'Tablet' });
  const tablet = anonymous().withToken(token);
  expect(await tablet.passkeys()).toMatchObject([
    { id: passkey.passkeyId, name: 'Phone', lastUsedAt: expect.any(String) },
  ]);
  await tablet.removePasskey({ passkeyId: passkey.passkeyId });
  await expect(signIn(await passkey.prove())).rejects.toMatchObject(refusedAs('NOT_FOUND'));
});

test('an answer works once, but its request can be retried', async () => {
  const response = await passkey.prove();
  const first = await signIn(response, { idempotencyKey: 'one' });
  expect((await signIn(response, { idempotencyKey: 'one' })).tokenId).toBe(first.tokenId);
  await expect(signIn(response)).rejects.toThrow('has been used');
  await expect(signIn(` ${response}`)).rejects.toThrow('has been used');
});

test.each([
  ['another site', () => passkey.prove({ origin: 'https://other.example' }), 'origin'],
  ['a challenge of its own', () => passkey.prove({ challenge: 'A'.repeat(72) }), 'no challenge'],
  [
    'a challenge for adding one',
    async () => passkey.prove({ challenge: JSON.parse(await user.passkeyCreationOptions()).challenge }),
    'no challenge',
  ],
  ['another key', () => Object.assign(new Authenticator(), { id: passkey.id }).prove(), 'signature'],
  ['no check of who holds it', () => Object.assign(passkey, { verifies: false }).prove(), 'verif'],
  ['no JSON', () => '{', 'not the JSON'],
  ['null', () => 'null', 'not the JSON'],
])('an answer with %s is refused', async (_, answer, words) => {
  await expect(signIn(await answer())).rejects.toThrow(words);
});

test('nobody adds a passkey with another’s challenge or credential, or with a limited token', async () => {
  const other = await newUser('Sam');
  const add = (client, response) => client.addPasskey({ name: 'Mine', response });
  await expect(add(user, await new Authenticator().create(other))).rejects.toThrow('no challenge');
  await expect(add(other, await passkey.create(other))).rejects.toThrow('added already');
  const app = await limited(user, { scopes: ['READ', 'PLAY', 'RUN_TABLE'] });
  await expect(app.passkeyCreationOptions()).rejects.toMatchObject(refusedAs('FORBIDDEN'));
  await expect(app.passkeys()).rejects.toMatchObject(refusedAs('FORBIDDEN'));
  await expect(add(app, await new Authenticator().create(user))).rejects.toMatchObject(refusedAs('FORBIDDEN'));
});

test('revoking a stolen token ends the passkey that it added, and the devices that this signed in', async () => {
  const stolen = await user.createToken({ deviceName: 'Laptop' });
  const planted = await addedPasskey(user.withToken(stolen.token));
  await signIn(await planted.prove());
  expect((await user.revokeToken({ tokenId: stolen.tokenId })).alsoEnded).toEqual(['1 passkey', '1 token']);
  expect(await user.passkeys()).toMatchObject([{ id: passkey.passkeyId }]);
});

test('a passkey outlives signing out, but not the operator’s revoking of everything', async () => {
  await user.revokeToken({ tokenId: (await user.tokens())[0].id });
  expect((await signIn(await passkey.prove())).user.name).toBe('Rae');
  await operator().reissueUserToken({ userId: user.userId, revokeOthers: true });
  await expect(signIn(await passkey.prove())).rejects.toMatchObject(refusedAs('NOT_FOUND'));
});

test('a suspended user is not signed in', async () => {
  await operator().suspendUser({ userId: user.userId });
  await expect(signIn(await passkey.prove())).rejects.toMatchObject(refusedAs('FORBIDDEN'));
});
