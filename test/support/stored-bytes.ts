// Play whose cost in bytes is measured: by a benchmark, and on a smaller scale by a test.
import { randomUUID } from 'node:crypto';
import { mutate } from './table';

export const awardTo = (gm, characterId) =>
  mutate(
    gm,
    'awardPlusPoints',
    { characterIds: [characterId], amount: 1, reason: 'A clever plan', idempotencyKey: randomUUID() },
    'entry { id sequence }',
  );

/** Makes the next decision of a matchup's fight as it is suggested, or runs it on if nobody is awaited. */
export async function takeStep({ gm, pat }, encounterId) {
  for (const client of [gm, pat]) {
    const { encounter } = await client.request(
      `{ encounter(id: "${encounterId}") { actions(deciders: 1) { id suggested } } }`,
    );
    const actionId = encounter.actions.find(({ suggested }) => suggested)?.id;
    if (actionId)
      return mutate(client, 'performAction', { actionId, idempotencyKey: randomUUID() }, 'entry { id sequence }');
  }
  return mutate(gm, 'advanceEncounter', { encounterId, idempotencyKey: randomUUID() }, 'entry { id sequence }');
}

/** The bytes of a campaign's export, and of its journal's part in that. */
export async function exportedBytes(gm, campaignId) {
  const text = await (await gm.download({ id: campaignId })).text();
  return { all: Buffer.byteLength(text), entries: Buffer.byteLength(JSON.stringify(JSON.parse(text).entries)) };
}
