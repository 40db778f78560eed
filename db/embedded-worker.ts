// The embedded database's thread. It speaks PostgreSQL's wire protocol over its port, and ends when PostgreSQL does.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { openCluster } from './cluster.js';

export type ToThread = Uint8Array | 'close';
export type FromThread = Uint8Array | 'ready' | { crashed: string };

const port = parentPort as MessagePort;
const send = (message: FromThread) => port.postMessage(message);

/** In a worker, `process.exit` ends only the thread, and nothing can catch it. */
function crash(reason: string): never {
  send({ crashed: reason });
  process.exit(1);
}

const pglite = await openCluster(workerData, crash);

port.on('message', async (message: ToThread) => {
  if (message === 'close') {
    await pglite.close();
    process.exit(0);
  }
  // The bytes are a view of PostgreSQL's whole memory, which posting them would copy.
  await pglite.execProtocolRawStream(message, { syncToFs: false, onRawData: (bytes) => send(bytes.slice()) });
});
send('ready');
