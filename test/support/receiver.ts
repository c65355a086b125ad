import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

/** Asks until the answer is truthy, and returns it. */
export async function until(ask, seconds = 25) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await setTimeout(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`It never came true: ${ask}`);
}

/** A loopback server that keeps what it is sent. `answer` gives the status of each reply, or null for no reply. */
export async function newReceiver(answer: (request, response) => number | null = () => 204) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const request = { headers: incoming.headers, path: incoming.url, body, message: JSON.parse(body) };
    requests.push(request);
    const status = receiver.answer(request, response);
    if (status !== null) response.writeHead(status).end();
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = server.address();
  const receiver = {
    answer,
    port,
    url: `http://127.0.0.1:${port}/hook`,
    requests,
    connections: 0,
    /** All its requests, once there are that many. */
    received: (count, seconds = undefined) => until(() => requests.length >= count && requests, seconds),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return receiver;
}
