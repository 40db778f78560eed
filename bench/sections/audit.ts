// Audit and import against the first release, each with a log that it wrote itself.
import { load } from '../load.js';
import { failed, headline, mediansOf, millisecondsOf, printTable, ratio, whole } from '../measure.js';
import { RELEASE } from '../released.js';
import {
  ADMIN_KEY,
  bearer,
  freshDatabase,
  makeTable,
  type Server,
  send,
  startProduct,
  startReleased,
} from '../servers.js';

const ENTRIES = 20_000;

async function jobsOn(server: Server) {
  const { url, casts } = await makeTable(server, 'log', 8);
  await load(server.url, casts, { count: ENTRIES - casts.length });
  const headers = { ...bearer(ADMIN_KEY), 'content-type': 'application/x-ndjson' };
  const download = async () => (await fetch(`${server.url}${url}/export`, { headers })).arrayBuffer();
  const body = await download();
  let copies = 0;
  return {
    async Audit() {
      const { replayed } = await send<{ replayed: number }>(server, `${url}/audit`);
      if (replayed !== ENTRIES) failed(`The audit replayed ${replayed} entries.`);
    },
    async Import() {
      const upload = { method: 'POST', headers, body };
      const response = await fetch(`${server.url}/v1/campaigns/import?id=copy${copies++}`, upload);
      if (!response.ok) failed(await response.text());
    },
    Export: download,
  };
}

export async function audit(postgresUrl: string): Promise<void> {
  const today = await jobsOn(await startProduct(await freshDatabase(postgresUrl)));
  const released = await jobsOn(await startReleased(await freshDatabase(postgresUrl)));
  const rate = (job: () => unknown) => async () => (1000 * ENTRIES) / (await millisecondsOf(job));
  const rows = [];
  for (const work of ['Audit', 'Import', 'Export'] as const) {
    const { now, before } = await mediansOf({ now: rate(today[work]), before: rate(released[work]) });
    rows.push([work, whole(now), whole(before), ratio(now, before)]);
    if (work !== 'Export') headline(`${work}, against ${RELEASE}`, '2×', [now / before]);
  }
  printTable(`A log of ${whole(ENTRIES)} casts, on PostgreSQL`, ['Work', 'Entries /s', `${RELEASE} /s`, 'Ratio'], rows);
}
