// Only the running service can open the embedded database, so it makes the backup and `castwright backup` fetches it.
// The port is on loopback and apart from the API. Its token lies in DATA_DIR, whose reader has all the data anyway.
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { randomSecret, sha256 } from './campaign/digest.js';

const HOST = '127.0.0.1';

const noteIn = (dataDir: string) => join(dataDir, 'backup-port.json');

/** Serves backups until the returned function is called. The service runs on without them if it cannot. */
export async function serveBackups(
  dataDir: string,
  backup: () => AsyncIterable<string>,
  onError: (error: unknown) => void,
): Promise<() => Promise<void>> {
  const token = randomSecret();
  const server = createServer(({ headers }, reply) => {
    if (sha256(headers.authorization ?? '') !== sha256(token)) reply.writeHead(401).end();
    else pipeline(backup(), reply).catch(onError);
  });
  async function open() {
    await once(server.listen(0, HOST), 'listening');
    const { port } = server.address() as AddressInfo;
    await writeFile(noteIn(dataDir), JSON.stringify({ port, token }), { mode: 0o600 });
  }
  await open().catch(onError);
  return async () => {
    server.close().closeAllConnections();
    await rm(noteIn(dataDir), { force: true }).catch(onError);
  };
}

/** The backup of the service that is running on a folder. */
export async function* fetchBackup(dataDir: string): AsyncGenerator<Buffer> {
  try {
    const { port, token } = JSON.parse(await readFile(noteIn(dataDir), 'utf8'));
    const request = get({ host: HOST, port, headers: { authorization: token }, agent: false });
    const [reply] = (await once(request, 'response')) as [IncomingMessage];
    if (reply.statusCode !== 200) throw new Error(`It answered ${reply.destroy().statusCode}`);
    yield* reply;
  } catch (error) {
    throw new Error(
      `${dataDir} is in use by a process that gave no whole backup (${(error as Error).message}). It may be starting, ` +
        'stopping, in another container or of release 0.1.0; if it failed, its log says why.',
    );
  }
}
