import { type Role, told } from '../../kernel/rules/events';
import { aboutMember, declareTellers } from '../../kernel/rules/tell';
import { spoken } from '../../kernel/rules/text/wording';

type MemberEvent =
  | { type: 'MEMBER_JOINED' | 'MEMBER_ROLE_CHANGED'; member: string; role: Role }
  | { type: 'MEMBER_LEFT' | 'MEMBER_REMOVED'; member: string }
  | { type: 'INVITE_CREATED' | 'INVITE_REVOKED'; role: Role };

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    members: MemberEvent;
  }
}

declareTellers<MemberEvent>({
  MEMBER_JOINED: ({ member, role }, to) =>
    told(`${to.memberName(member)} joins as a ${spoken(role)}.`, { ...aboutMember(member, to), role }),
  MEMBER_ROLE_CHANGED: ({ member, role }, to) =>
    told(`${to.memberName(member)} is now a ${spoken(role)}.`, { ...aboutMember(member, to), role }),
  MEMBER_LEFT: ({ member }, to) => told(`${to.memberName(member)} leaves the campaign.`, aboutMember(member, to)),
  MEMBER_REMOVED: ({ member }, to) =>
    told(`${to.author} removes ${to.memberName(member)} from the campaign.`, aboutMember(member, to)),
  INVITE_CREATED: ({ role }, { author }) => told(`${author} invites a ${spoken(role)}.`, { kind: 'Member', role }),
  INVITE_REVOKED: ({ role }, { author }) =>
    told(`${author} withdraws an invite for a ${spoken(role)}.`, { kind: 'Member', role }),
});
