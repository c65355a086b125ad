import { ID, Resolver, Root } from 'type-graphql';
import { Field, Maybe, MaybeAddedField, OnRequest, Output } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { Member, memberOf, Role } from '../../kernel/graphql/types/member';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { isGameMasterInPerson } from '../../kernel/reading/people';
import { InviteRow, openInvites } from './tables';

@Output('An offer of a seat. Its code works once.')
export class Invite {
  constructor(
    private readonly view: CampaignView,
    private readonly row: Pick<InviteRow, 'id' | 'role' | 'expiresAt' | 'memberId'>,
  ) {}

  @Field(ID, 'Names it for `revokeInvite`; it is not the code.') readonly id = this.view.globalId(
    'invite',
    this.row.id,
  );
  @Field(Role, 'What its taker becomes.') readonly role = this.row.role;
  @Field(Date, 'When its code stops working.') readonly expiresAt = this.row.expiresAt;

  @Maybe(Member, 'The seat that its taker gets; null for a new one.')
  @OnRequest()
  member(): Promise<Member | null> {
    return memberOf(this.view, this.row.memberId);
  }
}

@Resolver(() => Campaign)
export class InviteFields {
  @MaybeAddedField([Invite], 'Those that can still be used; null for all but game masters.')
  @OnRequest()
  async invites(@Root() { view }: Campaign): Promise<Invite[] | null> {
    if (!isGameMasterInPerson(view)) return null;
    const rows = await view.reader.db.manager.find(InviteRow, {
      where: openInvites(view.id),
      order: { createdAt: 'ASC' },
    });
    return rows.map((row) => new Invite(view, row));
  }
}
