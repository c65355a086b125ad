// Commands on ever new users, campaigns and records, until long after every cache is full, and what the server then holds.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { join } from 'node:path';
import { newPostgresStore, OPERATOR_TOKEN, ROOT } from '../support/server';
import { connect, JOURNAL } from '../support/socket';
import { mutate } from '../support/table';
import { award, DOCUMENTS, newParty, startFight, step } from './support/parties';
import { megabytesOf, onPostgres, startProgram } from './support/processes';
import { median } from './support/timing';
import { dataOf, openWire } from './support/wire';

const CAMPAIGNS = Number(process.env.BENCH_PLATEAU_CAMPAIGNS ?? 6_000);
const AT_ONCE = 4;
const PARTS = 10;
/** The caches are full by the end of this part of a run of the default length. */
const FULL_BY = 5;
const MOST_MEGABYTES = 400;
const MOST_GROWTH = 1.05;
/** Less than one id. */
const MOST_BYTES_A_COMMAND = 30;

/** A new game master and players make a party, fight, read it all in each way, and never come back. Gives its commands. */
async function evening(url, wire, number) {
  const party = await newParty(url, number);
  const { id: campaignId, gm, player, characters } = party;
  const socket = connect(player, url);
  // A document that the server has not seen, as from a client that writes its values into the text.
  const unseen = (document) => `${document} # ${campaignId}`;
  const journal = socket.listen(unseen(JOURNAL), { campaignId, after: party.sequence });
  for (let left = characters.length; left > 0; left--) await award(wire, party);
  assert.equal((await journal.take(characters.length)).at(-1).sequence, party.sequence);
  await socket.close();

  await startFight(party);
  for (let left = characters.length; left > 0; left--) await step(wire, party);
  await mutate(gm, 'createNote', { campaignId, name: `Note ${number}`, text: `The password is ${campaignId}.` });
  for (const { token } of [gm, player, player]) {
    const { campaign } = dataOf(await wire.post({ query: DOCUMENTS.party, variables: { id: campaignId } }, token));
    assert.equal(campaign.characters.nodes.length, characters.length);
    const [{ id }] = characters;
    assert.equal(
      dataOf(await wire.post({ query: unseen(DOCUMENTS.sheet), variables: { id } }, token)).character.id,
      id,
    );
  }
  assert.ok((await player.characterActions({ id: characters[0].id })).length > 0);
  for (const member of [gm, player, await party.join('Sam'), await party.join('Kim')])
    await member.completions({ campaignId, text: 'att' });
  assert.equal((await gm.search({ campaignId, text: 'password' })).nodes.length, 1);
  assert.ok((await player.changes()).cursor);
  return (await gm.request(`query ($id: ID!) { campaign(id: $id) { sequence } }`, { id: campaignId })).campaign
    .sequence;
}

export default () =>
  onPostgres(async (postgres, defer) => {
    const store = await newPostgresStore(postgres);
    defer(store.remove);
    const probed = ['--expose-gc', '--require', join(__dirname, 'support/heap-probe.cjs')];
    const { url, pid, stdout, stop } = await startProgram([...probed, join(ROOT, 'dist/api/server/bamf.js'), 'serve'], {
      ...store.env,
      PORT: '0',
      BAMF_OPERATOR_TOKEN: OPERATOR_TOKEN,
      // Out of reach and not off, so that each caller is counted.
      BAMF_RATE_LIMIT: '99999999',
    });
    defer(stop);
    async function heldBytes() {
      process.kill(pid, 'SIGUSR2');
      return Number(/held (\d+)/.exec(String(await once(stdout, 'data')))[1]);
    }

    const parts = [];
    let [begun, commands] = [0, 0];
    while (parts.length < PARTS) {
      const sizes = [];
      const lanes = Array.from({ length: AT_ONCE }, async () => {
        const wire = await openWire(url);
        while (begun < (CAMPAIGNS * (parts.length + 1)) / PARTS) {
          const sent = await evening(url, wire, begun++);
          commands += sent;
          sizes.push(megabytesOf(pid, 'VmRSS'));
        }
        wire.close();
      });
      await Promise.all(lanes);
      parts.push({ commands, resident: median(sizes), held: await heldBytes() });
    }

    const [full, last] = [parts[FULL_BY - 1], parts.at(-1)];
    return [
      ...parts.flatMap(({ commands: after, resident, held }) => [
        { what: `After ${after} commands: median resident`, value: resident, unit: 'MB' },
        { what: '  and held after a collection', value: held / 2 ** 20, unit: 'MB' },
      ]),
      { what: 'Peak memory', value: megabytesOf(pid, 'VmHWM'), unit: 'MB', atMost: MOST_MEGABYTES },
      {
        what: 'Resident at the end, against halfway',
        value: last.resident / full.resident,
        unit: 'times',
        atMost: MOST_GROWTH,
      },
      {
        what: 'Held for each command of the second half',
        value: (last.held - full.held) / (last.commands - full.commands),
        unit: 'bytes',
        atMost: MOST_BYTES_A_COMMAND,
      },
    ];
  });
