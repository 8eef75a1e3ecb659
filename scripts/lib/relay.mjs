// A slow connection for tests: it shows the races that a player meets in a remote window or on a busy machine.
import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOPBACK = '127.0.0.1';

/** Relays a port on loopback. Set `roundTripMs` on the result to hold each chunk for half of that, each way. */
export async function startRelay(targetPort) {
  const sockets = new Set();
  const relay = { roundTripMs: 0 };

  function forward(from, to) {
    let delivered = Promise.resolve();
    const inOrder = (deliver) => {
      const due = relay.roundTripMs > 0 && sleep(relay.roundTripMs / 2);
      delivered = Promise.all([delivered, due]).then(deliver);
    };
    sockets.add(from);
    from.setNoDelay();
    from.on('data', (chunk) => inOrder(() => to.write(chunk)));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      sockets.delete(from);
      inOrder(() => to.end());
    });
  }

  const server = net.createServer((browser) => {
    const editor = net.connect(targetPort, LOOPBACK);
    forward(browser, editor);
    forward(editor, browser);
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  relay.port = server.address().port;
  relay.close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return relay;
}
