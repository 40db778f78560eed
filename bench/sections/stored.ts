import { type Call, load } from '../load.js';
import { failed, headline, inTurn, type Measured, mediansOf, printTable, ratio, SECONDS, whole } from '../measure.js';
import { RELEASE } from '../released.js';
import {
  castsAcross,
  freshDatabase,
  loading,
  makeTables,
  type Server,
  send,
  startBaseline,
  startProduct,
  startReleased,
  type Table,
} from '../servers.js';

async function requireAudit(server: Server, tables: Table[]): Promise<void> {
  for (const { url } of tables.slice(0, 3)) {
    const { ok, reason } = await send<{ ok: boolean; reason?: string }>(server, `${url}/audit`);
    if (!ok) failed(`${url}: ${reason}`);
  }
}

/** Each server gets half of the connections. */
async function twoServers(servers: Server[], casts: Call[]): Promise<number> {
  const options = { seconds: SECONDS, connections: 16, idempotent: true };
  // The second goes backwards, so that they do not reach each campaign in step.
  const runs = await Promise.all(
    servers.map(({ url }, second) => load(url, second ? casts.toReversed() : casts, options)),
  );
  if (runs.some(({ wrong }) => wrong > 0)) failed('Two servers gave wrong answers.');
  return runs.reduce((sum, { perSecond }) => sum + perSecond, 0);
}

export async function stored(postgresUrl: string): Promise<void> {
  const database = await freshDatabase(postgresUrl);
  const [product, second] = [await startProduct(database), await startProduct(database)];
  const baseline = await startBaseline('locked-transaction', database);
  const released = await startReleased(await freshDatabase(postgresUrl));
  const rows = [];
  const againstRelease = [];
  const sharedRows = [];

  for (const [name, campaigns, casters, target] of [
    ['200 campaigns', 200, 4, '4×'],
    ['One campaign', 1, 8, '7×'],
  ] as const) {
    const ours = await makeTables(product, `ours${campaigns}-`, campaigns, casters);
    const theirs = await makeTables(product, `theirs${campaigns}-`, campaigns, casters);
    const earlier = await makeTables(released, `earlier${campaigns}-`, campaigns, casters);
    const { conventional, plain, firstPlain, idempotent, firstIdempotent, preview } = await inTurn({
      conventional: loading(baseline, castsAcross(theirs)),
      plain: loading(product, castsAcross(ours)),
      firstPlain: loading(released, castsAcross(earlier)),
      idempotent: loading(product, castsAcross(ours), { idempotent: true }),
      firstIdempotent: loading(released, castsAcross(earlier), { idempotent: true }),
      preview: loading(
        product,
        castsAcross(ours).map((call) => ({ ...call, path: `${call.path}/preview`, holds: '"odds":' })),
      ),
    });
    const row = (what: string, run: Measured, first?: Measured) => [
      `${name}: ${what}`,
      whole(run.perSecond),
      ratio(run.perSecond, conventional.perSecond),
      first ? ratio(run.perSecond, first.perSecond) : '',
      run.p99.toFixed(1),
      whole(run.peakMb),
    ];
    rows.push(
      row('the conventional transaction', conventional),
      row('a cast', plain, firstPlain),
      row('a cast with an Idempotency-Key', idempotent, firstIdempotent),
      row('a preview', preview),
    );
    againstRelease.push(plain.perSecond / firstPlain.perSecond, idempotent.perSecond / firstIdempotent.perSecond);
    headline(
      `A stored cast with an Idempotency-Key, ${name.toLowerCase()}, against the conventional transaction`,
      target,
      [idempotent.perSecond / conventional.perSecond],
    );

    const shared = await makeTables(product, `shared${campaigns}-`, campaigns, casters);
    await load(second.url, castsAcross(shared), { seconds: 3 * SECONDS, idempotent: true });
    const { together } = await mediansOf({ together: () => twoServers([product, second], castsAcross(shared)) });
    sharedRows.push([name, whole(together), ratio(together, idempotent.perSecond)]);
    await requireAudit(product, shared);
  }
  headline(`A stored cast, against ${RELEASE}`, '1×', againstRelease);
  const head = ['Work', 'A second', '× conventional', `× ${RELEASE}`, 'p99 ms', 'MB'];
  printTable('Stored casts on PostgreSQL', head, rows);
  printTable('Two servers writing to the same campaigns', ['Work', 'Casts /s together', '× one server'], sharedRows);
}
