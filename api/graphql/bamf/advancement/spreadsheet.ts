import { ArgsType, type ClassType, Ctx, Float, ID, Int, Query, Resolver } from 'type-graphql';
import type { CampaignView } from '../../../access/campaign-view';
import { decodeId } from '../../../access/ids';
import { awardPlusPointsFromCsv, previewAwards } from '../../../commands/bamf/spreadsheet/awards';
import { type AwardPlan, type PlannedAward, problemText } from '../../../commands/bamf/spreadsheet/planning';
import { sum } from '../../../rules/core/explained-roll';
import { InCampaignInput } from '../../commands/inputs';
import { EntryPayload } from '../../commands/payloads';
import type { Context } from '../../context';
import { CheckedArgs, Input, Optional, Required } from '../../declare/input';
import { id, line, name, plain } from '../../declare/kinds';
import { mutation } from '../../declare/mutation';
import { Field, Maybe, Output } from '../../declare/output';

/** Its size is bounded by that of a request, and its rows are checked one by one. */
const file = plain(() => String);

function withFile<Base extends ClassType>(base: Base) {
  @ArgsType()
  @Input('A spreadsheet of awards.')
  class FileInput extends base {
    @Optional(file, 'The file as text. It needs the columns Character and Amount, and may have Reason and Source.')
    csv?: string | null;
    @Optional(file, 'Or its bytes, in UTF-8, UTF-16 or Windows-1252.') base64?: string | null;
    @Optional(line, 'For rows that have none.') reason?: string | null;
    @Optional(name, 'Any label, such as a date. Under a new one, a file that has been awarded is awarded again.')
    batch?: string | null;
  }
  return FileInput;
}

@Input('Awards from a spreadsheet.')
export class CsvAwardInput extends withFile(InCampaignInput) {}

@ArgsType()
class CampaignArgs {
  @Required(id, 'The campaign.') campaignId!: string;
}

@ArgsType()
class PreviewArgs extends withFile(CampaignArgs) {}

@Output('One row of a spreadsheet, as it was understood.')
class PlusPointCsvAward {
  constructor(
    private readonly view: CampaignView,
    private readonly award: PlannedAward,
  ) {}

  @Field(() => Int, 'As the spreadsheet counts.') readonly row = this.award.row;
  @Field(() => ID, 'Who gets it.') readonly characterId = this.view.globalId('character', this.award.character);
  @Field(() => String, 'That character’s name.') readonly name = this.view.sight.nameOf(this.award.character);
  @Field(() => Int, 'How many plus points.') readonly amount = this.award.amount;
  @Field(() => String, 'What the ledger will say.') readonly reason = this.award.reason;
  @Maybe(() => Int, 'The sequence of the entry that awarded it before; then it is passed over.') readonly awardedIn =
    this.award.awardedIn;
}

@Output('What a spreadsheet would award.')
class PlusPointCsvPreview {
  constructor(
    private readonly view: CampaignView,
    private readonly plan: AwardPlan,
  ) {}

  @Field(() => [PlusPointCsvAward], 'The rows that could be read.') readonly awards = this.plan.awards.map(
    (award) => new PlusPointCsvAward(this.view, award),
  );
  @Field(() => [String], 'For each other row, its number and the cause. While there are any, nothing is awarded.')
  readonly problems = this.plan.problems.map(problemText);
  @Field(() => Float, 'Plus points in the rows that are new; it can be too large for an Int.')
  readonly totalPlusPoints = sum(this.plan.awards.map(({ amount, awardedIn }) => (awardedIn === null ? amount : 0)));
}

@Output('With what was awarded.')
class CsvPayload extends EntryPayload<{ awarded: number; skipped: number }> {
  @Field(() => Int, 'Rows that were awarded now.') readonly awarded = this.outcome.result.awarded;
  @Field(() => Int, 'Rows that had been awarded before.') readonly skipped = this.outcome.result.skipped;
}

@Resolver()
class PreviewResolver {
  @Query(() => PlusPointCsvPreview, {
    nullable: true,
    description:
      'What `awardPlusPointsFromCsv` would do, for those who may send it. It changes nothing. Null for a campaign that the caller is not in.',
  })
  async plusPointCsvPreview(
    @CheckedArgs(() => PreviewArgs) args: PreviewArgs,
    @Ctx() { reader }: Context,
  ): Promise<PlusPointCsvPreview | null> {
    const view = await reader.campaign(decodeId('campaign', args.campaignId)?.owner);
    return view && new PlusPointCsvPreview(view, await previewAwards(view, args));
  }
}

export const SPREADSHEET_RESOLVERS = [
  PreviewResolver,
  mutation(awardPlusPointsFromCsv, {
    description:
      'Awards every row of a spreadsheet, or none. A row that has been awarded is passed over, so a file is safe to send twice.',
    input: CsvAwardInput,
    payload: CsvPayload,
  }),
];
