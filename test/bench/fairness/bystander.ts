// A process of its own, so that nothing the heavy client does, such as parsing a reply, can delay its clock.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { megabytesOf } from '../support/processes';
import { dataOf, openWire } from '../support/wire';

const PAUSE_MS = 20;
const ROLL = `mutation ($id: ID!) { rollDice(input: { campaignId: $id, notation: "1d20" }) { entry { sequence } } }`;

/** `watch` runs some work, and gives its result with each roll's milliseconds and the server's peak memory meanwhile. */
export async function startBystander({ url, pid }, { gm, campaignId }) {
  const child = fork(__filename, [JSON.stringify({ url, pid, token: gm.token, campaignId })]);
  const ended = once(child, 'exit');
  const failed = ended.then(() => Promise.reject(new Error('A roll of the bystander’s failed.')));
  const answer = async () => (await Promise.race([once(child, 'message'), failed]))[0];
  const ask = (message) => (child.send(message, () => undefined), answer());
  await answer();
  return {
    async watch(work) {
      await ask('start');
      const result = await work();
      return { result, ...(await ask('report')) };
    },
    stop: () => (child.kill(), ended),
  };
}

async function rollSteadily({ url, pid, token, campaignId }) {
  /** What the server's main thread has worked, which other programs on the machine do not lengthen. */
  const processorMs = () => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  const wire = await openWire(url);
  let seen = { rolls: [], busiest: 0, megabytes: 0 };
  const asked = [];
  process.on('message', (message) => asked.push(message)).on('disconnect', () => process.exit());
  setInterval(() => (seen.megabytes = Math.max(seen.megabytes, megabytesOf(pid, 'VmRSS'))), 10);
  process.send('ready');
  for (let last; ; await setTimeout(PAUSE_MS)) {
    const [start, worked] = [performance.now(), processorMs()];
    const reply = await wire.post({ query: ROLL, variables: { id: campaignId } }, token);
    seen.rolls.push(performance.now() - start);
    seen.busiest = Math.max(seen.busiest, processorMs() - worked);
    const { sequence } = dataOf(reply).rollDice.entry;
    assert.equal(sequence, (last ?? sequence - 1) + 1);
    last = sequence;
    if (asked.shift()) {
      process.send(seen);
      seen = { rolls: [], busiest: 0, megabytes: 0 };
    }
  }
}

if (require.main === module) void rollSteadily(JSON.parse(process.argv[2]));
