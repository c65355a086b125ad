import { People } from '../../../../features/attendance/people';
import { giveWay } from '../../../../kernel/host/turns';
import { integrationOf } from '../../../../kernel/identity/acting';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Seat } from '../../../../kernel/store/commands/load';
import type { Db } from '../../../../kernel/store/connection/database';
import { answersByRow, type Question, questionProblem } from './answers';
import { type OpenedFile, openFile } from './file';
import type { Problem } from './grid';
import { columnsOf } from './header';
import type { CsvAwardInput } from './input';
import { matchRows, type Verdict } from './matching';
import { findPaidRows, ledgerSource, type Link } from './paid-rows';
import { type AwardRow, readAwards, type Sheet } from './reading';
import { type Cast, PlayerRoster, Roster } from './roster';
import { contentKey, type FileRow, NO_REASON, statementsOf } from './statement';

export interface PlannedAward {
  row: number;
  character: string;
  /** Of a corrected row, what it adds. */
  amount: number;
  reason: string;
  /** The entry that awarded it before; then it is passed over. */
  awardedIn: number | null;
}

export interface AwardPlan extends Omit<OpenedFile, 'grid'>, Omit<Sheet, 'rows'> {
  awards: PlannedAward[];
  /** For the ledger. An answer that awards nothing is kept as a posting of 0. */
  postings: { character: string; amount: number; reason: string; source: string }[];
  /** Each is among the problems too. */
  questions: Question[];
  /** Those who are passed over, as the file names them. */
  guests: string[];
}

interface Desk extends Cast {
  db: Db;
  seat: Seat;
}

async function identify(
  { campaignId }: Desk,
  rows: readonly AwardRow[],
  roster: Roster | PlayerRoster,
  describe: (row: AwardRow, character: string) => FileRow,
): Promise<{ known: FileRow[]; problems: Problem[] }> {
  const [known, problems]: [FileRow[], Problem[]] = [[], []];
  const sources = new Map<string, number>();
  for (const read of rows) {
    await giveWay(campaignId);
    const character = roster.find(read.character);
    if (character === undefined) {
      if (read.amount > 0) problems.push({ row: read.row, message: roster.whyNot(read.character) });
      continue;
    }
    const row = describe(read, character);
    const key = row.source !== null && row.amount > 0 && row.spelling !== 'ROUNDED' && contentKey(row, 'exact');
    const twin = key === false ? undefined : sources.get(key);
    if (twin !== undefined) problems.push({ row: row.row, message: `row ${twin} has the same character and source` });
    else known.push(row);
    if (key !== false && twin === undefined) sources.set(key, row.row);
  }
  return { known, problems };
}

async function settle(
  { campaignId }: Desk,
  plan: AwardPlan,
  rows: readonly FileRow[],
  verdicts: Map<FileRow, Verdict>,
  batch: string | null,
): Promise<void> {
  let sheet: number | null = null;
  for (const { paid, is } of verdicts.values()) if (is !== 'NEW') sheet = Math.min(sheet ?? Infinity, paid.sheet);
  for (const row of rows) {
    await giveWay(campaignId);
    const verdict = verdicts.get(row);
    if (verdict?.is === 'UNANSWERED') {
      plan.questions.push(verdict);
      plan.problems.push(questionProblem(verdict));
      continue;
    }
    const { character, reason } = row;
    const awardedIn = verdict?.is === 'SAME' || verdict?.is === 'PAID' ? verdict.paid.sequence : null;
    const amount = row.amount - (verdict?.is === 'CORRECTED' ? verdict.paid.amount : 0);
    if (amount > 0) plan.awards.push({ row: row.row, character, amount, reason, awardedIn });
    if (verdict ? verdict.is === 'SAME' : amount === 0) continue;
    const link: Link | undefined = verdict && { relation: verdict.is === 'NEW' ? 'not' : 'replaces', to: verdict.paid };
    const source = ledgerSource(row, batch, sheet, link);
    plan.postings.push({ character, amount: awardedIn === null ? amount : 0, reason, source });
  }
}

/** What a spreadsheet would award. */
export async function planAwards(desk: Desk, file: CsvAwardInput): Promise<AwardPlan> {
  const answers = answersByRow(file);
  const roster = new Roster(desk);
  const people = await People.of(desk);
  const { grid, ...opened } = await openFile(file, (name) => roster.find(name) !== undefined || people.knows(name));
  const byPerson = 'rows' in grid && columnsOf(grid.rows[0] ?? [], grid.headerRow, opened.field).byPerson;
  if (file.skipGuests && 'rows' in grid && !byPerson)
    refuse(
      'BAD_USER_INPUT',
      'skipGuests',
      'Guests are passed over in a sheet with a column "Player" or "E-mail", and none of characters.',
    );
  await giveWay(desk.campaignId);
  const recipients = byPerson ? new PlayerRoster(people) : roster;
  const { rows, ...sheet }: Sheet =
    'rows' in grid
      ? readAwards(grid, opened.field, (name) => recipients.find(name) !== undefined)
      : { rows: [], problems: [grid], totalRows: [], otherColumns: [] };
  const guests = new Set(file.skipGuests ? rows.filter(({ character }) => people.find(character).is === 'GUEST') : []);
  await giveWay(desk.campaignId);
  const { known, problems } = await identify(
    desk,
    rows.filter((row) => !guests.has(row)),
    recipients,
    statementsOf(rows, file.reason ?? NO_REASON, opened.encoding),
  );
  const plan: AwardPlan = {
    ...opened,
    ...sheet,
    problems: [...sheet.problems, ...problems],
    awards: [],
    postings: [],
    questions: [],
    guests: [...new Set([...guests].map(({ character }) => character))],
  };

  const batch = file.batch ?? null;
  const everyHolder = [...new Set(desk.characters.map(({ id, player }) => (byPerson ? (player ?? id) : id)))];
  const sender = { ...desk, integration: integrationOf(desk.seat)?.id ?? null, byPerson, everyHolder };
  const verdicts = matchRows(known, await findPaidRows(sender, known, batch), answers);
  await settle(desk, plan, known, verdicts, batch);
  if (recipients instanceof PlayerRoster)
    for (const award of [...plan.awards, ...plan.postings]) award.character = recipients.characterOf(award.character);
  for (const row of known)
    if (!verdicts.has(row) && row.amount > 0 && (answers.get(row.row) ?? 'NEW') !== 'NEW')
      plan.problems.push({ row: row.row, message: 'it is marked as an earlier award, but is like none' });
  if (plan.awards.length + plan.postings.length + plan.problems.length + guests.size === 0)
    refuse('BAD_USER_INPUT', opened.field, 'There are no awards below the header.');
  plan.problems.sort((a, b) => a.row - b.row);
  return plan;
}
