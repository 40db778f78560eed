// Ends a closing server's connections, which its clients could otherwise hold open for as long as they liked.
import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** For the rest of a request to arrive. */
const ARRIVAL_MS = 3000;
/** For a reply to be worked out, and read. */
const REPLY_MS = 30_000;
const CHECK_EVERY_MS = 50;

/** A pipelined reply has no socket until the one before it is sent. */
const isOwed = (reply: ServerResponse | undefined) =>
  reply && !reply.writableFinished && (reply.req.complete || !reply.socket);

/** Call it before the server listens. The function that it returns drops connections until `closed` settles. */
export function watchConnections(server: Server): (closed: Promise<unknown>) => Promise<unknown> {
  const latestReplies = new Map<Socket, ServerResponse | undefined>();
  server.on('connection', (socket) => {
    latestReplies.set(socket, undefined);
    socket.once('close', () => latestReplies.delete(socket));
  });
  server.on('request', ({ socket }, reply) => latestReplies.set(socket, reply));

  return (closed) => {
    const since = Date.now();
    const checking = setInterval(() => {
      const waited = Date.now() - since;
      // A connection that was busy would otherwise be kept alive after its reply.
      server.closeIdleConnections();
      if (waited < ARRIVAL_MS) return;
      for (const [socket, reply] of latestReplies) if (waited > REPLY_MS || !isOwed(reply)) socket.destroy();
    }, CHECK_EVERY_MS);
    return closed.finally(() => clearInterval(checking));
  };
}
