import type { ObjectLiteral } from 'typeorm';
import { errorCode } from '../../kernel/host/start-failure';
import { type Caller, requireOperator, requireUser } from '../../kernel/identity/caller';
import type { AccountCommand, AccountContext } from '../../kernel/pipeline/account-command';
import { CampaignView } from '../../kernel/reading/campaign-view';
import { Reader } from '../../kernel/reading/reader';
import { refuse } from '../../kernel/rules/refusal';
import { formatOf } from '../../kernel/rules/stored/upgrades';
import { isName } from '../../kernel/rules/text/wording';
import { newPlaySession } from '../../kernel/store/commands/seeds';
import type { Db } from '../../kernel/store/connection/database';
import { findMovedHeads } from '../../kernel/store/queries/heads';
import type { Bearer } from '../../kernel/store/queries/tokens';
import { columnsOf, deadlineOf } from '../../kernel/store/records/stored-record';
import { MemberRow, PlaySessionRow } from '../../kernel/store/tables/campaigns';
import { EntryRow, LedgerRow, RecordRow, RevisionRow } from '../../kernel/store/tables/journal';
import { admitNewCampaign } from '../campaigns/commands';
import { verifyCampaign } from '../verify/verify';
import { openLanes } from '../webhooks/store';
import { CheckedFile } from './checked-file';
import { refuseContent, refuseLargeFile } from './faults';
import type { CampaignHead, CampaignLists, WholeRows } from './formats';
import { type Document, withFile } from './received-file';
import { References } from './references';
import { insertRows, storing } from './rows';
import { publish, withStagedCampaign } from './staging';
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

/**
 * The campaign is filled and checked while it is unlisted, a page at a time, and the command's transaction only
 * seats the importer. It adds no journal entry, so that exporting it again gives the same file.
 */
export const importCampaignFile: AccountCommand<Importation, { campaignId: string }> = {
  name: 'importCampaign',
  authorize: (caller, input) => importerOf(caller, input).id,
  stage({ caller, runtime, isRepeat }, input, commit) {
    const { database: db, queue } = runtime;
    const user = importerOf(caller, input);
    return queue.run(`import:${user.id}`, async () => {
      if (await isRepeat()) return commit();
      await admitNewCampaign({ db, caller, runtime }, user.id);
      return withFile(input.document, async (received) => {
        const file = await CheckedFile.of<CampaignHead, CampaignLists>(db.systems, received, 'bamf-campaign');
        for (const name of ['seats', 'records'] as const)
          if (file.count(name) > MOST_IDS) refuseLargeFile(`has more than ${MOST_IDS} ${name}`);
        const { system, sequence, createdAt, exportedBy: seatId } = file.head;
        return withStagedCampaign(db, { system, sequence, createdAt: new Date(createdAt) }, async (campaignId) => {
          await new CampaignImport(db, user, file, campaignId).run();
          return commit((context) => handOver(context, user.id, { campaignId, id: seatId }));
        });
      });
    });
  },
  // Only a repeat comes here, and only if its receipt has gone since.
  run: () => refuse('UNAVAILABLE', null, 'What this key first imported has just been deleted. Try again.'),
};

async function handOver(context: AccountContext, principalId: string, seat: Pick<MemberRow, 'campaignId' | 'id'>) {
  const { db } = context;
  const { campaignId } = seat;
  await admitNewCampaign(context, principalId);
  await publish(db, campaignId);
  await db.manager.update(MemberRow, seat, { principalId, ownsCampaign: true });
  await openLanes(db, { campaignId });
  return { campaignId };
}

class CampaignImport {
  private readonly references: References;

  constructor(
    private readonly db: Db,
    private readonly user: Bearer,
    private readonly file: CheckedFile<CampaignHead, CampaignLists>,
    private readonly campaignId: string,
  ) {
    this.references = new References(file.system, file.head.exportedBy);
  }

  async run(): Promise<void> {
    await this.copyPresent();
    await this.copyHistory();
    const [fault] = await verifyCampaign(this.db, this.campaignId);
    if (fault !== undefined) refuseContent(fault.charAt(0).toLowerCase() + fault.slice(1, -1));
  }

  private async copyPresent(): Promise<void> {
    const { campaignId, file, references, user } = this;
    await this.copy('seats', MemberRow, (seat) => {
      if (!isName(seat.name)) refuseContent(`the name of the seat ${seat.id} is blank or holds a control character`);
      references.addSeat(seat);
      const name = seat.id === file.head.exportedBy ? user.name : seat.name;
      return { ...seat, name, principalId: null, ownsCampaign: false, campaignId, joinedAt: new Date(seat.joinedAt) };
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
    const { db, campaignId, file, user } = this;
    const head = (await findMovedHeads(db, new Map([[campaignId, null]]))).get(campaignId);
    const seat = head?.seats.find(({ id }) => id === file.head.exportedBy);
    if (!head || !seat) throw new Error('The imported campaign has no game master.');
    return new CampaignView(new Reader(db, user), { ...head, seat });
  }
}
