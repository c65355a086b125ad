import { integrationOf } from '../../../access/acting';
import type { CampaignView } from '../../../access/campaign-view';
import { admitToCommand } from '../../../access/permission';
import { awardInBulk } from '../../../rules/bamf/advancement/awards';
import { bamf } from '../../../rules/bamf/system';
import { sum } from '../../../rules/core/explained-roll';
import { Refusal, refuse } from '../../../rules/core/refusal';
import { counted } from '../../../rules/core/wording';
import { listRecords } from '../../../store/lists';
import { chargeBudget } from '../../awarding';
import { atCampaign } from '../../pipeline/aim';
import { command } from '../../pipeline/command';
import { AWARDERS } from '../plus-points';
import { type AwardPlan, planAwards, problemText, type Spreadsheet } from './planning';

const MOST_PROBLEMS_TOLD = 50;

export const awardPlusPointsFromCsv = command<Spreadsheet>()({
  name: 'awardPlusPointsFromCsv',
  alwaysLocks: true,
  system: bamf,
  allow: AWARDERS,
  aim: atCampaign,
  async run(table, file) {
    const { session, campaignId, seat, scene } = table;
    const integration = integrationOf(seat);
    if (integration?.needsApproval)
      refuse(
        'FORBIDDEN',
        null,
        'This integration’s awards need approval, one at a time; a game master can send the file.',
      );
    const characters = await table.everyCharacter();
    const { field, awards, problems } = await planAwards(
      { session, campaignId, seat, sight: scene.sight, characters },
      file,
    );
    if (problems.length > 0) {
      const rest = problems.length - MOST_PROBLEMS_TOLD;
      const messages = [
        ...problems.slice(0, MOST_PROBLEMS_TOLD).map(problemText),
        ...(rest > 0 ? [`And ${counted(rest, 'more row')}.`] : []),
      ];
      throw new Refusal(
        'BAD_USER_INPUT',
        messages.map((message) => ({ field, message })),
      );
    }
    const fresh = awards.filter(({ awardedIn }) => awardedIn === null);
    const total = sum(fresh.map(({ amount }) => amount));
    await chargeBudget(table, total, field);
    awardInBulk(scene, fresh, integration?.id);
    return { awarded: fresh.length, skipped: awards.length - fresh.length, total };
  },
});

/** What `awardPlusPointsFromCsv` would do, for one who may send it. */
export async function previewAwards(view: CampaignView, file: Spreadsheet): Promise<AwardPlan> {
  const seat = { ...view.seat, id: view.ownSeatId };
  const {
    sight,
    id: campaignId,
    reader: { session },
  } = view;
  admitToCommand(seat, awardPlusPointsFromCsv);
  if (view.system.key !== bamf.key)
    refuse(
      'RULE_VIOLATION',
      'campaignId',
      `Plus points are not part of ${view.system.name}, which this campaign plays.`,
    );
  const rows = await listRecords(
    session,
    campaignId,
    'character',
    { archived: false },
    { beyond: null, backward: false, limit: 2 ** 31 - 1 },
  );
  for (const row of rows) view.keep(row);
  return planAwards(
    { session, campaignId, seat, sight, characters: rows.map(({ id }) => view.loaded('character', id)) },
    file,
  );
}
