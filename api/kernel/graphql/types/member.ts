import { ID } from 'type-graphql';
import { notFound } from '../../identity/ids';
import type { CampaignView } from '../../reading/campaign-view';
import type * as events from '../../rules/events';
import type * as rows from '../../store/tables/campaigns';
import { Node } from '../declare/node';
import { enumOf, Field, Maybe, openEnum, Output } from '../declare/output';
import { User } from './user';

export const Role = enumOf<events.Role>('Role', 'What a member may do and see.', {
  GAME_MASTER: 'Runs the campaign, and sees everything in it.',
  PLAYER: 'Plays their own characters.',
  SPECTATOR: 'Reads what the whole table knows.',
});

export const Scope = openEnum<rows.Scope>(
  'Scope',
  'What an integration may do. Every scope includes READ. Expect new values.',
  {
    READ: 'Read what a spectator may.',
    PLAY_FOR_MEMBERS:
      'Read and play as a member who has linked an external id, but with no more than a player’s powers.',
    RUN_TABLE:
      'See and do all that a game master does, except what cannot be undone: members, invites, integrations and seeds.',
  },
);

@Output('A seat in one campaign, taken by a user or an integration.', { implements: Node })
export class Member {
  constructor(
    readonly view: CampaignView,
    readonly row: rows.MemberRow,
  ) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.view.globalId('member', this.row.id);
  @Field(String, 'The name of the user or the integration.') readonly name = this.row.name;
  @Field(Role, 'An integration is a spectator with scopes.') readonly role = this.row.role;
  @Field(Boolean, 'True of one game master, whom no other can demote or remove.') readonly ownsCampaign =
    this.row.ownsCampaign;
  @Maybe([Scope], 'Null for a person.') readonly scopes = this.row.scopes;
  @Field(Boolean, 'False once the member has left or been removed.') readonly active = this.row.active;
  @Field(Date, 'When they last joined.') readonly joinedAt = this.row.joinedAt;

  @Maybe(User, 'Null for an integration, and for a seat that nobody has.')
  readonly user =
    this.row.scopes === null && this.row.principalId !== null
      ? new User({ id: this.row.principalId, name: this.row.name })
      : null;
}

export async function memberOf(view: CampaignView, id: string | null): Promise<Member | null> {
  const row = id === null ? undefined : await view.member(id);
  return row ? new Member(view, row) : null;
}

export async function requireMember(view: CampaignView, id: string): Promise<Member> {
  return (await memberOf(view, id)) ?? notFound('member', 'memberId');
}
