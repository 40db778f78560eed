// The webhooks' receiver, on bare sockets: a real one is on another machine, so this one must cost next to nothing.
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';

const TAKEN = Buffer.from('HTTP/1.1 204 No Content\r\n\r\n');

/** It takes what is posted to `/takes/N`, and never answers at `/hangs/N`. */
export async function startReceiver() {
  const latest = new Map<string, number>();
  const sockets = new Set<Socket>();
  const counts = { taken: 0, outOfOrder: 0 };

  function take(path: string, seq: number): void {
    const before = latest.get(path) ?? seq - 1;
    if (seq === before + 1) counts.taken++;
    else if (seq !== before) counts.outOfOrder++;
    latest.set(path, seq);
  }

  const server = createServer({ noDelay: true }, (socket) => {
    let received = '';
    sockets.add(socket.on('error', () => {}).on('close', () => sockets.delete(socket)));
    socket.setEncoding('latin1').on('data', (text: string) => {
      received += text;
      const length = Number(/content-length: (\d+)/i.exec(received)?.[1]);
      if (!(received.length >= received.indexOf('\r\n\r\n') + 4 + length)) return;
      const path = /^POST (\/takes\/\d+)/.exec(received)?.[1];
      if (path) {
        // An entry's keys are sorted, so its own `seq` is the last.
        take(path, Number.parseInt(received.slice(received.lastIndexOf('"seq":') + 6), 10));
        socket.write(TAKEN);
      }
      received = '';
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    counts,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
