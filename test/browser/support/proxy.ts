import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

const PREFIX = '/games/bamf';

/** A reverse proxy that puts a server under a path, and whose line can be cut. `leadTo` names the server, if it starts later. */
export async function proxyTo(url = undefined) {
  let host, port;
  const leadTo = (server) => ({ hostname: host, port } = new URL(server));
  if (url) leadTo(url);
  const sockets = new Set();
  const paths = [];
  let cut = false;
  const proxy = createServer((incoming, reply) => {
    paths.push(incoming.url);
    if (!incoming.url.startsWith(`${PREFIX}/`)) return void reply.writeHead(404).end();
    const { method, headers } = incoming;
    const onward = request({ host, port, method, headers, path: incoming.url.slice(PREFIX.length), agent: false });
    onward.on('response', (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)));
    incoming.pipe(onward.on('error', () => reply.destroy()));
  });
  proxy.on('upgrade', (incoming, socket) => {
    paths.push(incoming.url);
    const onward = connect(port, host);
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${incoming.url.slice(PREFIX.length)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const [from, to] of [
      [socket, onward],
      [onward, socket],
    ])
      from
        .on('error', () => to.destroy())
        .on('close', () => to.destroy())
        .pipe(to);
  });
  proxy.on('connection', (socket) => {
    if (cut) socket.destroy();
    else sockets.add(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const dropAll = () => sockets.forEach((socket) => socket.destroy());
  return {
    base: `http://127.0.0.1:${proxy.address().port}${PREFIX}/`,
    paths,
    leadTo,
    cut() {
      cut = true;
      dropAll();
    },
    mend: () => (cut = false),
    close() {
      dropAll();
      proxy.close();
    },
  };
}
