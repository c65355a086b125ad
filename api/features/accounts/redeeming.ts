import { ID } from 'type-graphql';
import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, line, name } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { secretOf } from '../../kernel/graphql/types/payloads';
import { requireBearerOrApplicant } from '../../kernel/identity/caller';
import { encodeId } from '../../kernel/identity/ids';
import { lockOwner } from '../../kernel/pipeline/account-command';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { PrincipalRow, TokenRow } from '../../kernel/store/tables/accounts';
import { type CodeFormat, RECOVERY_CODE, SIGN_IN_CODE } from './code-formats';
import { addToken, issueToken } from './credentials';
import { unexpired } from './device-codes';
import { makeFirstUser } from './first-user';
import { DEVICE_NAME, SHOWN_ONCE, UserPayload } from './payloads';
import { revokeEveryToken } from './revocation';
import { RecoveryCodeRow, SignInCodeRow } from './tables';

/** Refuses whoever would be refused with a token. */
export async function admitted({ manager }: Db, userId: string): Promise<{ id: string; name: string }> {
  const user = await manager.findOneBy(PrincipalRow, { id: userId });
  const { id, name } = requireBearerOrApplicant(
    user ? Object.assign(user, { tokenId: '' }) : { kind: 'REJECTED', reason: 'The user has been deleted.' },
  );
  return { id, name };
}

@Input('A code, from a device that has no token yet.')
class CodeInput extends KeyedInput {
  @Required(line, 'As typed: case, spaces and dashes do not matter.') code!: string;
  @Optional(name, DEVICE_NAME) deviceName?: string | null;
}

@Input('A recovery code.')
class RecoveryInput extends CodeInput {
  @Optional(
    flag,
    'Whether to revoke every other token of the user, the lost device’s among them, and the access that they made.',
  )
  revokeOthers?: boolean | null;
}

interface Redeemable {
  description: string;
  input: new () => RecoveryInput;
  format: CodeFormat;
  /** What to say of a code that has no holder. */
  unknown: string;
  holderOf(db: Db, hash: string): Promise<string | undefined>;
  /** Returns the token that made the code. */
  spend(db: Db, hash: string): Promise<string | null | undefined>;
  /** Makes the user, for a code that has no holder yet. */
  makeHolder?(db: Db, hash: string): Promise<string | undefined>;
}

@Output('With the user and the device’s token.')
export class SignedInPayload extends UserPayload<{ user: { id: string; name: string }; tokenId: string }> {
  @Field(ID, 'The token’s `id`.') readonly tokenId = encodeId('token', this.outcome.result.tokenId);
  @Field(String, SHOWN_ONCE) readonly token = secretOf(this.outcome);
}

/** The code is the credential, so any token that comes with it, such as a revoked one, is passed over. */
const redeeming = (name: string, kind: Redeemable) =>
  accountCommand({
    name,
    description: kind.description,
    input: kind.input,
    payload: SignedInPayload,
    authorize: (_, { code }) => `code:${kind.format.hash(code)}`,
    async run({ db }, { code, deviceName, revokeOthers }) {
      const hash = kind.format.hash(code);
      const made = (await kind.holderOf(db, hash)) ? undefined : await kind.makeHolder?.(db, hash);
      const holder = async () => made ?? (await kind.holderOf(db, hash)) ?? refuse('NOT_FOUND', 'code', kind.unknown);
      await lockOwner(db, await holder());
      // The code may have been voided during the wait for the lock.
      const user = await admitted(db, await holder());
      const maker = await kind.spend(db, hash);
      if (revokeOthers) {
        // The rest of the set is in the caller's hands.
        await db.manager.update(RecoveryCodeRow, { principalId: user.id }, { madeBy: null });
        await revokeEveryToken(db, user.id);
      }
      return { user, tokenId: await addToken(db, user.id, deviceName, revokeOthers ? null : maker) };
    },
    async issue(db, { user, tokenId }) {
      await admitted(db, user.id);
      return issueToken(db, { tokenId });
    },
  });

export const redeemSignInCode = redeeming('redeemSignInCode', {
  description:
    'Trades a sign-in code for a token. Needs no token, and ignores any that is sent. The code that a server without users prints as it starts also makes its first user.',
  input: CodeInput,
  format: SIGN_IN_CODE,
  unknown: 'This sign-in code is mistyped, used, replaced or expired; check it, or make a new one.',
  async holderOf({ manager }, hash) {
    const code = await manager.findOneBy(SignInCodeRow, { hash, expiresAt: unexpired() });
    return code ? (await manager.findOneBy(TokenRow, { id: code.tokenId }))?.principalId : undefined;
  },
  async spend({ manager }, hash) {
    const code = await manager.findOneBy(SignInCodeRow, { hash });
    await manager.delete(SignInCodeRow, { hash });
    return code?.tokenId;
  },
  makeHolder: makeFirstUser,
});

export const redeemRecoveryCode = redeeming('redeemRecoveryCode', {
  description: 'Trades a recovery code for a token. Needs no token, and ignores any that is sent.',
  input: RecoveryInput,
  format: RECOVERY_CODE,
  unknown: 'This recovery code is mistyped, used or replaced; check it, or try another.',
  holderOf: async ({ manager }, hash) => (await manager.findOneBy(RecoveryCodeRow, { hash }))?.principalId,
  async spend({ manager }, hash) {
    const code = await manager.findOneBy(RecoveryCodeRow, { hash });
    await manager.delete(RecoveryCodeRow, { hash });
    return code?.madeBy;
  },
});
