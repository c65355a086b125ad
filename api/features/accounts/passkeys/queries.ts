import { Ctx, ID, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../../kernel/graphql/context';
import { AddedField, Field, Maybe, OnRequest, Output, QueryField } from '../../../kernel/graphql/declare/output';
import { Viewer } from '../../../kernel/graphql/types/viewer';
import { requireUser } from '../../../kernel/identity/caller';
import { encodeId } from '../../../kernel/identity/ids';
import type { PasskeyRow } from '../tables';
import { creationOptions, passkeysOf, requestOptions } from './ceremonies';

@Output('A way to sign in, kept by a device or a password manager.')
class Passkey {
  constructor(private readonly row: PasskeyRow) {}

  @Field(ID, 'For `removePasskey`.') readonly id = encodeId('passkey', this.row.id);
  @Field(String, 'Where it is kept.') readonly name = this.row.name;
  @Field(Date, 'When it was added.') readonly createdAt = this.row.createdAt;
  @Maybe(Date, 'When it last signed a device in.') readonly lastUsedAt = this.row.lastUsedAt;
}

@Resolver(() => Viewer)
export class PasskeyQueries {
  @AddedField([Passkey], 'The caller’s passkeys, oldest first.')
  @OnRequest()
  async passkeys(@Root() viewer: Viewer): Promise<Passkey[]> {
    return (await passkeysOf(viewer.inPrivate('passkeys').db, viewer.bearer.id)).map((row) => new Passkey(row));
  }

  @QueryField(String, 'WebAuthn’s options for making a passkey, as JSON, good for five minutes. For users.')
  async passkeyCreationOptions(@Ctx() { runtime, caller }: RequestContext): Promise<string> {
    return JSON.stringify(await creationOptions(runtime, requireUser(caller)));
  }

  @QueryField(String, 'WebAuthn’s options for signing in, as JSON, good for five minutes. Needs no token.')
  async passkeyRequestOptions(@Ctx() { runtime }: RequestContext): Promise<string> {
    return JSON.stringify(await requestOptions(runtime));
  }
}
