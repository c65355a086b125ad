import { Int } from 'type-graphql';
import { GUESTS, guestsFor } from '../../../../features/attendance/guests';
import { awaitsApproval, chargeBudget } from '../../../../features/integrations/budget';
import { command } from '../../../../kernel/graphql/declare/command';
import { Field, Output } from '../../../../kernel/graphql/declare/output';
import { EntryPayload } from '../../../../kernel/graphql/types/payloads';
import { integrationOf } from '../../../../kernel/identity/acting';
import { theCampaign } from '../../../../kernel/pipeline/load-plan';
import { sum } from '../../../../kernel/rules/dice/explained-roll';
import { Refusal, refuse } from '../../../../kernel/rules/refusal';
import { counted } from '../../../../kernel/rules/text/wording';
import type { Seat } from '../../../../kernel/store/commands/load';
import { awardInBulk } from '../../rules/advancement/awards';
import { bamf } from '../../rules/system';
import { AWARDERS } from '../advancement/awards';
import { problemText } from './grid';
import { CsvAwardInput } from './input';
import { type AwardPlan, planAwards } from './planning';

const MOST_PROBLEMS_TOLD = 50;

export function requireNoApproval(seat: Seat): void {
  if (awaitsApproval(seat))
    refuse(
      'FORBIDDEN',
      null,
      'This integration’s awards need approval, one at a time; a game master can send the file.',
    );
}

export const totalOf = ({ postings }: AwardPlan): number => sum(postings.map(({ amount }) => amount));

@Output('With what was awarded.')
class CsvPayload extends EntryPayload<{ awarded: number; skipped: number; guests?: string[] }> {
  @Field(Int, 'Rows that were awarded now.') readonly awarded = this.outcome.result.awarded;
  @Field(Int, 'Rows that had been awarded before.') readonly skipped = this.outcome.result.skipped;
  @Field([String], GUESTS) readonly guests = guestsFor(this.outcome.view, this.outcome.result.guests ?? []);
}

export const awardPlusPointsFromCsv = command({
  name: 'awardPlusPointsFromCsv',
  description:
    'Awards every row of a spreadsheet, or none. A row that has been awarded is passed over, so a file is safe to send twice.',
  input: CsvAwardInput,
  payload: CsvPayload,
  alwaysLocks: true,
  system: bamf,
  allow: AWARDERS,
  loads: theCampaign,
  async run(context, file) {
    const { db, campaignId, seat, scene } = context;
    requireNoApproval(seat);
    const characters = await context.everyCharacter();
    const plan = await planAwards({ db, campaignId, seat, sight: scene.sight, characters }, file);
    const { field, awards, problems } = plan;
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
    const total = totalOf(plan);
    await chargeBudget(context, total, field, 'plus points');
    awardInBulk(scene, plan.postings, integrationOf(seat)?.id);
    const awarded = awards.filter(({ awardedIn }) => awardedIn === null).length;
    return { awarded, skipped: awards.length - awarded, total, guests: plan.guests };
  },
});
