import { once } from 'node:events';
import { BadUserInputError, NotFoundError, UnauthenticatedError } from 'bamf-sdk';
import WebSocket, { WebSocketServer } from 'ws';
import { until } from '../support/load';
import { newStore, startServer } from '../support/server';
import { connect } from '../support/socket';
import { anonymous, newTable } from '../support/table';
import { all } from './support/network';

/** A client whose sockets the test can cut, and keep from coming back. */
function cuttable(client) {
  const line = { sockets: [], down: false };
  class Watched extends WebSocket {
    constructor(url, protocol) {
      super(url, protocol);
      line.sockets.push(this);
      if (line.down) queueMicrotask(() => this.terminate());
    }
  }
  const whileCut = async (work) => {
    line.down = true;
    line.sockets.at(-1).terminate();
    await work();
    line.down = false;
  };
  return { client: client.withOptions({ WebSocket: Watched, retryDelayMs: 5 }), line, whileCut };
}

const next = async (items) => (await items.next()).value;

describe('against the server', () => {
  test('a caller with too many sockets is told so, and does not keep knocking', async () => {
    const { gm } = await newTable();
    const others = Array.from({ length: 100 }, () => connect(gm));
    await Promise.all(others.map(({ socket }) => socket));
    const onRetry = ({ error }) => {
      throw error;
    };
    await expect(gm.watchFeed({}, { onRetry }).next()).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('at most 100 sockets'),
    });
    await Promise.all(others.map(({ close }) => close()));
  });

  let table, campaignId, client, line, whileCut;
  beforeEach(async () => {
    ({ campaignId } = table = await newTable());
    ({ client, line, whileCut } = cuttable(table.gm));
  });
  const roll = async () => (await table.gm.rollDice({ campaignId, notation: 'd6' })).entry;

  test('the journal "from now" misses nothing, even if it is cut before its first entry', async () => {
    const onConnect = jest.fn();
    const journal = client.watchJournal({ campaignId }, { onConnect });
    const first = next(journal);
    await until(() => onConnect.mock.calls.length === 1);
    const rolled = [];
    await whileCut(async () => rolled.push(await roll(), await roll()));
    const heard = [await first, await next(journal)];
    await whileCut(async () => rolled.push(await roll()));
    heard.push(await next(journal));
    await journal.return();
    expect(heard).toEqual(rolled);
    expect(onConnect).toHaveBeenCalledTimes(3);
  });

  test('the feed resumes from its cursor, with whole entries', async () => {
    const feed = client.watchFeed();
    expect(await next(feed)).toEqual({ cursor: expect.any(String), campaign: null, entry: null });
    const rolled = [];
    await whileCut(async () => rolled.push(await roll(), await roll()));
    const heard = [];
    for await (const { entry } of feed) if (entry && heard.push(entry) === 2) break;
    expect(heard).toEqual(rolled);
  });

  test('a turn is told once, though the server tells it again to each new connection', async () => {
    const fight = async (name) => {
      const combatants = [{ characterId: (await table.character(name)).id, side: name, instigator: true }];
      const other = { characterId: (await table.character('Foe', { player: await table.join() })).id, side: 'Foes' };
      const { encounter } = await table.gm.startBamfEncounter({ campaignId, name, combatants: [...combatants, other] });
      return encounter;
    };
    const encounter = await fight('First');
    const [turns, states] = [client.watchTurns(), client.watchEncounter({ id: encounter.id })];
    expect((await next(turns)).combatant.name).toBe('First');
    expect(await next(states)).toEqual(encounter);
    await whileCut(() => fight('Second'));
    expect((await next(turns)).combatant.name).toBe('Second');
    await Promise.all([turns.return(), states.return()]);
  });

  test('a turn that an undo brings back is told again', async () => {
    const [own, foe] = [await table.character('Voss'), await table.character('Foe', { player: await table.join() })];
    const combatants = [own, foe].map(({ id, name }) => ({ characterId: id, side: name, instigator: id === own.id }));
    const { encounter } = await table.gm.startBamfEncounter({ campaignId, name: 'Duel', combatants });
    const [turns, states] = [client.watchTurns(), client.watchEncounter({ id: encounter.id })];
    const [{ turn }] = await Promise.all([next(turns), next(states)]);
    const { entry } = await table.gm.endEncounter({ encounterId: encounter.id });
    // The server has seen the turn go by the time that it tells of the end.
    await next(states);
    await table.gm.undoEntry({ entryId: entry.id });
    expect(await next(turns)).toMatchObject({ turn });
    await Promise.all([turns.return(), states.return()]);
  });

  test('subscriptions share a socket, which closes with the last, even one that is waiting', async () => {
    const { id } = await table.character();
    const controller = new AbortController();
    const [one, two] = [client.watchCharacter({ id }), client.watchCharacter({ id }, { signal: controller.signal })];
    await Promise.all([next(one), next(two)]);
    const waiting = one.next();
    await one.return();
    expect(await waiting).toMatchObject({ done: true });

    await table.gm.renameCharacter({ characterId: id, name: 'Mira' });
    expect(await next(two)).toMatchObject({ name: 'Mira' });
    const rest = all(two);
    controller.abort();
    expect(await rest).toEqual([]);
    expect(line.sockets).toHaveLength(1);
    await until(() => line.sockets[0].readyState === WebSocket.CLOSED);
  });

  test('a subscription of one’s own asks for its variables at each connection', async () => {
    let after = 0;
    const document =
      'subscription ($id: ID!, $after: Int) { journal(campaignId: $id, afterSequence: $after) { sequence } }';
    const heard = [];
    for await (const { journal } of client.subscribe(document, () => ({ id: campaignId, after }))) {
      if (heard.push((after = journal.sequence)) === 3) break;
      await whileCut(roll);
    }
    expect(heard).toEqual([1, 2, 3]);
  });

  test('a refusal ends the loop with its class', async () => {
    await expect(all(client.watchJournal({ campaignId: 'nowhere' }))).rejects.toThrow(NotFoundError);
    await expect(all(client.watchCharacter({ id: 'nobody' }))).rejects.toThrow(NotFoundError);
    await expect(all(client.watchFeed({ after: 'elsewhere' }))).rejects.toThrow(BadUserInputError);
    await expect(all(client.withToken('bamf_unknown').watchFeed())).rejects.toThrow(UnauthenticatedError);
    await expect(all(anonymous().watchFeed())).rejects.toThrow(UnauthenticatedError);
  });

  test('so does the revoking of its token', async () => {
    const { token, tokenId } = await table.gm.createToken({ deviceName: 'Phone' });
    const feed = client.withToken(token).watchFeed();
    await next(feed);
    await table.gm.revokeToken({ tokenId });
    await expect(all(feed)).rejects.toThrow(UnauthenticatedError);
  });
});

