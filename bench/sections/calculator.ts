import type { Check } from '../../schemas/result.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import type { Call } from '../load.js';
import { inTurn, printTable, ratio, whole } from '../measure.js';
import { freshDatabase, loading, type Server, send, startBaseline, startProduct } from '../servers.js';
import { drawRequest, type Size } from '../sheets.js';

const REQUESTS = 300;

/** Casts that the product does not refuse, each with the check that its preview promised. */
async function drawCasts(product: Server, id: string, size: Size) {
  const url = `/v1/rulesets/${id}`;
  const { items } = await send<{ items: { name: string }[] }>(product, `${url}/spells?limit=200`);
  const names = items.map(({ name }) => name);
  const casts: Call[] = [];
  const replies: object[] = [];
  while (casts.length < REQUESTS) {
    const body = drawRequest(id, size, names);
    const preview = await send<{ check: Check }>(product, `${url}/cast/preview`, body).catch(() => undefined);
    if (!preview) continue;
    const totals = ({ check }: { check: Check }) => `${check.target?.total} ${check.bonus?.total}`;
    casts.push({ path: `${url}/cast`, body, holds: '"check":', isRight: (reply) => totals(reply) === totals(preview) });
    replies.push(await send(product, `${url}/cast`, body));
  }
  const sizeOf = (reply: object) => JSON.stringify(reply).length;
  const meanSize = replies.reduce((sum, reply) => sum + sizeOf(reply), 0) / replies.length;
  const [typical = {}] = replies.sort((a, b) => Math.abs(sizeOf(a) - meanSize) - Math.abs(sizeOf(b) - meanSize));
  return { casts, typical, meanSize };
}

export async function calculator(postgresUrl: string): Promise<void> {
  const product = await startProduct(await freshDatabase(postgresUrl));
  const [bare, zen, jsonRules] = await Promise.all([
    startBaseline('bare'),
    startBaseline('zen-engine'),
    startBaseline('json-rules-engine'),
  ]);
  const only = process.env.BENCH_RULESETS?.split(',');
  const rows = [];
  const engineRows = [];

  for (const size of ['small', 'large'] as const) {
    const arduin = await drawCasts(product, 'arduin', size);
    for (const engine of [zen, jsonRules]) await send(engine, '/sample', arduin.typical);
    const engines = await inTurn({
      'zen-engine': loading(zen, arduin.casts),
      'json-rules-engine': loading(jsonRules, arduin.casts),
    });
    const results = Object.entries(engines);
    engineRows.push(
      ...results.map(([name, run]) => [
        `${name}, ${size}`,
        whole(run.perSecond),
        run.p99.toFixed(1),
        whole(run.peakMb),
      ]),
    );
    const faster = engines['zen-engine'].perSecond > engines['json-rules-engine'].perSecond ? zen : jsonRules;

    for (const { id } of rulesets.filter((ruleset) => only?.includes(ruleset.id) ?? true)) {
      const { casts, typical, meanSize } = id === 'arduin' ? arduin : await drawCasts(product, id, size);
      for (const baseline of [bare, faster]) await send(baseline, '/sample', typical);
      const unchecked = casts.map((call) => ({ ...call, isRight: Boolean }));
      const sheetOf = ({ body }: Call) => ({ sheet: (body as { sheet: object }).sheet });
      const { ceiling, inStep, engine, cast, preview, pools } = await inTurn({
        ceiling: loading(bare, unchecked),
        inStep: loading(
          bare,
          unchecked.map((call) => ({ ...call, path: '/in-step' })),
        ),
        engine: loading(faster, arduin.casts),
        cast: loading(product, casts),
        preview: loading(
          product,
          casts.map((call) => ({ ...call, path: `${call.path}/preview`, holds: '"odds":' })),
        ),
        pools: loading(
          product,
          casts.map((call) => ({ path: `/v1/rulesets/${id}/pools`, body: sheetOf(call), holds: '"pools":' })),
        ),
      });
      rows.push([
        `${id}, ${size}`,
        (meanSize / 1000).toFixed(1),
        whole(ceiling.perSecond),
        whole(cast.perSecond),
        ratio(cast.perSecond, ceiling.perSecond),
        ratio(cast.perSecond, inStep.perSecond),
        ratio(cast.perSecond, engine.perSecond),
        ratio(preview.perSecond, cast.perSecond),
        whole(pools.perSecond),
        cast.p99.toFixed(1),
        whole(cast.peakMb),
      ]);
    }
  }
  const head = [
    'Sheet',
    'Reply kB',
    'Bare /s',
    'Cast /s',
    '× bare',
    '× bare in step',
    '× faster engine',
    'Preview × cast',
    'Pools /s',
    'Cast p99 ms',
    'MB',
  ];
  printTable('The calculator', head, rows);
  printTable('An arduin cast on a rules engine', ['Engine', 'Casts /s', 'p99 ms', 'MB'], engineRows);
}
