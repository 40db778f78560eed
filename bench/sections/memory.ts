import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { failed, headline, type Measured, printTable, whole } from '../measure.js';
import { castsAcross, freshDatabase, loading, makeTables, startProduct } from '../servers.js';

const CAMPAIGNS = Number(process.env.BENCH_CAMPAIGNS ?? 100_000);

function figures({ perSecond, p99, peakMb, wrong }: Measured): string[] {
  if (wrong) failed(`${wrong} casts failed.`);
  return [whole(perSecond), p99.toFixed(1), whole(peakMb)];
}

export async function manyCampaigns(postgresUrl: string): Promise<void> {
  const server = await startProduct(await freshDatabase(postgresUrl));
  const casts = castsAcross(await makeTables(server, 'm', CAMPAIGNS));
  const run = await loading(server, casts, { count: CAMPAIGNS, idempotent: true })();
  headline(`Memory on PostgreSQL, with ${whole(CAMPAIGNS)} campaigns`, '150 MB', [run.peakMb], ' MB');
  const rows = [[`A cast in each of ${whole(CAMPAIGNS)} campaigns`, ...figures(run)]];
  printTable('Many campaigns, on PostgreSQL', ['Work', 'Casts /s', 'p99 ms', 'MB'], rows);
}

async function megabytesIn(folder: string): Promise<number> {
  const files = await readdir(folder, { recursive: true });
  const sizes = await Promise.all(
    files.map((file) =>
      stat(join(folder, file)).then(
        ({ size }) => size,
        () => 0,
      ),
    ),
  );
  return sizes.reduce((sum, size) => sum + size, 0) / 1e6;
}

export async function embedded(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'castwright-bench-'));
  const server = await startProduct({ DATA_DIR: folder });
  const casts = castsAcross(await makeTables(server, 'e', 1000));
  const rows = [];
  for (let done = 20_000; done <= 100_000; done += 20_000) {
    const run = await loading(server, casts, { count: 20_000, idempotent: true })();
    const wal = await megabytesIn(join(folder, 'postgres', 'pg_wal'));
    rows.push([whole(done), ...figures(run), whole((await megabytesIn(folder)) - wal), whole(wal)]);
  }
  await server.stop();
  await rm(folder, { recursive: true });
  printTable(
    'The embedded database, with 1,000 campaigns',
    ['Casts so far', 'Casts /s', 'p99 ms', 'MB', 'Data MB', 'WAL MB'],
    rows,
  );
}
