import { told } from '../../kernel/rules/events';
import type { BaseRecord } from '../../kernel/rules/records';
import { brokenDeadline } from '../../kernel/rules/stored/invariants';
import { declareRecordKind } from '../../kernel/rules/stored/record-kinds';
import { aboutRecord, declareTellers } from '../../kernel/rules/tell';

export interface RecruitmentRecord extends BaseRecord {
  kind: 'recruitment';
  name: string;
  text: string;
  seats: number;
  /** The deadline for applications, in the milliseconds of `scene.now`. */
  closesAt: number;
  questions: string[];
  /** The letter to those who were not accepted. Null until it is closed. */
  refusal: string | null;
}

type RecruitmentEvent =
  | { type: 'RECRUITMENT_CHANGED'; recruitment: string; deed: string }
  | { type: 'APPLICATION_RECEIVED'; recruitment: string };

declare module '../../kernel/rules/records' {
  interface FeatureRecords {
    recruitment: RecruitmentRecord;
  }
}

declare module '../../kernel/rules/events' {
  interface FeatureEvents {
    recruiting: RecruitmentEvent;
  }
}

declareRecordKind('recruitment', {
  isKnownTo: () => true,
  brokenInvariants: ({ closesAt }) => brokenDeadline(closesAt),
  synced: false,
});

declareTellers<RecruitmentEvent>({
  RECRUITMENT_CHANGED: ({ recruitment, deed }, to) =>
    told(
      `${to.author} ${deed} the recruitment "${to.nameOf(recruitment)}".`,
      aboutRecord('recruitment', recruitment, deed, to),
    ),
  APPLICATION_RECEIVED: ({ recruitment }, to) =>
    told(`An application arrives for "${to.nameOf(recruitment)}".`, aboutRecord('recruitment', recruitment, null, to)),
});
