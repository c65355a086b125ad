import type { CampaignRecord, CharacterRecord } from '../../rules/records';
import { characterAt } from '../../rules/time/present';
import type { CampaignView } from '../campaign-view';

/** A revision of a character, with its timers as they stood after an entry. */
export async function countedAsOf(
  view: CampaignView,
  character: CharacterRecord,
  sequence: number,
  campaign: CampaignRecord = view.campaign,
): Promise<CharacterRecord> {
  if (!character.lived) return character;
  const entry = await view.reader.entries.load({ campaignId: view.id, id: sequence });
  return characterAt(view.system.time, character, campaign, entry?.gameTime ?? 0);
}
