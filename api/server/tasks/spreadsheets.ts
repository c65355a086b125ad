import { open, readFile, stat } from 'node:fs/promises';
import { notFound, requireId } from '../../access/ids';
import { ledgerCsv } from '../../access/ledger-csv';
import { Reader } from '../../access/reader';
import { awardPlusPointsFromCsv, previewAwards } from '../../commands/bamf/spreadsheet/awards';
import { problemText } from '../../commands/bamf/spreadsheet/planning';
import { runCommand } from '../../commands/pipeline/command';
import type { Referee } from '../../commands/pipeline/referee';
import { CsvAwardInput } from '../../graphql/bamf/advancement/spreadsheet';
import { counted, oneLine } from '../../rules/core/wording';
import { StartFailure } from '../../store/start-failure';
import { checked, type Task } from './task';
import { cannot, seniorGameMaster, userNamed } from './transfer';

const MOST_BYTES = 50 * 1024 * 1024;
const USER_OPTION = { '--user <id>': 'as this member, in place of the longest-serving game master' };

async function seated({ database }: Referee, campaign: string, user: string | undefined) {
  const { owner } = requireId('campaign', campaign, 'campaign');
  const caller = await (user === undefined ? seniorGameMaster(database, campaign) : userNamed(database, user));
  return { caller, view: (await new Reader(database, caller).campaign(owner)) ?? notFound('campaign', 'campaign') };
}

const awardCsv: Task<{
  campaign: string;
  file: string;
  preview?: boolean;
  reason?: string;
  batch?: string;
  user?: string;
}> = {
  name: 'award-csv',
  description: 'award plus points from a spreadsheet: every row or none, and no row twice',
  arguments: {
    campaign: 'the id of a campaign',
    file: 'CSV with the columns Character and Amount, and perhaps Reason and Source',
  },
  options: {
    '--preview': 'show what it would award, and change nothing',
    '--reason <text>': 'for rows that have none',
    '--batch <label>': 'under a new label, a file that has been awarded is awarded again',
    ...USER_OPTION,
  },
  async run({ referee, report, path }, { campaign, file, preview, reason, batch, user }) {
    const { caller, view } = await seated(referee, campaign, user);
    const found = await stat(path(file)).catch(cannot(`read ${file}`));
    if (!found.isFile() || found.size > MOST_BYTES)
      throw new StartFailure(`Cannot read ${file}: it is not a regular file of at most 50 MB.`);
    const base64 = await readFile(path(file), 'base64').catch(cannot(`read ${file}`));
    const input = checked(CsvAwardInput, { campaignId: campaign, base64, reason, batch });
    if (!preview) {
      const { awarded, skipped, total } = (await runCommand(referee, caller, awardPlusPointsFromCsv, input)).result;
      report.result(
        `Awarded ${counted(total, 'plus point')} in ${counted(awarded, 'row')}; ${skipped} had been awarded before.`,
      );
      return;
    }
    const { awards, problems } = await previewAwards(view, input);
    for (const { row, character, amount, reason: why, awardedIn } of awards)
      report.result(
        oneLine(
          `Row ${row}: ${amount} to ${view.sight.nameOf(character)} (${why})${awardedIn === null ? '' : `, awarded before in entry ${awardedIn}`}`,
        ),
      );
    if (problems.length > 0) throw new StartFailure(problems.map(problemText).join(' '));
  },
};

const exportLedger: Task<{ campaign: string; file: string; user?: string }> = {
  name: 'export-ledger',
  description: 'write a campaign’s ledgers to a CSV file',
  arguments: { campaign: 'the id of a campaign', file: 'a file that does not exist yet' },
  options: USER_OPTION,
  async run({ referee, report, path }, { campaign, file, user }) {
    const { view } = await seated(referee, campaign, user);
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
