import { proxyFor } from '../../support/postgres-proxy';
import { newPostgresStore, startServer } from '../../support/server';
import { connect, JOURNAL } from '../../support/socket';
import { anonymous, newTable } from '../../support/table';

let store, writer, reader;
beforeAll(async () => {
  store = await newPostgresStore();
  [writer, reader] = await Promise.all([startServer(store.env), startServer(store.env)]);
});
afterAll(async () => {
  await Promise.all([writer.stop(), reader.stop()]);
  await store.remove();
});

async function listening() {
  const table = await newTable({ url: writer.url });
  const socket = connect(table.gm, reader.url);
  const journal = socket.listen(JOURNAL, { campaignId: table.campaignId, after: 0 });
  await journal.next();
  return { ...table, socket, journal, roll: () => table.gm.rollDice({ campaignId: table.campaignId, notation: 'd6' }) };
}

const channel = async () => `bamf_${(await store.sql('SELECT id FROM server_identity'))[0].id}`;
const listeners = async () =>
  store.sql(`SELECT pid FROM pg_stat_activity WHERE query = $1`, [`LISTEN "${await channel()}"`]);

test('a commit on one replica is notified, and heard on another', async () => {
  const { socket, journal, roll, campaignId } = await listening();
  const spy = await store.connect();
  await spy.query(`LISTEN ${await channel()}`);
  const notified = new Promise((resolve) => spy.once('notification', resolve));
  await roll();
  expect((await notified).payload).toContain(campaignId.replace('campaign_', ''));
  expect(await journal.next()).toMatchObject({ sequence: 2, command: 'rollDice' });
  await Promise.all([spy.end(), socket.close()]);
});

test('a lost listening connection loses no entry, and is made again', async () => {
  const { socket, journal, roll } = await listening();
  const before = await listeners();
  expect(before).toHaveLength(2);
  for (const { pid } of before) await store.sql('SELECT pg_terminate_backend($1)', [pid]);
  await roll();
  expect((await journal.next()).sequence).toBe(2);
  const isNew = ({ pid }) => !before.some((old) => old.pid === pid);
  while ((await listeners()).filter(isNew).length < 2) await new Promise((resolve) => setTimeout(resolve, 100));
  await socket.close();
});

test('a token that is revoked on one replica is cut off on another', async () => {
  const { socket, gm } = await listening();
  await gm.revokeToken({ tokenId: (await gm.tokens())[0].id });
  expect(await socket.closed).toBe(4401);
});

test('a sync that goes on at another replica drops a post which was hidden before its first page and removed after', async () => {
  const { gm, join, character, campaignId } = await newTable({ url: writer.url });
  const pat = await join('Pat');
  const cast = [await character('Ana'), await character('Bo')];
  const { id: characterId } = await character('Spy');
  const { post } = await gm.createPost({ campaignId, characterId, text: 'Boo' });
  const { cursor } = await pat.changes();
  await gm.awardPlusPoints({ characterIds: cast.map(({ id }) => id), amount: 1, reason: 'Wit' });
  await gm.hideCharacter({ characterId });
  const first = await pat.changes({ since: cursor, first: 1 });
  await gm.removePost({ postId: post.id });
  const elsewhere = anonymous(reader.url).withToken(pat.token);
  expect((await elsewhere.changes({ since: first.cursor })).removedIds).toEqual([characterId, post.id]);
});

test('the SQL sent for an entry does not grow with its listeners', async () => {
  const proxy = await proxyFor(store.env.DATABASE_URL);
  const counted = await startServer({ DATABASE_URL: proxy.url });
  const table = await newTable({ url: writer.url });
  const { gm, campaignId } = table;
  const { id } = await table.character();
  const [sockets, journals] = [[], []];
  /** The least of several, since polls come between. */
  async function statementsWith(listeners) {
    const players = await Promise.all(Array.from({ length: listeners - journals.length }, () => table.join()));
    const after = (await gm.campaign({ id: campaignId })).sequence;
    for (const journal of journals) while ((await journal.next()).sequence < after);
    for (const player of players) {
      sockets.push(connect(player, counted.url));
      journals.push(sockets.at(-1).listen(JOURNAL, { campaignId, after }));
    }
    const counts = [];
    while (counts.length < 6) {
      const before = proxy.statements;
      await gm.awardPlusPoints({ characterIds: [id], amount: 1, reason: 'Wit' });
      await Promise.all(journals.map((journal) => journal.next()));
      counts.push(proxy.statements - before);
    }
    return Math.min(...counts);
  }
  // The campaign's head, the entry, its character, and its author.
  expect([await statementsWith(1), await statementsWith(30)]).toEqual([4, 4]);
  await Promise.all(sockets.map((socket) => socket.close()));
  await counted.stop();
  proxy.close();
});

test('nor does the SQL sent to tell feeds of a hiding', async () => {
  const proxy = await proxyFor(store.env.DATABASE_URL);
  const counted = await startServer({ DATABASE_URL: proxy.url });
  const table = await newTable({ url: writer.url });
  const { id: characterId } = await table.character();
  async function statementsWith(listeners) {
    const players = await Promise.all(Array.from({ length: listeners }, () => table.join()));
    const sockets = players.map((player) => connect(player, counted.url));
    const feeds = sockets.map((socket) => socket.listen('subscription { feed { cursor } }'));
    const heard = () => Promise.all(feeds.map((feed) => feed.next()));
    await heard();
    const counts = [];
    while (counts.length < 6) {
      const before = proxy.statements;
      await table.gm.hideCharacter({ characterId });
      await heard();
      counts.push(proxy.statements - before);
      await table.gm.revealCharacter({ characterId });
      await heard();
    }
    await Promise.all(sockets.map((socket) => socket.close()));
    return Math.min(...counts);
  }
  // The campaign's head, the entry, its character, what it wrote, and the revisions of that.
  expect([await statementsWith(1), await statementsWith(30)]).toEqual([5, 5]);
  await counted.stop();
  proxy.close();
});

test('a server that stops tells its listeners to go elsewhere', async () => {
  const { socket } = await listening();
  const [{ status }, code] = await Promise.all([reader.stop(), socket.closed]);
  expect([status, code]).toEqual([0, 1001]);
});
