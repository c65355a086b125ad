import type { CampaignView } from '../../kernel/reading/campaign-view';
import type { CampaignRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { brokenInvariants } from '../../kernel/rules/stored/invariants';
import { packedKinds } from '../../kernel/rules/stored/record-kinds';
import { isName, listed } from '../../kernel/rules/text/wording';
import { CheckedFile } from '../transfer/checked-file';
import { refuseContent } from '../transfer/faults';
import type { ReceivedFile } from '../transfer/received-file';
import { isLocalId } from '../transfer/renaming';
import { tryReadingRecord } from '../transfer/trial-read';
import type { PackedRecord, PackHead, PackLists } from './format';

/** The content of a pack, in today's format. Each record is sound by itself, and has all that it uses. */
export interface Pack {
  campaign: CampaignRecord;
  records: PackedRecord[];
  edited: boolean;
}

async function documentsIn<Document extends CampaignRecord | PackedRecord>(
  view: CampaignView,
  list: string,
  pages: AsyncIterable<{ document: Document }[]>,
): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const page of pages) {
    for (const { document } of page) {
      const place = `${list}/${documents.length}`;
      const broken = document.removed ? ['its making was undone'] : brokenInvariants(view.system, document);
      if (broken.length > 0) refuseContent(`the rules do not allow ${place}: ${listed(broken)}`);
      await tryReadingRecord(view, document, place);
      documents.push(document);
    }
  }
  return documents;
}

function requireSoundHomebrew({ system }: CampaignView, { settings }: CampaignRecord): void {
  for (const shelf of system.homebrew ?? []) {
    const own = shelf.own(settings);
    if (!own.every(({ key, name }) => key !== '' && isName(name)))
      refuseContent(`the name or the key of a ${shelf.noun} is blank or holds a control character`);
    if (new Set(own.map(({ key }) => key)).size < own.length) refuseContent(`it has a ${shelf.noun} twice`);
  }
}

function requireWhole(records: readonly PackedRecord[]): void {
  const kinds = new Map(records.map(({ id, kind }) => [id, kind]));
  const seen = new Set<string>();
  for (const { id, name } of records) {
    if (!isLocalId(id) || seen.has(id)) refuseContent(`"${name}" needs an id of its own, such as any twelve digits`);
    seen.add(id);
  }
  for (const [kind, packing] of packedKinds())
    for (const record of records.filter((each) => each.kind === kind))
      if (packing.uses?.(record).some((id) => kinds.get(id) !== kind))
        refuseContent(`the ${packing.noun} "${record.name}" uses another, which the file lacks`);
}

/** `view` is a game master's, of the campaign that is to take it. */
export async function readPack(view: CampaignView, received: ReceivedFile): Promise<Pack> {
  const { system } = view;
  const file = await CheckedFile.of<PackHead, PackLists>(view.reader.db.systems, received, 'bamf-pack');
  if (file.system.key !== system.key)
    refuse(
      'RULE_VIOLATION',
      'document',
      `The pack is for ${file.system.name}, and this campaign plays ${system.name}.`,
    );
  const [campaign, another] = await documentsIn(view, 'homebrew', file.pages('homebrew'));
  if (!campaign || another) refuseContent('it must hold the homebrew of one campaign');
  requireSoundHomebrew(view, campaign);
  const records = await documentsIn(view, 'records', file.pages('records'));
  requireWhole(records);
  return { campaign, records, edited: received.edited };
}
