import { ID, Int } from 'type-graphql';
import { Node } from '../../kernel/graphql/declare/node';
import { connectionOf, enumOf, Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { encodeId } from '../../kernel/identity/ids';
import { ownApplication, seatsLeft, type SeenApplication, type SeenRecruitment, takesApplications } from './reading';
import type { Answer } from './rules';

const ApplicationStatus = enumOf<SeenApplication['status']>('ApplicationStatus', 'Where an application stands.', {
  PENDING: 'The game masters have yet to choose.',
  ACCEPTED: 'The applicant was seated as a player.',
  DECLINED: 'The recruitment ended without them.',
  WITHDRAWN: 'The applicant took it back.',
});

@Output('One answer of an applicant.')
class ApplicationAnswer implements Answer {
  @Field(String, 'As it was asked at the time.') question!: string;
  @Field(String, 'Plain text.') answer!: string;
}

@Output('A request for a seat. Only its applicant and the game masters read it.')
export class Application {
  constructor(private readonly seen: SeenApplication) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.idOf('application', this.seen.row.id);
  @Field(ID, 'What it answers.') readonly recruitmentId = this.idOf('recruitment', this.seen.row.recruitmentId);
  @Field(String, 'The applicant’s name.') readonly name = this.seen.row.name;
  @Field([ApplicationAnswer], 'In the questionnaire’s order.') readonly answers = this.seen.row.answers;
  @Field(Date, 'When it was last sent.') readonly sentAt = this.seen.row.sentAt;
  @Field(ApplicationStatus, 'Where it stands.') readonly status = this.seen.status;
  @Maybe(String, 'The letter to one who was declined.') readonly refusal = this.seen.refusal;
  @Maybe(ID, 'The campaign, once it is accepted.') readonly campaignId =
    this.seen.status === 'ACCEPTED' ? this.idOf('campaign', '') : null;

  private idOf(kind: string, local: string): string {
    return encodeId(kind, this.seen.row.campaignId, local);
  }
}

@Output('An announcement that a campaign seeks players.', { implements: Node })
export class Recruitment {
  constructor(private readonly seen: SeenRecruitment) {}

  @Field(ID, 'Whoever has it can read the announcement, and apply.') readonly id = this.seen.id;
  @Field(String, 'Its subject line.') readonly name = this.seen.recruitment.name;
  @Field(String, 'What the game is, and whom it seeks.') readonly text = this.seen.recruitment.text;
  @Field(Int, 'How many players it seeks.') readonly seats = this.seen.recruitment.seats;
  @Field(Date, 'The deadline for applications.') readonly closesAt = new Date(this.seen.recruitment.closesAt);
  @Field([String], 'The questionnaire.') readonly questions = this.seen.recruitment.questions;
  @Field(Boolean, 'Whether the game masters have finished choosing.') readonly closed =
    this.seen.recruitment.refusal !== null;
  @Field(Int, 'Rises with every change.') readonly version = this.seen.version;

  @Field(Int, '`seats`, less the accepted applications.')
  seatsLeft(): Promise<number> {
    const { reader, campaignId, recruitment } = this.seen;
    return seatsLeft(reader.db, campaignId, recruitment);
  }

  @Field(Boolean, 'False once it is closed, full or past its deadline, or its campaign is archived.')
  takesApplications(): Promise<boolean> {
    return takesApplications(this.seen);
  }

  @Maybe(Application, 'The caller’s own.')
  viewerApplication(): Promise<Application | null> {
    const { reader, campaignId, recruitment } = this.seen;
    return oneOf(Application, ownApplication(reader, campaignId, recruitment.id));
  }
}

export const RecruitmentConnection = connectionOf('Recruitment', Recruitment);
export const ApplicationConnection = connectionOf('Application', Application);