test('the journal goes on across a restart of the server', async () => {
  const store = await newStore();
  let server = await startServer(store.env);
  try {
    const { gm, campaignId } = await newTable({ url: server.url });
    const journal = gm.watchJournal({ campaignId, afterSequence: 0 }, { retryDelayMs: 20 });
    expect(await next(journal)).toMatchObject({ sequence: 1 });
    const second = next(journal);
    await server.stop();
    server = await startServer({ ...store.env, PORT: new URL(server.url).port });
    const { entry } = await gm.rollDice({ campaignId, notation: 'd6' }, { maxRetries: 2 });
    expect(await second).toEqual(entry);
    await journal.return();
  } finally {
    await server.stop();
    await store.remove();
  }
});

describe('against a stand-in server', () => {
  let server, client, asked, answer;
  beforeEach(async () => {
    asked = [];
    server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) =>
      socket.on('message', (text) => {
        const { type, id, payload } = JSON.parse(text);
        const send = (type, payload) => socket.send(JSON.stringify({ type, id, payload }));
        if (type === 'connection_init') send('connection_ack', {});
        if (type !== 'subscribe') return;
        asked.push(payload.variables.afterSequence);
        answer(send, payload.variables.afterSequence);
      }),
    );
    await once(server, 'listening');
    client = anonymous(`http://127.0.0.1:${server.address().port}/graphql`).withOptions({ retryDelayMs: 1 });
  });
  afterEach(() => server.close());

  const entry = (send, sequence) => send('next', { data: { journal: { sequence } } });
  async function sequencesUpTo(last, watcher = client, pause = () => undefined) {
    const heard = [];
    for await (const { sequence } of watcher.watchJournal({ campaignId: 'any', afterSequence: 0 })) {
      if (heard.push(sequence) === last) break;
      await pause();
    }
    return heard;
  }

  test('UNAVAILABLE is resumed', async () => {
    answer = (send, after) => {
      entry(send, after + 1);
      send('error', [{ message: 'Away.', extensions: { code: 'UNAVAILABLE' } }]);
    };
    expect(await sequencesUpTo(3)).toEqual([1, 2, 3]);
  });

  test('a socket that goes silent is replaced', async () => {
    answer = (send, after) => entry(send, after + 1);
    expect(await sequencesUpTo(2, client.withOptions({ heartbeatMs: 200 }))).toEqual([1, 2]);
  });

  test('a slow reader holds a bounded backlog, and still gets everything', async () => {
    answer = (send, after) => {
      for (let sequence = after + 1; sequence <= 1500; sequence++) entry(send, sequence);
    };
    const heard = await sequencesUpTo(1500, client, () => until(() => asked.length > 1 || server.clients.size === 0));
    expect(heard).toEqual(Array.from({ length: 1500 }, (_, index) => index + 1));
    expect(asked).toHaveLength(2);
  });
});
