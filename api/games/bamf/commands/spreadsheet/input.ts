import { ArgsType, type ClassType } from 'type-graphql';
import { SKIP_GUESTS } from '../../../../features/attendance/guests';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { flag, id, line, listOf, name, plain, sequence } from '../../../../kernel/graphql/declare/kinds';
import { InCampaignInput } from '../../../../kernel/graphql/types/inputs';
import { MOST_AWARDS } from './grid';

/** Its size is bounded by that of a request, and its rows are checked one by one. */
const file = plain(String);
const rows = listOf(sequence, { most: MOST_AWARDS });

function withFile<Base extends ClassType>(base: Base) {
  @ArgsType()
  @Input('A spreadsheet of awards.')
  class FileInput extends base {
    @Optional(
      file,
      'The file as text. It needs the columns Amount and Character, Player or E-mail, and may have Reason and Source.',
    )
    csv?: string | null;
    @Optional(file, 'Or its bytes: CSV, or an .xlsx workbook.') base64?: string | null;
    @Optional(name, 'Of CSV in `base64`, such as `windows-1250`; detected, unless given.') encoding?: string | null;
    @Optional(name, 'Of a workbook. Needed if several of its sheets hold awards.') sheet?: string | null;
    @Optional(line, 'For rows that have none.') reason?: string | null;
    @Optional(name, 'Any label, such as a date. Under a new one, a file that has been awarded is awarded again.')
    batch?: string | null;
    @Optional(flag, SKIP_GUESTS) skipGuests?: boolean | null;
    @Optional(rows, 'The rows in question that are new awards.') newRows?: number[] | null;
    @Optional(rows, 'The rows in question that have been paid.') paidRows?: number[] | null;
    @Optional(rows, 'The rows in question that raise an earlier award; the difference is awarded.')
    correctedRows?: number[] | null;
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
export class PreviewArgs extends withFile(CampaignArgs) {}
