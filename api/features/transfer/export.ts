import { type Caller, requireBearerOrLimited } from '../../kernel/identity/caller';
import { decodeId } from '../../kernel/identity/ids';
import type { Runtime } from '../../kernel/pipeline/runtime';
import { Reader } from '../../kernel/reading/reader';
import { exportCampaign } from './export-campaign';
import { exportCharacter } from './export-character';
import type { Destination } from './file-writer';

export type Subject = 'campaign' | 'character';

export const subjectOf = (id: string): Subject => (decodeId('character', id) ? 'character' : 'campaign');

/** One caller's exports take turns, so that nobody can fill the pool with them. */
export async function exportFile(
  { database, queue }: Runtime,
  caller: Caller,
  subject: Subject,
  id: string,
  to: Destination,
): Promise<void> {
  await queue.run(`export:${requireBearerOrLimited(caller).id}`, () =>
    subject === 'campaign'
      ? exportCampaign(database, caller, id, to)
      : exportCharacter(new Reader(database, caller), id, 'id', to),
  );
}
