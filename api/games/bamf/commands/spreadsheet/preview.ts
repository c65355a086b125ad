import { Ctx, Float, ID, Int, Resolver } from 'type-graphql';
import { GUESTS, guestsFor } from '../../../../features/attendance/guests';
import { checkBudget } from '../../../../features/integrations/budget';
import type { RequestContext } from '../../../../kernel/graphql/context';
import { CheckedArgs } from '../../../../kernel/graphql/declare/input';
import { Costs, enumOf, Field, Maybe, MaybeQueryField, Output } from '../../../../kernel/graphql/declare/output';
import { decodeId } from '../../../../kernel/identity/ids';
import { admitToCommand } from '../../../../kernel/identity/permission';
import type { CampaignView } from '../../../../kernel/reading/campaign-view';
import { Refusal, refuse } from '../../../../kernel/rules/refusal';
import { readOnlyScene } from '../../../../kernel/rules/scene';
import { listRecords } from '../../../../kernel/store/queries/lists';
import { PLUS_POINTS } from '../../rules/advancement/plus-points';
import { bamf } from '../../rules/system';
import { type Answer, possibleAnswers, type Question, questionProblem } from './answers';
import { awardPlusPointsFromCsv, requireNoApproval, totalOf } from './awards';
import { problemText } from './grid';
import { CsvAwardInput, PreviewArgs } from './input';
import { type AwardPlan, planAwards, type PlannedAward } from './planning';

export interface AwardPreview extends AwardPlan {
  /** Why it would be refused: the problems of its rows, and then those of the whole. */
  objections: string[];
}

/** What `awardPlusPointsFromCsv` would do, for one who may send it. */
export async function previewAwards(view: CampaignView, file: CsvAwardInput): Promise<AwardPreview> {
  const seat = { ...view.seat, id: view.ownSeatId };
  const {
    sight,
    id: campaignId,
    reader: { db },
  } = view;
  admitToCommand(seat, awardPlusPointsFromCsv);
  if (view.system.key !== bamf.key)
    refuse(
      'RULE_VIOLATION',
      'campaignId',
      `Plus points are not part of ${view.system.name}, which this campaign plays.`,
    );
  const rows = await listRecords(
    db,
    campaignId,
    'character',
    { archived: false },
    { beyond: null, backward: false, limit: 2 ** 31 - 1 },
  );
  for (const row of rows) view.keep(row);
  const characters = rows.map(({ id }) => view.loaded('character', id));
  const desk = { db, campaignId, seat, sight, characters };
  const plan = await planAwards(desk, file);
  const objections = plan.problems.map(problemText);
  try {
    requireNoApproval(seat);
    checkBudget(seat, totalOf(plan), plan.field, 'plus points');
    const copies = characters.map((character) => ({ ...character, balances: { ...character.balances } }));
    const scene = readOnlyScene(copies, sight);
    for (const { character, amount, reason } of plan.postings)
      scene.post(scene.get('character', character), PLUS_POINTS, amount, reason);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    objections.push(error.message);
  }
  return { ...plan, objections };
}

@Output('One row of a spreadsheet, as it was understood.')
class PlusPointCsvAward {
  constructor(
    private readonly view: CampaignView,
    private readonly award: PlannedAward,
  ) {}

  @Field(Int, 'As the spreadsheet counts.') readonly row = this.award.row;
  @Field(ID, 'Who gets it.') readonly characterId = this.view.globalId('character', this.award.character);
  @Field(String, 'That character’s name.') readonly name = this.view.sight.nameOf(this.award.character);
  @Field(Int, 'How many plus points; of a corrected row, how many more.') readonly amount = this.award.amount;
  @Field(String, 'What the ledger will say.') readonly reason = this.award.reason;
  @Maybe(Int, 'The sequence of the entry that awarded it before; then it is passed over.') readonly awardedIn =
    this.award.awardedIn;
}

const PlusPointCsvAnswer = enumOf<Answer>('PlusPointCsvAnswer', 'What a row in question may be.', {
  NEW: 'Another award. List it in `newRows`.',
  PAID: 'The earlier award. List it in `paidRows`.',
  CORRECTED: 'The earlier award, raised. List it in `correctedRows`.',
});

@Output('A row that may be an earlier award. Once it is sent with an answer, it is not asked about again.')
class PlusPointCsvQuestion {
  constructor(private readonly question: Question) {}

  @Field(Int, 'As the spreadsheet counts.') readonly row = this.question.row.row;
  @Field(Int, 'The sequence of the entry that may have awarded it.') readonly awardedIn = this.question.paid.sequence;
  @Field(String, 'The question, as it stands in `problems`.') readonly text = problemText(
    questionProblem(this.question),
  );
  @Field([PlusPointCsvAnswer], 'Those that it takes.') readonly answers = possibleAnswers(this.question);
}

@Output('What a spreadsheet would award.')
class PlusPointCsvPreview {
  constructor(
    private readonly view: CampaignView,
    private readonly plan: AwardPreview,
  ) {}

  @Field([PlusPointCsvAward], 'The rows that could be read, and are not in question.') readonly awards =
    this.plan.awards.map((award) => new PlusPointCsvAward(this.view, award));
  @Field(
    [String],
    'Each row that is at fault or in question, and any limit that the file would pass. While there are any, nothing is awarded.',
  )
  readonly problems = this.plan.objections;
  @Field([PlusPointCsvQuestion], 'The rows in question.') readonly questions = this.plan.questions.map(
    (question) => new PlusPointCsvQuestion(question),
  );
  @Field(Float, 'Plus points in the rows that are new; it can be too large for an Int.')
  readonly totalPlusPoints = totalOf(this.plan);
  @Maybe(String, 'What the bytes of CSV were read as.') readonly encoding = this.plan.encoding;
  @Maybe(String, 'The sheet of a workbook that was read.') readonly sheet = this.plan.sheet;
  @Field([String], 'The columns that tell rows apart, but do not go into the ledger.')
  readonly otherColumns = this.plan.otherColumns;
  @Field([Int], 'The rows of totals, which are passed over.') readonly totalRows = this.plan.totalRows;
  @Field([String], GUESTS) readonly guests = guestsFor(this.view, this.plan.guests);
}

@Resolver()
export class PreviewResolver {
  @MaybeQueryField(
    PlusPointCsvPreview,
    'What `awardPlusPointsFromCsv` would do, for those who may send it. It changes nothing. Null for a campaign that the caller is not in.',
  )
  @Costs(50_000)
  async plusPointCsvPreview(
    @CheckedArgs(PreviewArgs) args: PreviewArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<PlusPointCsvPreview | null> {
    const view = await reader.campaign(decodeId('campaign', args.campaignId)?.owner);
    return view && new PlusPointCsvPreview(view, await previewAwards(view, args));
  }
}
