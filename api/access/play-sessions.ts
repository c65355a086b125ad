import { LessThan, MoreThan } from 'typeorm';
import { PlaySessionRow } from '../store/entities/campaigns';
import type { CampaignView } from './campaign-view';
import { type Page, type PageRequest, paginate } from './paging';

export interface SeenSeed {
  commitment: string;
  seed: string | null;
  rolls: number | null;
}

export interface SeenPlaySession extends Pick<PlaySessionRow, 'number' | 'name' | 'openedAt' | 'closedAt'> {
  view: CampaignView;
  openDice: SeenSeed;
  secretDice: SeenSeed;
}

/** Nobody sees a live seed. The secret one, and even how often it was used, is for game masters alone. */
function seePlaySession(view: CampaignView, row: PlaySessionRow): SeenPlaySession {
  const { number, name, openedAt, closedAt } = row;
  const { gameMaster } = view.sight;
  return {
    view,
    number,
    name,
    openedAt,
    closedAt,
    openDice: { commitment: row.openCommitment, seed: closedAt && row.openSeed, rolls: row.openRolls },
    secretDice: {
      commitment: row.secretCommitment,
      seed: gameMaster ? closedAt && row.secretSeed : null,
      rolls: gameMaster ? row.secretRolls : null,
    },
  };
}

/** Without a number, the live one. */
export async function playSessionOf(view: CampaignView, number?: number): Promise<SeenPlaySession> {
  const where = { campaignId: view.id, ...(number !== undefined && { number }) };
  return seePlaySession(
    view,
    await view.reader.session.manager.findOneOrFail(PlaySessionRow, { where, order: { number: 'DESC' } }),
  );
}

export function pageOfPlaySessions(view: CampaignView, request: PageRequest): Promise<Page<SeenPlaySession>> {
  return paginate<PlaySessionRow, SeenPlaySession>(
    {
      name: `sessions/${view.id}`,
      fetch: ({ beyond, backward, limit }) =>
        view.reader.session.manager.find(PlaySessionRow, {
          where: {
            campaignId: view.id,
            ...(beyond && { number: (backward ? LessThan : MoreThan)(Math.min(beyond.rank, 2 ** 31 - 1)) }),
          },
          order: { number: backward ? 'DESC' : 'ASC' },
          take: limit,
        }),
      placeOf: ({ number }) => ({ rank: number, tie: '' }),
      see: (rows) => rows.map((row) => seePlaySession(view, row)),
    },
    request,
  );
}
