// The largest legal input of every route, and how long it keeps the service from everyone else.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { failed, printTable, whole } from '../measure.js';
import { freshDatabase, send, startProduct } from '../servers.js';
import { awkwardCases } from '../stalls/awkward-cases.js';
import { campaignCases, crowdCases, hostingCases, partyCases } from '../stalls/campaign-cases.js';
import { spellCases, tableCases } from '../stalls/house-cases.js';
import { SCRIPTS, Writer } from '../stalls/largest.js';
import { calculatorCases, storedCases } from '../stalls/ruleset-cases.js';
import { type Sample, Trial } from '../stalls/trial.js';

const AIM_MS = 100;
const PROBE = new URL('../dist/bench/stalls/probe.js', import.meta.url).href;
/** Runs only the parts, such as "PostgreSQL CJK tables", that match. */
const ONLY = process.env.BENCH_STALLS;

const GROUPS = {
  campaigns: campaignCases,
  hosting: hostingCases,
  awkward: awkwardCases,
  calculator: calculatorCases,
  stored: storedCases,
  crowd: crowdCases,
  party: partyCases,
  tables: tableCases,
  spells: spellCases,
};

/** A request belongs to the operation whose path has the fewest parameters, as in the router. */
async function requireEveryOperation({ server, samples }: Trial): Promise<void> {
  const { paths } = await send<{ paths: Record<string, object> }>(server, '/openapi.json');
  const operations = Object.entries(paths)
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`))
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((name) => ({ name, pattern: new RegExp(`^${name.replace(/{\w+}/g, '[^/]+')}(\\?|$)`) }));
  const tried = new Set(samples.map(({ request }) => operations.find(({ pattern }) => pattern.test(request))));
  for (const operation of operations) if (!tried.has(operation)) failed(`${operation.name} has no case.`);
}

function report(database: string, samples: Sample[]): void {
  const most = (among: Sample[], figure: 'stallMs' | 'peakMb' | 'addedMb') =>
    Math.max(0, ...among.map((sample) => sample[figure]));
  const scripts = [...new Set(samples.map(({ script }) => script))];
  const rows = Array.from(new Set(samples.map(({ kind }) => kind)), (kind) => {
    const ofKind = samples.filter((sample) => sample.kind === kind);
    const stalls = scripts.map((script) =>
      most(
        ofKind.filter((sample) => sample.script === script),
        'stallMs',
      ),
    );
    const shown = stalls.map((ms) => (ms > AIM_MS ? `**${whole(ms)}**` : whole(ms)));
    return [kind, ...shown, whole(most(ofKind, 'addedMb')), whole(most(ofKind, 'peakMb'))];
  });
  const head = ['The largest request', ...scripts.map((script) => `${script}, ms`), 'MB added', 'Peak MB'];
  printTable(`The longest stall, on ${database}`, head, rows);

  const slow = samples.filter(({ stallMs }) => stallMs > AIM_MS).sort((a, b) => b.stallMs - a.stallMs);
  console.log(`\n${slow.length} of ${whole(samples.length)} requests stalled it for more than ${AIM_MS} ms.`);
  for (const { stallMs, kind, script, request } of slow.slice(0, 30))
    console.log(`- ${whole(stallMs)} ms: ${kind}, ${script}: ${request.slice(0, 120)}`);
}

async function tryAll(name: string, database: Record<string, string>, socket: string): Promise<Sample[]> {
  const parts = Object.entries(SCRIPTS)
    .flatMap(([script, letters]) => Object.entries(GROUPS).map(([group, cases]) => ({ script, letters, group, cases })))
    .filter(({ script, group }) => new RegExp(ONLY ?? '').test(`${name} ${script} ${group}`));
  if (parts.length === 0) return [];
  const trial = new Trial(await startProduct({ ...database, BENCH_PROBE: socket }, ['--import', PROBE]), socket);
  for (const { script, letters, group, cases } of parts) {
    trial.script = script;
    await cases(trial, new Writer(letters)).catch((error) => failed(`${name}, ${script}, ${group}: ${error}`));
  }
  const ranEveryGroup = Object.keys(GROUPS).every((name) => parts.some(({ group }) => group === name));
  if (ranEveryGroup) await requireEveryOperation(trial);
  await trial.server.stop();
  return trial.samples;
}

export async function stalls(postgresUrl: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'castwright-bench-'));
  try {
    // Side by side, since neither changes the other's CPU time.
    const [onPostgres, embedded] = await Promise.all([
      tryAll('PostgreSQL', await freshDatabase(postgresUrl), join(folder, 'first')),
      tryAll('embedded', { DATA_DIR: join(folder, 'data') }, join(folder, 'second')),
    ]);
    if (onPostgres.length > 0) report('PostgreSQL', onPostgres);
    if (embedded.length > 0) report('the embedded database', embedded);
  } finally {
    await rm(folder, { recursive: true });
  }
}
