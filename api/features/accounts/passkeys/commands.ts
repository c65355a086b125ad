import { ID } from 'type-graphql';
import { accountCommand } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { id, name, prose } from '../../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../../kernel/graphql/declare/output';
import { KeyedInput } from '../../../kernel/graphql/types/inputs';
import { AccountPayload } from '../../../kernel/graphql/types/payloads';
import { requireUser } from '../../../kernel/identity/caller';
import { encodeId, newGlobalId, notFound, requireId } from '../../../kernel/identity/ids';
import { hashSecret } from '../../../kernel/identity/secrets';
import { lockOwner } from '../../../kernel/pipeline/account-command';
import { refuse } from '../../../kernel/rules/refusal';
import { addToken, issueToken } from '../credentials';
import { DEVICE_NAME } from '../payloads';
import { admitted, SignedInPayload } from '../redeeming';
import { makerOf } from '../revocation';
import { PasskeyRow } from '../tables';
import { checkCreation, checkProof, passkeyNamedIn } from './ceremonies';

const MOST_PASSKEYS = 20;

@Output('With a passkey’s id.')
class PasskeyPayload extends AccountPayload<{ id: string }> {
  @Field(ID, 'The passkey’s `id`.') readonly passkeyId = encodeId('passkey', this.outcome.result.id);
}

@Input('A new passkey.')
class NewPasskeyInput extends KeyedInput {
  @Required(name, 'Where it is kept, to tell it from others.') name!: string;
  @Required(prose, 'What the browser made of `passkeyCreationOptions`, as JSON.') response!: string;
}

export const addPasskey = accountCommand({
  name: 'addPasskey',
  description:
    'Keeps a passkey with which the caller can sign in. It lasts until it is removed, or the token that added it is revoked by another. For users.',
  input: NewPasskeyInput,
  payload: PasskeyPayload,
  authorize: (caller) => requireUser(caller).id,
  async run({ db, caller, runtime }, { name, response }) {
    const user = requireUser(caller);
    if ((await db.manager.countBy(PasskeyRow, { principalId: user.id })) >= MOST_PASSKEYS)
      refuse('LIMIT_EXCEEDED', null, `A user has at most ${MOST_PASSKEYS} passkeys; remove one first.`);
    const credential = await checkCreation(runtime, db, user, response);
    await lockOwner(db, `passkey:${credential.credentialId}`);
    if (await db.manager.existsBy(PasskeyRow, { credentialId: credential.credentialId }))
      refuse('BAD_USER_INPUT', 'response', 'This passkey has been added already.');
    const [id, madeBy] = [newGlobalId(), await makerOf(db, caller)];
    await db.manager.insert(PasskeyRow, {
      ...credential,
      id,
      principalId: user.id,
      name,
      createdAt: new Date(),
      madeBy,
    });
    return { id };
  },
});

@Input('A passkey.')
class PasskeyInput extends KeyedInput {
  @Required(id, 'One of `viewer.passkeys`.') passkeyId!: string;
}

export const removePasskey = accountCommand({
  name: 'removePasskey',
  description: 'Forgets one of the caller’s passkeys. The devices that it has signed in keep their tokens. For users.',
  input: PasskeyInput,
  payload: PasskeyPayload,
  authorize: (caller) => requireUser(caller).id,
  async run({ db, caller }, { passkeyId }) {
    const { owner: id } = requireId('passkey', passkeyId, 'passkeyId');
    const { affected } = await db.manager.delete(PasskeyRow, { id, principalId: requireUser(caller).id });
    return affected ? { id } : notFound('passkey', 'passkeyId');
  },
});

@Input('A passkey’s answer, from a device that has no token yet.')
class PasskeyProofInput extends KeyedInput {
  @Required(prose, 'What the browser made of `passkeyRequestOptions`, as JSON.') response!: string;
  @Optional(name, DEVICE_NAME) deviceName?: string | null;
}

export const signInWithPasskey = accountCommand({
  name: 'signInWithPasskey',
  description: 'Trades a passkey’s answer for a token. Needs no token, and ignores any that is sent.',
  input: PasskeyProofInput,
  payload: SignedInPayload,
  authorize: (_, { response }) => `code:${hashSecret(response)}`,
  async run({ db, runtime }, { response, deviceName }) {
    await lockOwner(db, (await passkeyNamedIn(db, response)).principalId);
    // It may have been used or removed during the wait for the lock.
    const passkey = await passkeyNamedIn(db, response);
    await db.manager.update(PasskeyRow, { id: passkey.id }, await checkProof(runtime, db, passkey, response));
    const user = await admitted(db, passkey.principalId);
    return { user, tokenId: await addToken(db, user.id, deviceName, passkey.madeBy) };
  },
  async issue(db, { user, tokenId }) {
    await admitted(db, user.id);
    return issueToken(db, { tokenId });
  },
});
