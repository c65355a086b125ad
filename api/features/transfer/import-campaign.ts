import type { ObjectLiteral } from 'typeorm';
import { errorCode } from '../../kernel/host/start-failure';
import { type Caller, requireOperator, requireUser } from '../../kernel/identity/caller';
import { newGlobalId } from '../../kernel/identity/ids';
import type { AccountCommand } from '../../kernel/pipeline/account-command';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { Reader } from '../../kernel/reading/reader';
import { formatOf } from '../../kernel/rules/stored/upgrades';
import { isName } from '../../kernel/rules/text/wording';
import { newPlaySession } from '../../kernel/store/commands/seeds';
import type { Db } from '../../kernel/store/connection/database';
import type { Bearer } from '../../kernel/store/queries/tokens';
import { columnsOf, deadlineOf } from '../../kernel/store/records/stored-record';
import { CampaignRow, MemberRow, PlaySessionRow } from '../../kernel/store/tables/campaigns';
import { EntryRow, LedgerRow, RecordRow, RevisionRow } from '../../kernel/store/tables/journal';
import { admitNewCampaign } from '../campaigns/commands';
import { verifyCampaign } from '../verify/verify';
import { openLanes } from '../webhooks/store';
import { CheckedFile } from './checked-file';
import { refuseContent, refuseLargeFile } from './faults';
import type { CampaignHead, CampaignLists, WholeRows } from './formats';
import { type Document, type ReceivedFile, withFile } from './received-file';
import { References } from './references';
import { insertRows, storing } from './rows';
import { tryReadingEntries, tryReadingRecord } from './trial-read';

/** Of each list whose ids are held in memory. */
const MOST_IDS = 1_000_000;
const UNIQUE_VIOLATION = '23505';

interface Importation {
  document: Document;
  /** For whom the operator imports it. */
  importer?: Bearer;
}

function importerOf(caller: Caller, { importer }: Importation): Bearer {
  if (!importer) return requireUser(caller);
  requireOperator(caller);
  return importer;
}

/** It adds no journal entry, so that exporting it again gives the same file. */
export const importCampaignFile: AccountCommand<Importation, { campaignId: string }> = {
  name: 'importCampaign',
  authorize: (caller, input) => importerOf(caller, input).id,
  async run(context, input) {
    const user = importerOf(context.caller, input);
    await admitNewCampaign(context, user.id);
    return withFile(input.document, (file) => new CampaignImport(context.db, user, file).run());
  },
};

class CampaignImport {
  private readonly campaignId = newGlobalId();
  private readonly file: CheckedFile<CampaignHead, CampaignLists>;
  private readonly references: References;

  constructor(
    private readonly db: Db,
    private readonly user: Bearer,
    received: ReceivedFile,
  ) {
    this.file = new CheckedFile<CampaignHead, CampaignLists>(db.systems, received, 'bamf-campaign');
    this.references = new References(this.file.system, this.file.head.exportedBy);
  }

  async run(): Promise<{ campaignId: string }> {
    const { campaignId, file, db } = this;
    const { system, sequence, createdAt } = file.head;
    for (const name of ['seats', 'records'] as const)
      if (file.count(name) > MOST_IDS) refuseLargeFile(`has more than ${MOST_IDS} ${name}`);
    await db.manager.insert(CampaignRow, { id: campaignId, system, sequence, createdAt: new Date(createdAt) });
    await this.copyPresent();
    await this.copyHistory();
    const [fault] = await verifyCampaign(db, campaignId);
    if (fault !== undefined) refuseContent(fault.charAt(0).toLowerCase() + fault.slice(1, -1));
    await openLanes(db, { campaignId });
    return { campaignId };
  }

  private async copyPresent(): Promise<void> {
    const { campaignId, file, references, user } = this;
    await this.copy('seats', MemberRow, (seat) => {
      if (!isName(seat.name)) refuseContent(`the name of the seat ${seat.id} is blank or holds a control character`);
      references.addSeat(seat);
      const ownsCampaign = seat.id === file.head.exportedBy;
      const holder = ownsCampaign ? { principalId: user.id, name: user.name } : { principalId: null };
      return { ...seat, ...holder, ownsCampaign, campaignId, joinedAt: new Date(seat.joinedAt) };
    });
    let lastSession = 0;
    await this.copy('playSessions', PlaySessionRow, (played) => {
      const { number, part = 1, openedAt, closedAt } = played;
      lastSession = Math.max(lastSession, number);
      return {
        ...played,
        campaignId,
        part,
        epoch: null,
        openedAt: openedAt === null ? null : new Date(openedAt),
        closedAt: new Date(closedAt),
      };
    });
    await this.db.manager.insert(PlaySessionRow, newPlaySession(campaignId, lastSession + 1));
    await this.copy('records', RecordRow, (record) => {
      references.addRecord(record);
      return {
        ...record,
        ...columnsOf(record.document),
        dueAt: deadlineOf(record),
        base: null,
        room: 0,
        campaignId,
        format: formatOf(file.system),
      };
    });
    references.requireExporterAndCampaign();
  }

  private async copyHistory(): Promise<void> {
    const { campaignId, references } = this;
    const format = formatOf(this.file.system);
    const stored = storing();
    await this.copy(
      'revisions',
      RevisionRow,
      (revision) => {
        references.checkRevision(revision);
        return stored({ ...revision, campaignId, recordId: revision.id, format });
      },
      async (view, _, revisions) => {
        for (const { version, document } of revisions)
          await tryReadingRecord(view, document, `version ${version} of the ${document.kind} ${document.id}`);
      },
    );
    await this.copy(
      'entries',
      EntryRow,
      (entry) => {
        references.checkEntry(entry);
        return { ...entry, campaignId, format, at: new Date(entry.at), gameTime: entry.gameTime ?? 0 };
      },
      tryReadingEntries,
    );
    await this.copy('ledger', LedgerRow, (row) => ({ ...row, campaignId }));
  }

  private async copy<Name extends keyof CampaignLists, Row extends ObjectLiteral>(
    name: Name,
    entity: new () => Row,
    toRow: (portable: WholeRows<CampaignLists>[Name]) => NoInfer<Row>,
    tryReading?: (view: CampaignView, rows: Row[], page: WholeRows<CampaignLists>[Name][]) => Promise<void>,
  ): Promise<void> {
    for await (const page of this.file.pages(name)) {
      const rows = page.map(toRow);
      await insertRows(this.db, entity, rows).catch((error: unknown) => {
        if (errorCode(error) === UNIQUE_VIOLATION) refuseContent(`its list of ${name} has one of them twice`);
        throw error;
      });
      if (tryReading) await tryReading(await this.newView(), rows, page);
    }
  }

  /** One for each page, since a view keeps all that it has loaded. */
  private async newView(): Promise<CampaignView> {
    const view = await new Reader(this.db, this.user).campaign(this.campaignId);
    if (!view) throw new Error('The imported campaign has no game master.');
    return view;
  }
}
