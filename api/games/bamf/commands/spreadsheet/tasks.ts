import { open, readFile, stat } from 'node:fs/promises';
import { ledgerCsv } from '../../../../features/integrations/ledger-csv';
import { cannot, seniorGameMaster, userNamed } from '../../../../features/transfer/tasks';
import { StartFailure } from '../../../../kernel/host/start-failure';
import { notFound, requireId } from '../../../../kernel/identity/ids';
import { runCommand } from '../../../../kernel/pipeline/command';
import type { Runtime } from '../../../../kernel/pipeline/runtime';
import type { CampaignView } from '../../../../kernel/reading/campaign-view';
import { Reader } from '../../../../kernel/reading/reader';
import { counted, listed, oneLine } from '../../../../kernel/rules/text/wording';
import { checked, type Task } from '../../../../kernel/task';
import { awardPlusPointsFromCsv } from './awards';
import { MOST_AWARDS } from './grid';
import { CsvAwardInput } from './input';
import { type AwardPreview, previewAwards } from './preview';

const MOST_BYTES = 50 * 1024 * 1024;
const USER_OPTION = { '--user <id>': 'as this member, in place of the longest-serving game master' };

async function seated({ database }: Runtime, campaign: string, user: string | undefined) {
  const { owner } = requireId('campaign', campaign, 'campaign');
  const caller = await (user === undefined ? seniorGameMaster(database, campaign) : userNamed(database, user));
  return { caller, view: (await new Reader(database, caller).campaign(owner)) ?? notFound('campaign', 'campaign') };
}

/** "4,7-9" as its rows. */
function rowsIn(list: string | undefined, flag: string, inQuestion: number[]): number[] | undefined {
  if (list === 'all') return inQuestion;
  return list?.split(',').flatMap((part) => {
    const [, from, to = from] = /^\s*(\d{1,7})(?:\s*[-–]\s*(\d{1,7}))?\s*$/.exec(part) ?? [];
    const length = Number(to) - Number(from) + 1;
    if (!(length >= 1 && length <= MOST_AWARDS))
      throw new StartFailure(`${flag} takes rows, such as 4,7-9, or the word all.`);
    return Array.from({ length }, (_, index) => Number(from) + index);
  });
}

const guestLine = (guest: string): string => `${guest}: a guest, passed over`;

function previewLines(
  view: CampaignView,
  { encoding, sheet, otherColumns, totalRows, awards, guests }: AwardPreview,
): string[] {
  return [
    ...(encoding === null ? [] : [`Read as ${encoding}.`]),
    ...(sheet === null ? [] : [`Read the sheet "${sheet}".`]),
    ...(otherColumns.length === 0 ? [] : [`Rows are also told apart by ${listed(otherColumns)}.`]),
    ...awards.map(
      ({ row, character, amount, reason, awardedIn }) =>
        `Row ${row}: ${amount} to ${view.sight.nameOf(character)} (${reason})${awardedIn === null ? '' : `, awarded before in entry ${awardedIn}`}`,
    ),
    ...totalRows.map((row) => `Row ${row}: a total, passed over`),
    ...guests.map(guestLine),
  ];
}

const awardCsv: Task<{
  campaign: string;
  file: string;
  preview?: boolean;
  reason?: string;
  batch?: string;
  encoding?: string;
  sheet?: string;
  skipGuests?: boolean;
  new?: string;
  paid?: string;
  corrected?: string;
  user?: string;
}> = {
  name: 'award-csv',
  description: 'award plus points from a spreadsheet: every row or none, and no row twice',
  arguments: {
    campaign: 'the id of a campaign',
    file: 'CSV or .xlsx with the columns Amount and Character, Player or E-mail, and perhaps Reason and Source',
  },
  options: {
    '--preview': 'show what it would award, and change nothing',
    '--reason <text>': 'for rows that have none',
    '--batch <label>': 'under a new label, a file that has been awarded is awarded again',
    '--encoding <name>': 'of CSV, such as windows-1250, in place of the one that is detected',
    '--sheet <name>': 'of a workbook in which several hold awards',
    '--skip-guests': 'in a sheet that names people, pass over those who play no character here',
    '--new <rows>': 'the rows in question that are new awards, such as 4,7-9, or all',
    '--paid <rows>': 'those that have been paid',
    '--corrected <rows>': 'those that raise an earlier award',
    ...USER_OPTION,
  },
  async run(
    { runtime, report, path },
    { campaign, file, preview, reason, batch, encoding, sheet, skipGuests, user, ...marked },
  ) {
    const { caller, view } = await seated(runtime, campaign, user);
    const found = await stat(path(file)).catch(cannot(`read ${file}`));
    if (!found.isFile() || found.size > MOST_BYTES)
      throw new StartFailure(`Cannot read ${file}: it is not a regular file of at most 50 MB.`);
    const base64 = await readFile(path(file), 'base64').catch(cannot(`read ${file}`));
    const unanswered = { campaignId: campaign, base64, reason, batch, encoding, sheet, skipGuests };
    const asked = Object.values(marked).includes('all')
      ? (await previewAwards(view, checked(CsvAwardInput, unanswered))).questions.map(({ row }) => row.row)
      : [];
    const input = checked(CsvAwardInput, {
      ...unanswered,
      newRows: rowsIn(marked.new, '--new', asked),
      paidRows: rowsIn(marked.paid, '--paid', asked),
      correctedRows: rowsIn(marked.corrected, '--corrected', asked),
    });
    if (!preview) {
      const { awarded, skipped, total, guests } = (await runCommand(runtime, caller, awardPlusPointsFromCsv, input))
        .result;
      report.result(
        `Awarded ${counted(total, 'plus point')} in ${counted(awarded, 'row')}; ${skipped} had been awarded before.`,
      );
      for (const guest of guests) report.result(oneLine(guestLine(guest)));
      return;
    }
    const plan = await previewAwards(view, input);
    for (const line of previewLines(view, plan)) report.result(oneLine(line));
    if (plan.objections.length > 0) throw new StartFailure(plan.objections.join(' '));
  },
};

const exportLedger: Task<{ campaign: string; file: string; user?: string }> = {
  name: 'export-ledger',
  description: 'write a campaign’s ledgers to a CSV file',
  arguments: { campaign: 'the id of a campaign', file: 'a file that does not exist yet' },
  options: USER_OPTION,
  async run({ runtime, report, path }, { campaign, file, user }) {
    const { view } = await seated(runtime, campaign, user);
    const unwritable = cannot(`write ${file}`);
    const handle = await open(path(file), 'ax', 0o600).catch(unwritable);
    try {
      for (let after: number | null = 0; after !== null;) {
        const page: Awaited<ReturnType<typeof ledgerCsv>> = await ledgerCsv(view, after);
        await handle.appendFile(page.text).catch(unwritable);
        after = page.nextAfterSequence;
      }
    } finally {
      await handle.close();
    }
    report.result(`Wrote ${file}.`);
  },
};

export const SPREADSHEET_TASKS = [awardCsv, exportLedger];
