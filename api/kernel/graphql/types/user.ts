import { ID } from 'type-graphql';
import { encodeId } from '../../identity/ids';
import type { TokenRow, TokenScope as StoredScope, UserStanding } from '../../store/tables/accounts';
import { connectionOf, enumOf, Field, Maybe, Output } from '../declare/output';

const FOR_THE_OPERATOR = 'Null for all but the operator.';

@Output('A person with an account on this server.')
export class User {
  constructor(private readonly user: { id: string; name: string } & Partial<UserStanding>) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = encodeId('user', this.user.id);
  @Field(String, 'What they call themselves.') readonly name = this.user.name;

  @Maybe(Boolean, `Whether their tokens are refused. ${FOR_THE_OPERATOR}`) readonly suspended = this.user.suspended;
  @Maybe(Boolean, `Whether they may create campaigns where that takes approval. ${FOR_THE_OPERATOR}`)
  readonly approved = this.user.mayCreateCampaigns;
  @Maybe(Boolean, `Whether they have only applied to a recruitment, and not been let in. ${FOR_THE_OPERATOR}`)
  readonly applicant = this.user.kind && this.user.kind === 'APPLICANT';
}

export const UserConnection = connectionOf('User', User);

export const TokenScope = enumOf<StoredScope>('TokenScope', 'What a limited token may do.', {
  READ: 'Read what its user reads, a game master’s secrets too.',
  PLAY: 'Read and play as its user, but with no more than a player’s sight and powers.',
  RUN_TABLE: 'Read and play as its user, also as a game master. It cannot give anyone access.',
});

@Output('A credential. Its secret was shown once, and only a hash of it is stored.')
export class Token {
  constructor(
    private readonly row: TokenRow,
    private readonly callersToken = '',
  ) {}

  @Field(ID, 'Names it for `revokeToken`; no use for signing in.') readonly id = encodeId('token', this.row.id);
  @Maybe(String, 'Where it is used.') readonly deviceName = this.row.deviceName;
  @Field(Date, 'When it was made.') readonly createdAt = this.row.createdAt;
  @Maybe(Date, 'To the minute; null if never.') readonly lastUsedAt = this.row.lastUsedAt;
  @Field(Boolean, 'Whether this request was made with it.') readonly current = this.row.id === this.callersToken;
  @Maybe([TokenScope], 'Null for a token that is not limited.') readonly scopes = this.row.scopes;
  @Maybe([ID], 'The only campaigns that it reaches; null for all of its holder’s.') readonly campaignIds =
    this.row.campaignIds?.map((id) => encodeId('campaign', id));
  @Maybe(Date, 'When it stops working; null for never.') readonly expiresAt = this.row.expiresAt;
}
