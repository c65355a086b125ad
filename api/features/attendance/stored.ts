import { told } from '../../kernel/rules/events';
import { aboutMember, declareTellers } from '../../kernel/rules/tell';

interface AttendanceEvent {
  type: 'MEMBER_ADDRESSES_SET';
  member: string;
}

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    attendance: AttendanceEvent;
  }
}

declareTellers<AttendanceEvent>({
  MEMBER_ADDRESSES_SET: ({ member }, to) =>
    told(`${to.author} sets the e-mail addresses of ${to.memberName(member)}.`, aboutMember(member, to)),
});
