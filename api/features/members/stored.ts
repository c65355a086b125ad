import type { Role } from '../../kernel/rules/events';
import { declareTellers } from '../../kernel/rules/tell';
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
  MEMBER_JOINED: ({ member, role }, to) => `${to.memberName(member)} joins as a ${spoken(role)}.`,
  MEMBER_ROLE_CHANGED: ({ member, role }, to) => `${to.memberName(member)} is now a ${spoken(role)}.`,
  MEMBER_LEFT: ({ member }, to) => `${to.memberName(member)} leaves the campaign.`,
  MEMBER_REMOVED: ({ member }, to) => `${to.author} removes ${to.memberName(member)} from the campaign.`,
  INVITE_CREATED: ({ role }, { author }) => `${author} invites a ${spoken(role)}.`,
  INVITE_REVOKED: ({ role }, { author }) => `${author} withdraws an invite for a ${spoken(role)}.`,
});
