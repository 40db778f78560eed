import { type Call, load } from '../load.js';
import { headline, inTurn, printTable, ratio, whole } from '../measure.js';
import { bearer, freshDatabase, loading, makeTable, type Server, send, startProduct } from '../servers.js';

const LONG = Number(process.env.BENCH_ENTRIES ?? 1_000_000);
const SHORT = 1000;
const CASTERS = 40;
const PAGE = 50;

/** A log whose rare values are all among its oldest entries: the worst place for a search that goes newest first. */
async function logOf(server: Server, id: string, entries: number): Promise<Record<string, Call[]>> {
  const { url, key, casts } = await makeTable(server, id, CASTERS);
  const rare = { name: 'Tamsin', id: 'rare', sheet: { level: 20 } };
  const caster = await send<{ url: string }>(server, `${url}/casters/enervation`, rare);
  for (let made = 0; made < PAGE; made++) {
    await send(server, `${caster.url}/cast`, { spell: 'Web', dice: { check: [0, 0, 0, 0] } });
    await send(server, `${caster.url}/adjust`, {});
  }
  const early = new Date().toISOString();
  // Two common values that meet only here.
  for (let made = 0; made < PAGE; made++) await send(server, casts[0]?.path ?? '', { spell: 'Fireball' });
  const secret = casts.map((call) => ({ ...call, body: { ...(call.body as object), visibility: 'gm' } }));
  await load(server.url, secret, { count: entries - CASTERS - 1 - 4 * PAGE, connections: 128 });
  await send(server, `${url}/notes`, { text: 'A new evening.', startsSession: true, visibility: 'gm' });
  await load(server.url, secret, { count: PAGE - 1 });
  const player = await send<{ key: string }>(server, `${url}/keys`, {
    name: 'A player',
    role: 'player',
    userId: 'ann',
  });
  const page = (query: string, reader = key): Call[] => [
    {
      path: `${url}/log?limit=${PAGE}&${query}`,
      headers: bearer(reader),
      holds: '"seq":',
      isRight: ({ items }: { items: object[] }) => items.length === PAGE,
    },
  ];
  return {
    'The newest page': page(''),
    "A player's page, where only the oldest are public": page('', player.key),
    'A page from the middle': page(`afterSeq=${entries / 2}`),
    casterId: page('casterId=rare'),
    action: page('action=adjust'),
    outcome: page('outcome=steady'),
    spell: page('spell=web'),
    'A common caster with a common spell': page('casterId=c0&spell=fireball'),
    'A common outcome': page('outcome=success'),
    since: page(`since=${early}&afterSeq=0`),
    until: page(`until=${early}`),
    'The recap of the last evening': [{ path: `${url}/recap`, headers: bearer(key), holds: '"casts":' }],
    'A cast': casts,
    'A cast and its undo, each': casts
      .slice(0, 1)
      .flatMap((cast) => [
        cast,
        { path: cast.path.replace(/cast$/, 'undo'), headers: cast.headers, body: {}, holds: '"seq":' },
      ]),
  };
}

export async function longLog(postgresUrl: string): Promise<void> {
  const servers = {
    short: await startProduct(await freshDatabase(postgresUrl)),
    long: await startProduct(await freshDatabase(postgresUrl)),
  };
  const logs = { short: await logOf(servers.short, 'short', SHORT), long: await logOf(servers.long, 'long', LONG) };
  const rows = [];
  const ratios = [];
  for (const work of Object.keys(logs.short)) {
    const timing = (log: 'short' | 'long') =>
      loading(servers[log], logs[log][work] ?? [], { count: 200, connections: 1 });
    const { short, long } = await inTurn({ short: timing('short'), long: timing('long') });
    ratios.push(long.p50 / short.p50);
    rows.push([work, short.p50.toFixed(2), long.p50.toFixed(2), ratio(long.p50, short.p50)]);
  }
  headline(
    `The time of a page, a filter, a recap, a cast or an undo, at ${whole(LONG)} entries against ${whole(SHORT)}`,
    '1.5× at most',
    ratios,
  );
  printTable('A long log, on PostgreSQL', ['Work', `ms at ${whole(SHORT)}`, `ms at ${whole(LONG)}`, 'Ratio'], rows);
}
