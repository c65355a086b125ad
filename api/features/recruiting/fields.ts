import { Ctx, Int, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs } from '../../kernel/graphql/declare/input';
import { AddedField, IdArg, MaybeAddedField, MaybeQueryField, OnRequest } from '../../kernel/graphql/declare/output';
import { oneOf, PageArgs, pageOf } from '../../kernel/graphql/declare/paging';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { decodeId } from '../../kernel/identity/ids';
import type { Page } from '../../kernel/reading/paging/pages';
import { countPendingApplications, findRecruitment, pageOfApplications, pageOfRecruitments } from './reading';
import { Application, ApplicationConnection, Recruitment, RecruitmentConnection } from './types';

@Resolver(() => Campaign)
export class RecruitingFields {
  @MaybeQueryField(Recruitment, 'An announcement, or null. Needs no token.')
  recruitment(@IdArg('id', 'Its id.') given: string, @Ctx() { reader }: RequestContext): Promise<Recruitment | null> {
    const address = decodeId('recruitment', given);
    return oneOf(Recruitment, address && findRecruitment(reader, address.owner, address.local));
  }

  @AddedField(RecruitmentConnection, 'Its announcements for players, oldest first.')
  recruitments(@Root() { view }: Campaign, @CheckedArgs(PageArgs) args: PageArgs): Promise<Page<Recruitment>> {
    return pageOf(Recruitment, pageOfRecruitments(view, args));
  }

  @MaybeAddedField(ApplicationConnection, 'The applications to all its recruitments, oldest first. For game masters.')
  applications(@Root() { view }: Campaign, @CheckedArgs(PageArgs) args: PageArgs): Promise<Page<Application> | null> {
    return pageOf(Application, pageOfApplications(view, args));
  }

  @AddedField(Int, 'How many applications wait for a game master; 0 for anyone else.')
  @OnRequest()
  pendingApplicationCount(@Root() { view }: Campaign): Promise<number> {
    return countPendingApplications(view);
  }
}
