import { ID, Resolver, Root } from 'type-graphql';
import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Required } from '../../kernel/graphql/declare/input';
import { id } from '../../kernel/graphql/declare/kinds';
import { AddedField, Field, Maybe, OnRequest, Output } from '../../kernel/graphql/declare/output';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload } from '../../kernel/graphql/types/payloads';
import { TokenScope } from '../../kernel/graphql/types/user';
import { Viewer } from '../../kernel/graphql/types/viewer';
import { requireUser } from '../../kernel/identity/caller';
import { encodeId, notFound, requireId } from '../../kernel/identity/ids';
import { retireToken } from '../accounts/revocation';
import { appsOf, type GrantedApp } from './grants';

@Output('An app that a user has let in by OAuth. One that was let in twice, as on two phones, is listed twice.')
class App {
  constructor(private readonly app: GrantedApp) {}

  @Field(ID, 'It stays the same as the app’s tokens are refreshed.') readonly id = encodeId('app', this.app.grant.id);
  @Field(String, 'As the app gave it; nobody has checked it.') readonly name = this.app.name;
  @Field([TokenScope], 'What it may do.') readonly scopes = this.app.grant.scopes;
  @Maybe([ID], 'The only campaigns that it reaches; null for all the user’s.') readonly campaignIds =
    this.app.grant.campaignIds?.map((each) => encodeId('campaign', each));
  @Field(Date, 'When it was let in.') readonly createdAt = this.app.grant.createdAt;
  @Field(Date, 'When it last used or refreshed its token, to the minute.') readonly lastUsedAt =
    this.app.token.lastUsedAt ?? this.app.token.createdAt;
}

@Resolver(() => Viewer)
export class ViewerApps {
  @AddedField([App], 'The apps that the caller has let in, oldest first.')
  @OnRequest()
  async apps(@Root() viewer: Viewer): Promise<App[]> {
    return (await appsOf(viewer.inPrivate('apps').db, viewer.bearer.id)).map((app) => new App(app));
  }
}

@Input('An app.')
class AppInput extends KeyedInput {
  @Required(id, 'One of `viewer.apps`.') appId!: string;
}

@Output('With an app’s id.')
class AppPayload extends AccountPayload<{ grantId: string }> {
  @Field(ID, 'The app’s `id`.') readonly appId = encodeId('app', this.outcome.result.grantId);
}

export const revokeApp = accountCommand({
  name: 'revokeApp',
  description: 'Ends an app’s access, with its refresh token. For users.',
  input: AppInput,
  payload: AppPayload,
  authorize: (caller) => requireUser(caller).id,
  async run({ db, caller }, { appId }) {
    const grantId = requireId('app', appId, 'appId').owner;
    const app = (await appsOf(db, requireUser(caller).id)).find(({ grant }) => grant.id === grantId);
    await retireToken(db, app?.token ?? notFound('app', 'appId'));
    return { grantId };
  },
});
