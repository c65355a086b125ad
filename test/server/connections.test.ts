import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { closeInStages, dropIfStalled } from '../../api/server/connections';

/** The response to a client that sends this much, and reads nothing. */
async function responseTo(sent) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = connect({ port: server.address().port, host: '127.0.0.1', allowHalfOpen: true }).on(
    'error',
    () => undefined,
  );
  client.pause().write(`POST / HTTP/1.1\r\nhost: here\r\n${sent}`);
  const [request, response] = await once(server, 'request');
  request.on('error', () => undefined).resume();
  request.socket.once('close', () => server.close(() => client.destroy()));
  return response;
}

test('a client that stops in the middle of its body is dropped', async () => {
  const response = await responseTo('content-length: 10\r\n\r\nhalf');
  dropIfStalled(response, 20);
  await once(response, 'close');
  expect(response.req.socket.destroyed).toBe(true);
});

test('one that waits for the server is kept, until it leaves the reply unread', async () => {
  const response = await responseTo('content-length: 0\r\n\r\n');
  dropIfStalled(response, 20);
  for (let again = 0; again < 2; again++) await once(response, 'timeout');
  expect(response.req.socket.destroyed).toBe(false);
  response.end(Buffer.alloc(32 * 2 ** 20));
  await once(response, 'close');
  expect(response.req.socket.destroyed).toBe(true);
});

test('the rest of a refused body is awaited, but not for ever', async () => {
  const response = await responseTo('connection: close\r\ncontent-length: 10\r\n\r\nhalf');
  const { socket } = response.req;
  closeInStages(response.req, 200);
  response.end();
  await once(socket, 'finish');
  expect(socket.destroyed).toBe(false);
  await once(socket, 'close');
});
