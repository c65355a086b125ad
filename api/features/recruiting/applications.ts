import { accountCommand, command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, line, listOf, name, nested } from '../../kernel/graphql/declare/kinds';
import { Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { oneOf } from '../../kernel/graphql/declare/paging';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { Member, memberOf } from '../../kernel/graphql/types/member';
import { AccountPayload, EntryPayload } from '../../kernel/graphql/types/payloads';
import { User } from '../../kernel/graphql/types/user';
import { requireUserOrApplicant } from '../../kernel/identity/caller';
import { newLocalId, notFound, requireId } from '../../kernel/identity/ids';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import { hashSecret } from '../../kernel/identity/secrets';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { campaignOwning } from '../../kernel/pipeline/load-plan';
import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { lockAndLoad, SERVER_SEAT } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { issueToken } from '../accounts/credentials';
import { DEVICE_NAME, SHOWN_ONCE } from '../accounts/payloads';
import { newcomer, takeSeat } from '../members/seating';
import { ownApplication, seatsLeft } from './reading';
import { RecruitmentInput } from './recruitments';
import { matchAnswers, RECRUITING_LIMITS, requireNotClosed } from './rules';
import type { RecruitmentRecord } from './stored';
import { ApplicationRow } from './tables';
import { Application } from './types';

const addressOf = ({ recruitmentId }: RecruitmentInput) => requireId('recruitment', recruitmentId, 'recruitmentId');
const campaignOf = (input: RecruitmentInput) => addressOf(input).owner;

/** An applicant has no seat, so the server takes the campaign's lock, and writes its journal, in their place. */
async function serverContext(db: Db, input: RecruitmentInput): Promise<CommandContext> {
  const { owner, local } = addressOf(input);
  const loaded = await lockAndLoad(db, owner, { records: [CAMPAIGN_RECORD, local], principalId: null, key: null });
  return new CommandContext(db, owner, SERVER_SEAT, loaded ?? notFound('recruitment', 'recruitmentId'));
}

async function requireFreeSeat(context: CommandContext, recruitment: RecruitmentRecord, field: string): Promise<void> {
  requireNotClosed(recruitment, field);
  if ((await seatsLeft(context.db, context.campaignId, recruitment)) === 0)
    refuse('RULE_VIOLATION', field, `Every seat of "${recruitment.name}" is taken.`);
}

/** The seat of an applicant who already watches the game. One who plays in it needs no other. */
async function spectatorSeat({ db, campaignId }: CommandContext, principalId: string, field: string) {
  const seat = await db.manager.findOneBy(MemberRow, { campaignId, principalId, active: true });
  if (seat && seat.role !== 'SPECTATOR')
    refuse('RULE_VIOLATION', field, `${seat.name} already plays in this campaign.`);
  return seat;
}

interface Applied {
  campaignId: string;
  recruitmentId: string;
}

@Output('With the caller’s application.')
class ApplicationPayload<Result extends Applied = Applied> extends AccountPayload<Result> {
  @Maybe(Application, 'As it now is.')
  application(): Promise<Application | null> {
    const { reader, result } = this.outcome;
    return oneOf(Application, ownApplication(reader, result.campaignId, result.recruitmentId));
  }
}

@Output('With the applicant.')
class ApplicantPayload extends ApplicationPayload<Applied & { user: { id: string; name: string } }> {
  @Field(User, 'The applicant.') readonly user = new User(this.outcome.result.user);
  @Maybe(String, `For a caller who sent none. ${SHOWN_ONCE}`) readonly token = this.outcome.secret;
}

@Input('An answer to one question.')
class ApplicationAnswerInput {
  @Required(line, 'The question, word for word.') question!: string;
  @Required(line, 'Plain text.') answer!: string;
}

@Input('An application.')
class NewApplicationInput extends RecruitmentInput {
  @Required(
    listOf(nested(ApplicationAnswerInput), { most: RECRUITING_LIMITS.questions }),
    'Any question may be left out.',
  )
  answers!: ApplicationAnswerInput[];
  @Optional(name, 'For a caller without a token: what they are called.') name?: string | null;
  @Optional(name, DEVICE_NAME) deviceName?: string | null;
}

export const sendApplication = accountCommand({
  name: 'sendApplication',
  description:
    'Applies for a seat, or replaces the caller’s answers. Without a token, it makes an applicant, whose token serves only for their applications until they are let in.',
  input: NewApplicationInput,
  payload: ApplicantPayload,
  authorize: (caller, { recruitmentId, name }) =>
    caller.kind === 'ANONYMOUS'
      ? `applicant:${hashSecret(`${recruitmentId} ${name ?? ''}`)}`
      : requireUserOrApplicant(caller).id,
  campaignOf,
  async run({ db, caller }, input) {
    const { manager } = db;
    const context = await serverContext(db, input);
    const { campaignId, scene } = context;
    const recruitment = context.find('recruitment', input.recruitmentId, 'recruitmentId');
    if (scene.campaign.archived) refuse('RULE_VIOLATION', 'recruitmentId', 'The campaign is archived.');
    await requireFreeSeat(context, recruitment, 'recruitmentId');
    if (recruitment.closesAt <= scene.now)
      refuse('RULE_VIOLATION', 'recruitmentId', 'The deadline for applications has passed.');
    const answers = matchAnswers(recruitment, input.answers);
    const { user, tokenId } = await newcomer(db, caller, 'APPLICANT', input);
    await spectatorSeat(context, user.id, 'recruitmentId');

    const all = { campaignId, recruitmentId: recruitment.id };
    const own = { ...all, principalId: user.id };
    const sent = { name: user.name, answers, status: 'PENDING', sentAt: new Date(scene.now) } as const;
    const { affected } = await manager.update(ApplicationRow, own, sent);
    if (!affected) {
      const most = RECRUITING_LIMITS.applications;
      if ((await manager.countBy(ApplicationRow, all)) >= most)
        refuse('LIMIT_EXCEEDED', 'recruitmentId', `A recruitment takes at most ${most} applications.`);
      await manager.insert(ApplicationRow, { ...own, ...sent, id: newLocalId(), sequence: context.sequence });
      const secrets = [{ kind: 'gameMaster' } as const, { kind: 'record', id: recruitment.id } as const];
      scene.emit({ type: 'APPLICATION_RECEIVED', recruitment: recruitment.id, secrets });
      await context.write({ name: 'sendApplication', permanent: true });
    }
    return { ...all, user, tokenId };
  },
  readsAs: ({ user }) => ({ ...user, kind: 'APPLICANT', suspended: false, mayCreateCampaigns: false, tokenId: '' }),
  issue: async (db, { tokenId }) => (tokenId === null ? null : issueToken(db, { tokenId })),
});

export const withdrawApplication = accountCommand({
  name: 'withdrawApplication',
  description: 'Takes back the caller’s application, and erases its answers. For users and applicants.',
  input: RecruitmentInput,
  payload: ApplicationPayload,
  authorize: (caller) => requireUserOrApplicant(caller).id,
  campaignOf,
  async run({ db, caller }, input) {
    const { campaignId } = await serverContext(db, input);
    const all = { campaignId, recruitmentId: addressOf(input).local };
    const own = { ...all, principalId: requireUserOrApplicant(caller).id };
    const { status } = (await db.manager.findOneBy(ApplicationRow, own)) ?? notFound('application', 'recruitmentId');
    if (status === 'ACCEPTED')
      refuse('RULE_VIOLATION', 'recruitmentId', 'The application has been accepted; leave the campaign instead.');
    await db.manager.update(ApplicationRow, own, { status: 'WITHDRAWN', answers: [] });
    return all;
  },
});

@Output('With the new player.')
class SeatedPayload extends EntryPayload<{ memberId: string }> {
  @Maybe(Member, 'Their seat.')
  member(): Promise<Member | null> {
    return memberOf(this.outcome.view, this.outcome.result.memberId);
  }
}

@Input('An application to accept.')
class ApplicationInput extends KeyedInput {
  @Required(id, 'The application.') applicationId!: string;
}

export const acceptApplication = command({
  name: 'acceptApplication',
  description: 'Seats an applicant as a player, before the deadline or after it.',
  input: ApplicationInput,
  payload: SeatedPayload,
  allow: GAME_MASTERS,
  permanent: true,
  loads: ({ applicationId }) => campaignOwning('application', applicationId, 'applicationId'),
  async run(context, { applicationId }) {
    const { db, campaignId, scene } = context;
    const { manager } = db;
    const where = { campaignId, id: context.localId('application', applicationId, 'applicationId') };
    const { recruitmentId, principalId, name, status } =
      (await manager.findOneBy(ApplicationRow, where)) ?? notFound('application', 'applicationId');
    if (status !== 'PENDING')
      refuse('RULE_VIOLATION', 'applicationId', `The application of ${name} has been ${status.toLowerCase()}.`);
    await context.load([recruitmentId]);
    const recruitment =
      scene.find('recruitment', recruitmentId) ??
      refuse('RULE_VIOLATION', 'applicationId', 'Its recruitment has been undone.');
    await requireFreeSeat(context, recruitment, 'applicationId');

    const role = 'PLAYER';
    const watching = await spectatorSeat(context, principalId, 'applicationId');
    const user =
      (await manager.findOneBy(PrincipalRow, { id: principalId })) ?? notFound('application', 'applicationId');
    const seat = watching ?? (await takeSeat(db, { campaignId, role, memberId: null }, user));
    if (watching) await manager.update(MemberRow, { campaignId, id: seat.id }, { role });
    await manager.update(ApplicationRow, where, { status: 'ACCEPTED' });
    scene.emit({ type: watching ? 'MEMBER_ROLE_CHANGED' : 'MEMBER_JOINED', member: seat.id, role });
    return { memberId: seat.id };
  },
});
