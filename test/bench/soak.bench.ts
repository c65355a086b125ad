// Ten minutes of reads, awards, combat steps, subscriptions and forecasts on one server, and what its memory does.
import assert from 'node:assert/strict';
import { connect, JOURNAL } from '../support/socket';
import { award, DOCUMENTS, nextCharacter, PARTY, renewFight, startFight, startWorld, step } from './support/parties';
import { megabytesOf, onPostgres } from './support/processes';
import { median } from './support/timing';
import { dataOf, drive } from './support/wire';

const SECONDS = Number(process.env.BENCH_SOAK_SECONDS ?? 600);
const CAMPAIGNS = Number(process.env.BENCH_SOAK_CAMPAIGNS ?? 100);
/** After each burst a tenth of the listeners leave, and others come. */
const BURST = { connections: 16, count: 1000 };
const FORECASTS = 10;
const MOST_MEGABYTES = 300;
const MOST_GROWTH = 1.05;

async function readSheet(wire, party) {
  const { id, plusPoints } = nextCharacter(party);
  const { character } = dataOf(await wire.post({ query: DOCUMENTS.sheet, variables: { id } }, party.player.token));
  assert.deepEqual([character.id, character.bamf.plusPoints], [id, plusPoints]);
}

async function readParty(wire, { id, player, characters }) {
  const { campaign } = dataOf(await wire.post({ query: DOCUMENTS.party, variables: { id } }, player.token));
  assert.deepEqual(
    campaign.characters.nodes.map(({ name, bamf }) => [name, bamf.plusPoints]),
    characters.map(({ plusPoints }, place) => [PARTY[place], plusPoints]),
  );
}

const MIX = [readSheet, award, readSheet, step, readParty, readSheet, step];

/** The game master on a new socket, who must hear every entry from now on, in order. */
function listenTo(url, party) {
  const socket = connect(party.gm, url);
  const journal = socket.listen(JOURNAL, { campaignId: party.id, after: party.sequence });
  let heard = party.sequence;
  return {
    async catchUp() {
      while (heard < party.sequence) assert.equal((await journal.next()).sequence, ++heard);
    },
    close: socket.close,
  };
}

export default () =>
  onPostgres(async (postgres, defer) => {
    const world = await startWorld(postgres, defer, { campaigns: CAMPAIGNS, awards: 50 });
    const parties = [...world.parties];
    for (const party of parties) await startFight(party);
    const listeners = parties.map((party) => listenTo(world.url, party));
    defer(() => Promise.all(listeners.map(({ close }) => close())));

    const sizes = [];
    const sampling = setInterval(() => sizes.push(megabytesOf(world.pid, 'VmRSS')), 250);
    defer(() => clearInterval(sampling));
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / 1000;
    let [sent, forecasts] = [0, 0];
    async function forecast({ gm, fight }) {
      forecasts++;
      assert.equal((await gm.bamfForecast({ encounterId: fight.id, fights: 100 })).fights, 100);
    }

    for (let burst = 0; elapsed() < SECONDS; burst++) {
      await Promise.all([
        drive(world, BURST, (wire, party) => MIX[sent++ % MIX.length](wire, party)),
        elapsed() >= (forecasts * SECONDS) / FORECASTS && forecast(parties[burst % CAMPAIGNS]),
      ]);
      await Promise.all(parties.map(renewFight));
      await Promise.all(listeners.map(({ catchUp }) => catchUp()));
      for (let place = burst % 10; place < CAMPAIGNS; place += 10) {
        await listeners[place].close();
        listeners[place] = listenTo(world.url, parties[place]);
      }
    }

    // The first fifth is left to the caches and the compiler.
    const fifth = (n) => median(sizes.slice(((n - 1) * sizes.length) / 5, (n * sizes.length) / 5));
    return [
      { what: `Requests, over ${Math.round(elapsed())} seconds`, value: sent / elapsed(), unit: '/s' },
      ...[1, 2, 3, 4, 5].map((n) => ({ what: `Median memory in fifth ${n}`, value: fifth(n), unit: 'MB' })),
      { what: 'Peak memory', value: megabytesOf(world.pid, 'VmHWM'), unit: 'MB', atMost: MOST_MEGABYTES },
      { what: 'The last fifth against the second', value: fifth(5) / fifth(2), unit: 'times', atMost: MOST_GROWTH },
    ];
  });
