import { setTimeout } from 'node:timers/promises';
import { load } from '../load.js';
import { failed, headline, median, printTable, REPEATS, SECONDS, watching, whole } from '../measure.js';
import { castsAcross, freshDatabase, makeTables, send, startProduct, stopServers } from '../servers.js';
import { startReceiver } from '../webhook-receiver.js';

const CAMPAIGNS = 1000;
const HANGS_EVERY = 10;
const LEAST_RATIO = 0.8;
const LONGEST_DRAIN_MS = 120_000;

const hangs = (index: number) => index % HANGS_EVERY === HANGS_EVERY - 1;

/** A server with a database of its own, so that the one without webhooks pays nothing for them. */
async function contender(postgresUrl: string) {
  const server = await startProduct({ ...(await freshDatabase(postgresUrl)), WEBHOOK_HOSTS: '127.0.0.1' });
  const tables = await makeTables(server, 't', CAMPAIGNS);
  const casts = castsAcross(tables);
  const cast = () => watching(server.pid, () => load(server.url, casts, { seconds: 2 * SECONDS, idempotent: true }));
  return { server, tables, cast };
}

/** The load goes to each campaign in turn, so this many of its casts are for the receivers that answer. */
const deliverable = (casts: number) => casts - Math.floor(casts / HANGS_EVERY);

export async function webhooks(postgresUrl: string): Promise<void> {
  const receiver = await startReceiver();
  const { counts } = receiver;
  const [plain, hooked] = [await contender(postgresUrl), await contender(postgresUrl)];
  for (const [index, { url, key }] of hooked.tables.entries())
    await send(
      hooked.server,
      `${url}/webhooks`,
      { url: `${receiver.url}/${hangs(index) ? 'hangs' : 'takes'}/${index}` },
      key,
    );

  async function sideBySide() {
    const without = await plain.cast();
    const takenBefore = counts.taken;
    const withHooks = await hooked.cast();
    const [takenMeanwhile, endedAt] = [counts.taken - takenBefore, performance.now()];
    const left = () => takenBefore + deliverable(withHooks.right) - counts.taken;
    const backlog = left();
    while (left() > 0 && performance.now() - endedAt < LONGEST_DRAIN_MS) await setTimeout(20);
    if (left() !== 0 || counts.outOfOrder) failed(`${left()} entries are missing, ${counts.outOfOrder} out of order.`);
    if (without.wrong || withHooks.wrong) failed('Some casts got wrong answers.');
    return { without, withHooks, takenMeanwhile, backlog, drainSeconds: (performance.now() - endedAt) / 1000 };
  }

  const runs: Awaited<ReturnType<typeof sideBySide>>[] = [];
  try {
    await sideBySide();
    while (runs.length < REPEATS) runs.push(await sideBySide());
  } finally {
    await stopServers();
    receiver.close();
  }

  const of = (figure: (run: (typeof runs)[number]) => number) => median(runs.map(figure));
  const row = (name: string, side: 'without' | 'withHooks') => [
    name,
    whole(of((run) => run[side].perSecond)),
    of((run) => run[side].perSecond / run.without.perSecond).toFixed(2),
    of((run) => run[side].p99).toFixed(1),
    whole(of((run) => run[side].peakMb)),
  ];
  printTable(
    'Casts with an Idempotency-Key in 1,000 campaigns',
    ['Webhooks', 'A second', '× without', 'p99 ms', 'MB'],
    [row('None', 'without'), row('One each, a tenth of them hanging', 'withHooks')],
  );
  printTable(
    `Deliveries to the receivers that answer, during and after ${2 * SECONDS} s of that load`,
    ['A second, under load', 'Backlog at its end', 'Seconds to drain', 'A second, draining'],
    [
      [
        whole(of((run) => run.takenMeanwhile) / (2 * SECONDS)),
        whole(of((run) => run.backlog)),
        of((run) => run.drainSeconds).toFixed(1),
        whole(of((run) => run.backlog / run.drainSeconds)),
      ],
    ],
  );
  const ratio = of(({ without, withHooks }) => withHooks.perSecond / without.perSecond);
  headline('Stored casts with 1,000 webhooks, a tenth hanging, against none', `${LEAST_RATIO}×`, [ratio]);
  if (ratio < LEAST_RATIO) failed('Webhooks cost the casts more than a fifth of their speed.');
}
