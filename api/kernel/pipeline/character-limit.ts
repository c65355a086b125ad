import { LIMITS } from '../rules/limits';
import type { Db } from '../store/connection/database';
import { RecordRow } from '../store/tables/journal';

/** A rule has asked how many more characters the campaign can take, and nobody has counted. */
export class RoomNotCounted extends Error {}

export async function countRoomForCharacters({ manager }: Db, campaignId: string): Promise<number> {
  const inUse = await manager.countBy(RecordRow, { campaignId, kind: 'character', archived: false, removed: false });
  return Math.max(0, LIMITS.characters - inUse);
}
