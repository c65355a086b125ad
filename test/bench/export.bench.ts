import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { withJournal } from './support/long-journal';

const MOST_ADDED_MB = 100;

/** Linux only. */
const residentMb = (pid) => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1000;

async function watched({ pid }, what, work, atMost = undefined) {
  const [before, start] = [residentMb(pid), performance.now()];
  let peak = before;
  const watching = setInterval(() => (peak = Math.max(peak, residentMb(pid))), 20);
  const result = await work().finally(() => clearInterval(watching));
  const figures = [
    { what: `${what} 100,000 entries`, value: (performance.now() - start) / 1000, unit: 's' },
    { what: `${what}, added to the server's memory`, value: peak - before, unit: 'MB', atMost },
  ];
  return { result, figures };
}

async function hashOf(stream) {
  const hash = createHash('sha256');
  for await (const chunk of stream) hash.update(chunk);
  return hash.digest('hex');
}

export default () =>
  withJournal(100_000, async ({ gm, campaignId, server }) => {
    await gm.journal({ campaignId, first: 1 });
    const exported = await watched(
      server,
      'Exporting',
      async () => (await gm.download({ id: campaignId })).blob(),
      MOST_ADDED_MB,
    );
    const file = exported.result;
    const imported = await watched(server, 'Importing', () => gm.uploadCampaign({ file }));
    const again = await watched(server, 'Exporting the import', async () =>
      hashOf((await gm.download({ id: imported.result.campaignId })).body),
    );
    assert.equal(again.result, await hashOf(file.stream()));
    return [
      { what: 'The file', value: file.size / 1e6, unit: 'MB' },
      ...exported.figures,
      ...imported.figures,
      again.figures[0],
    ];
  });
