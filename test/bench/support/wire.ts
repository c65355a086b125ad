import { once } from 'node:events';
import { connect } from 'node:net';

/** What a 304 gives in place of a text. */
export const UNCHANGED = 'unchanged';

/**
 * One keep-alive connection, whose `post` gives the text of a 200 reply. It speaks only as much HTTP as that takes:
 * the client shares the cores with what it measures, and `fetch` costs more than some of these requests do.
 */
export async function openWire(url) {
  const { hostname, port, pathname } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  await once(socket, 'connect');
  let unread = Buffer.alloc(0);
  let waiting;

  socket.on('error', (error) => waiting?.reject(error));
  socket.on('close', () => waiting?.reject(new Error('The server hung up.')));
  socket.on('data', (chunk) => {
    unread = unread.length === 0 ? chunk : Buffer.concat([unread, chunk]);
    const start = unread.indexOf('\r\n\r\n') + 4;
    if (start < 4) return;
    const head = unread.toString('latin1', 0, start);
    if (head.startsWith('HTTP/1.1 304')) {
      unread = Buffer.alloc(0);
      return waiting.resolve(UNCHANGED);
    }
    // Without a length, the comparison is false and the reply is refused.
    const length = Number(/content-length: (\d+)/i.exec(head)?.[1]);
    if (unread.length < start + length) return;
    const text = unread.toString('utf8', start);
    unread = Buffer.alloc(0);
    if (head.startsWith('HTTP/1.1 200') && length > 0) waiting.resolve(text);
    else waiting.reject(new Error(head + text));
  });

  const opening = `POST ${pathname} HTTP/1.1\r\nhost: ${hostname}\r\ncontent-type: application/json\r\n`;
  return {
    post: (body, token = undefined) =>
      new Promise<string>((resolve, reject) => {
        waiting = { resolve, reject };
        const text = JSON.stringify(body);
        const authorization = token ? `authorization: Bearer ${token}\r\n` : '';
        socket.write(`${opening}${authorization}content-length: ${Buffer.byteLength(text)}\r\n\r\n${text}`);
      }),
    revalidate: (search, token, tag) =>
      new Promise<string>((resolve, reject) => {
        waiting = { resolve, reject };
        const headers = `host: ${hostname}\r\nauthorization: Bearer ${token}\r\nif-none-match: ${tag}`;
        socket.write(`GET ${pathname}?${search} HTTP/1.1\r\n${headers}\r\n\r\n`);
      }),
    close: () => socket.destroy(),
  };
}

export function dataOf(text) {
  const { data, errors } = JSON.parse(text);
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

/**
 * Calls `send(wire, party)` `count` times over some connections, and returns the seconds that it took. The parties take
 * turns, and none has two requests under way.
 */
export async function drive({ url, parties }, { connections, count }, send) {
  const wires = await Promise.all(Array.from({ length: connections }, () => openWire(url)));
  const start = performance.now();
  let left = count;
  try {
    await Promise.all(
      wires.map(async (wire) => {
        while (left-- > 0) {
          const party = parties.shift();
          await send(wire, party);
          parties.push(party);
        }
      }),
    );
    return (performance.now() - start) / 1000;
  } finally {
    for (const wire of wires) wire.close();
  }
}
