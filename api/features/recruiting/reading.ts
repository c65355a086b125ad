import { MoreThan } from 'typeorm';
import { isLimited, isPerson, requireUserOrApplicant } from '../../kernel/identity/caller';
import { encodeId } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { type Page, type PageRequest, paginate } from '../../kernel/reading/paging/pages';
import { pageOfRecords } from '../../kernel/reading/paging/record-lists';
import { isGameMasterInPerson } from '../../kernel/reading/people';
import type { Reads } from '../../kernel/reading/reads';
import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { kernelPartOf } from '../../kernel/store/records/upgraded';
import { USUAL_REFUSAL } from './rules';
import type { RecruitmentRecord } from './stored';
import { ApplicationRow } from './tables';

export interface SeenRecruitment {
  reader: Reads;
  campaignId: string;
  id: string;
  version: number;
  recruitment: RecruitmentRecord;
}

export interface SeenApplication {
  row: ApplicationRow;
  status: ApplicationRow['status'] | 'DECLINED';
  refusal: string | null;
}

/** It needs no seat: an announcement is for whoever has been given its id, and holds only what a game master typed. */
export async function findRecruitment(reader: Reads, campaignId: string, id: string): Promise<SeenRecruitment | null> {
  const stored = await reader.records.load({ campaignId, id });
  if (stored?.document.kind !== 'recruitment') return null;
  const recruitment = kernelPartOf(stored);
  if (recruitment.kind !== 'recruitment' || recruitment.removed) return null;
  return { reader, campaignId, id: encodeId('recruitment', campaignId, id), version: stored.version, recruitment };
}

export function seeRecruitment(view: CampaignView, id: string): SeenRecruitment | null {
  const recruitment = view.known('recruitment', id);
  if (!recruitment) return null;
  const { reader, id: campaignId } = view;
  return { reader, campaignId, id: view.globalId('recruitment', id), version: view.versionOf(id), recruitment };
}

export const pageOfRecruitments = (view: CampaignView, request: PageRequest): Promise<Page<SeenRecruitment>> =>
  pageOfRecords(view, 'recruitment', request, {}, (id) => seeRecruitment(view, id));

export const seatsTaken = ({ manager }: Db, campaignId: string, recruitmentId: string): Promise<number> =>
  manager.countBy(ApplicationRow, { campaignId, recruitmentId, status: 'ACCEPTED' });

export async function seatsLeft(db: Db, campaignId: string, { id, seats }: RecruitmentRecord): Promise<number> {
  return Math.max(0, seats - (await seatsTaken(db, campaignId, id)));
}

export async function takesApplications({ reader, campaignId, recruitment }: SeenRecruitment): Promise<boolean> {
  if (recruitment.refusal !== null || recruitment.closesAt <= Date.now()) return false;
  const stored = await reader.records.load({ campaignId, id: CAMPAIGN_RECORD });
  const campaign = stored && kernelPartOf(stored);
  return (
    campaign?.kind === 'campaign' && !campaign.archived && (await seatsLeft(reader.db, campaignId, recruitment)) > 0
  );
}

async function seeApplication(reader: Reads, row: ApplicationRow): Promise<SeenApplication> {
  if (row.status !== 'PENDING') return { row, status: row.status, refusal: null };
  const seen = await findRecruitment(reader, row.campaignId, row.recruitmentId);
  const refusal = seen ? seen.recruitment.refusal : USUAL_REFUSAL;
  return { row, status: refusal === null ? 'PENDING' : 'DECLINED', refusal };
}

export async function ownApplication(
  reader: Reads,
  campaignId: string,
  recruitmentId: string,
): Promise<SeenApplication | null> {
  if (!isPerson(reader.caller) || isLimited(reader.caller)) return null;
  const principalId = requireUserOrApplicant(reader.caller).id;
  const row = await reader.db.manager.findOneBy(ApplicationRow, { campaignId, recruitmentId, principalId });
  return row && seeApplication(reader, row);
}

export async function countPendingApplications(view: CampaignView): Promise<number> {
  if (!isGameMasterInPerson(view)) return 0;
  const { reader, id: campaignId } = view;
  const undecided = await reader.db.manager
    .createQueryBuilder(ApplicationRow, 'application')
    .select('application.recruitmentId', 'id')
    .addSelect('count(*)::int', 'count')
    .where({ campaignId, status: 'PENDING' })
    .groupBy('application.recruitmentId')
    .getRawMany<{ id: string; count: number }>();
  const seen = await Promise.all(undecided.map(({ id }) => findRecruitment(reader, campaignId, id)));
  return undecided.reduce((sum, { count }, at) => sum + (seen[at]?.recruitment.refusal === null ? count : 0), 0);
}

/** Applicants write to the people who choose, so not even an integration or an app that runs the table reads them. */
export function pageOfApplications(view: CampaignView, request: PageRequest): Promise<Page<SeenApplication>> {
  if (!isGameMasterInPerson(view)) refuse('FORBIDDEN', null, 'Only a game master may read the applications.');
  return paginate<ApplicationRow, SeenApplication>(
    {
      name: `applications/${view.id}`,
      fetch: ({ beyond, limit }) =>
        view.reader.db.manager.find(ApplicationRow, {
          where: { campaignId: view.id, sequence: MoreThan(Math.min(beyond?.rank ?? 0, 2 ** 31 - 1)) },
          order: { sequence: 'ASC' },
          take: limit,
        }),
      placeOf: ({ sequence }) => ({ rank: sequence, tie: '' }),
      see: (rows) => Promise.all(rows.map((row) => seeApplication(view.reader, row))),
    },
    request,
  );
}
