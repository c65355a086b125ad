import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Prepared statements that a server sends by the clock, or some time after they were called for. */
const POLLS = ['due-deadlines', 'search-backlogs', 'webhook-lanes', 'touch-token', 'notify'];
/** ReadyForQuery, when no transaction is open. */
const OUTSIDE_TRANSACTION = 'Z\0\0\0\x05I';

/**
 * Stands between a server and the tests' Postgres, and counts the statements that pass. With `loseCommitReply` set, it
 * lets the next write of a command through, and hangs up in place of the answer that says it has been committed.
 * With `replies` set to a list, it adds to it all that Postgres sends. After `freeze` it passes nothing on, and hangs up
 * on nobody; after `thaw` new connections work again, and those that were frozen stay so. A `deaf` one passes on no
 * notification from another server.
 */
export async function proxyFor(databaseUrl, { deaf = false } = {}) {
  const target = new URL(databaseUrl);
  const sockets = new Set();
  const proxy = { statements: 0, loseCommitReply: false, replies: null, url: '', close, freeze, thaw };
  let frozen = false;

  const listener = createServer((client) => {
    if (frozen) return void sockets.add(client.on('error', () => undefined));
    const database = connect(Number(target.port || 5432), target.hostname);
    for (const [from, to] of [
      [client, database],
      [database, client],
    ]) {
      sockets.add(from);
      from
        .setNoDelay()
        .on('error', () => to.destroy())
        .on('close', () => sockets.delete(from))
        .pipe(to);
    }
    database.on('data', (chunk) => proxy.replies?.push(chunk));
    client.on(
      'data',
      statements((message) => {
        if (deaf && message.includes('LISTEN ')) return void database.unpipe(client).resume();
        if (!POLLS.some((name) => message.includes(`\0${name}\0`))) proxy.statements++;
        if (!proxy.loseCommitReply || !message.includes('\0write-commands\0')) return;
        proxy.loseCommitReply = false;
        const hangUp = () => [client, database].forEach((socket) => socket.destroy());
        database.unpipe(client);
        database.on('data', (answer) => answer.includes(OUTSIDE_TRANSACTION) && hangUp()).resume();
      }),
    );
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  proxy.url = Object.assign(new URL(target), { host: `127.0.0.1:${listener.address().port}` }).href;
  return proxy;

  function freeze() {
    frozen = true;
    for (const socket of sockets) socket.unpipe().pause();
  }

  function thaw() {
    frozen = false;
  }

  function close() {
    listener.close();
    for (const socket of sockets) socket.destroy();
  }
}

/** A statement is a Query or a Bind message. Only the first message of a connection has no type byte. */
function statements(onStatement) {
  let unread = Buffer.alloc(0);
  let offset = 0;
  return (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    while (unread.length >= offset + 4 && unread.length >= offset + unread.readInt32BE(offset)) {
      if (offset === 1 && 'QB'.includes(String.fromCharCode(unread[0])))
        onStatement(unread.subarray(0, 1 + unread.readInt32BE(1)));
      unread = unread.subarray(offset + unread.readInt32BE(offset));
      offset = 1;
    }
  };
}
