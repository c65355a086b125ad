import { Ctx, Int, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs } from '../../kernel/graphql/declare/input';
import { AddedField, Field, Maybe, OnRequest, Output, QueryField } from '../../kernel/graphql/declare/output';
import { PageArgs, pageOf } from '../../kernel/graphql/declare/paging';
import { Token, User, UserConnection } from '../../kernel/graphql/types/user';
import { Viewer } from '../../kernel/graphql/types/viewer';
import type { Page } from '../../kernel/reading/paging/pages';
import { ownRecoveryCodes, ownTokens, pageOfUsers } from './reading';
import type { RecoveryCodeRow } from './tables';

@Output('What is left of a user’s recovery codes. The codes themselves cannot be read again.')
class RecoveryStatus {
  constructor(private readonly unused: RecoveryCodeRow[]) {}

  @Field(Int, 'How many are unused.') readonly remaining = this.unused.length;
  @Maybe(Date, 'When they were made; null if there are none.') readonly createdAt = this.unused[0]?.createdAt;
}

@Resolver(() => Viewer)
export class AccountQueries {
  @QueryField(UserConnection, 'Every user of the server, oldest first. For the operator.')
  users(@CheckedArgs(PageArgs) args: PageArgs, @Ctx() { reader }: RequestContext): Promise<Page<User>> {
    return pageOf(User, pageOfUsers(reader, args));
  }

  @AddedField([Token], 'The caller’s tokens, oldest first. A limited token gets only itself.')
  @OnRequest()
  async tokens(@Root() viewer: Viewer): Promise<Token[]> {
    return (await ownTokens(viewer.withinLimits('tokens'))).map((row) => new Token(row, viewer.bearer.tokenId));
  }

  @QueryField(RecoveryStatus, 'Whether the caller could replace a lost device. For users.')
  async recoveryStatus(@Ctx() { reader }: RequestContext): Promise<RecoveryStatus> {
    return new RecoveryStatus(await ownRecoveryCodes(reader));
  }
}
