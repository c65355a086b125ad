import { decodeId } from '../../kernel/identity/ids';
import type { CampaignView } from '../../kernel/reading/campaign-view';
import type { Reader } from '../../kernel/reading/reader';
import { CAMPAIGN_RECORD, type EncounterRecord, type GameRecord, WORLD_RECORD } from '../../kernel/rules/records';
import { bringsItsLinks, linksOf } from '../../kernel/rules/stored/links';

/** Null unless the caller knows of it. */
export async function knownFight(
  reader: Reader,
  encounterId: string,
): Promise<{ view: CampaignView; encounter: EncounterRecord } | null> {
  const address = decodeId('encounter', encounterId);
  const view = await reader.campaign(address?.owner);
  if (!address || !view) return null;
  await view.load([address.local]);
  const encounter = view.known('encounter', address.local);
  return encounter && { view, encounter };
}

/** The campaign, its world, these records and all that they link to. They are unfiltered, and must not be changed. */
export async function withAllTheyReach(view: CampaignView, first: readonly string[]): Promise<GameRecord[]> {
  const reached = new Map<string, GameRecord>();
  for (let ids = [CAMPAIGN_RECORD, WORLD_RECORD, ...first]; ids.length > 0;) {
    await view.load(ids);
    const records = ids.map((id): GameRecord => view.loadedRecord(id));
    for (const record of records) reached.set(record.id, record);
    const links = records.filter(bringsItsLinks).flatMap((record) => linksOf(view.system, record));
    ids = [...new Set(links.map(({ id }) => id))].filter((id) => !reached.has(id));
  }
  return [...reached.values()];
}
