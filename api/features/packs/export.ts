import { notFound, requireId } from '../../kernel/identity/ids';
import { GAME_MASTERS, requirePermission } from '../../kernel/identity/permission';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import { everyKnown } from '../../kernel/reading/paging/record-lists';
import type { Reader } from '../../kernel/reading/reader';
import { putByKey } from '../../kernel/rules/homebrew';
import type { CampaignRecord } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { packedKinds } from '../../kernel/rules/stored/record-kinds';
import { formatOf } from '../../kernel/rules/stored/upgrades';
import { type Destination, FileWriter } from '../transfer/file-writer';
import { FILE_VERSION } from '../transfer/formats';
import { MOST_PACK_BYTES, type PackedRecord, type PackHead, type PackLists } from './format';

export async function gameMastersView(reader: Reader, campaignId: string): Promise<CampaignView> {
  const view =
    (await reader.campaign(requireId('campaign', campaignId, 'campaignId').owner)) ??
    notFound('campaign', 'campaignId');
  requirePermission(view.seat, GAME_MASTERS);
  return view;
}

function homebrewOf({ system, campaign }: CampaignView): CampaignRecord {
  const settings = system.defaultSettings();
  for (const shelf of system.homebrew ?? [])
    for (const entry of shelf.own(campaign.settings)) putByKey(shelf.stored(settings), entry);
  return {
    kind: 'campaign',
    id: campaign.id,
    name: campaign.name,
    description: null,
    archived: false,
    playersEnterRolls: false,
    settings,
  };
}

/** Those in use, and any archived one that they cannot do without. */
async function recordsOf(view: CampaignView): Promise<PackedRecord[]> {
  const packed = new Set<PackedRecord>();
  for (const [kind, packing] of packedKinds()) {
    const ofKind = new Set(await everyKnown(view, kind));
    for (const record of ofKind) {
      const used = packing.uses?.(record) ?? [];
      await view.load(used);
      for (const id of used)
        ofKind.add(
          view.known(kind, id) ??
            refuse('RULE_VIOLATION', null, `"${record.name}" uses something whose making was undone; change it first.`),
        );
      packed.add(record);
    }
  }
  return [...packed];
}

export async function exportPack(reader: Reader, campaignId: string, to: Destination): Promise<void> {
  const view = await gameMastersView(reader, campaignId);
  let bytes = 0;
  const file = new FileWriter<PackHead, PackLists>(
    { type: 'bamf-pack', version: FILE_VERSION, system: view.system.key, format: formatOf(view.system) },
    {
      append(text) {
        bytes += Buffer.byteLength(text);
        if (bytes > MOST_PACK_BYTES)
          refuse(
            'LIMIT_EXCEEDED',
            null,
            `A pack is at most ${MOST_PACK_BYTES} bytes; archive some of what it would hold.`,
          );
        return to.append(text);
      },
    },
  );
  await file.list('homebrew', [[{ document: homebrewOf(view) }]]);
  await file.list('records', [(await recordsOf(view)).map((document) => ({ document }))]);
  await file.end();
}
