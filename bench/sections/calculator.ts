import type { Check } from '../../schemas/result.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import type { Call } from '../load.js';
import { headline, inTurn, printTable, ratio, whole } from '../measure.js';
import { RELEASE } from '../released.js';
import { freshDatabase, loading, type Server, send, startBaseline, startProduct, startReleased } from '../servers.js';
import { drawRequest, type Size } from '../sheets.js';

const REQUESTS = 300;

/** Casts that neither the product nor the release refuses, each with the check that its preview promised. */
async function drawCasts(product: Server, released: Server, id: string, size: Size) {
  const url = `/v1/rulesets/${id}`;
  const namesOn = async (server: Server) =>
    (await send<{ items: { name: string }[] }>(server, `${url}/spells?limit=200`)).items.map(({ name }) => name);
  const earlier = new Set(await namesOn(released));
  const names = (await namesOn(product)).filter((name) => earlier.has(name));
  const casts: Call[] = [];
  const replies: object[] = [];
  while (casts.length < REQUESTS) {
    const body = drawRequest(id, size, names);
    const previewOn = (server: Server) =>
      send<{ check: Check }>(server, `${url}/cast/preview`, body).catch(() => undefined);
    const preview = await previewOn(product);
    if (!preview || !(await previewOn(released))) continue;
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
  const released = await startReleased(await freshDatabase(postgresUrl));
  const [bare, zen, jsonRules] = await Promise.all([
    startBaseline('bare'),
    startBaseline('zen-engine'),
    startBaseline('json-rules-engine'),
  ]);
  const only = process.env.BENCH_RULESETS?.split(',');
  const rows = [];
  const engineRows = [];
  const againstBare: number[] = [];
  const againstRelease: number[] = [];

  for (const size of ['small', 'large'] as const) {
    const arduin = await drawCasts(product, released, 'arduin', size);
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
    const faster = Math.max(...results.map(([, run]) => run.perSecond));

    for (const { id } of rulesets.filter((ruleset) => only?.includes(ruleset.id) ?? true)) {
      const { casts, typical, meanSize } = id === 'arduin' ? arduin : await drawCasts(product, released, id, size);
      await send(bare, '/sample', typical);
      const unchecked = casts.map((call) => ({ ...call, isRight: Boolean }));
      const { ceiling, first, cast, preview } = await inTurn({
        ceiling: loading(bare, unchecked),
        first: loading(released, unchecked),
        cast: loading(product, casts),
        preview: loading(
          product,
          casts.map((call) => ({ ...call, path: `${call.path}/preview`, holds: '"odds":' })),
        ),
      });
      againstBare.push(cast.perSecond / ceiling.perSecond);
      againstRelease.push(cast.perSecond / first.perSecond);
      rows.push([
        `${id}, ${size}`,
        (meanSize / 1000).toFixed(1),
        whole(ceiling.perSecond),
        whole(cast.perSecond),
        ratio(cast.perSecond, ceiling.perSecond),
        ratio(cast.perSecond, first.perSecond),
        id === 'arduin' ? ratio(cast.perSecond, faster) : '',
        ratio(preview.perSecond, cast.perSecond),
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
    `× ${RELEASE}`,
    '× faster engine',
    'Preview × cast',
    'Cast p99 ms',
    'MB',
  ];
  headline('A calculator cast, against a bare route', '0.75×', againstBare);
  headline(`A calculator cast, against ${RELEASE}`, '1×', againstRelease);
  printTable('The calculator', head, rows);
  printTable('An arduin cast on a rules engine', ['Engine', 'Casts /s', 'p99 ms', 'MB'], engineRows);
}

/** It also looks up each spell that the sheet names, to warn of those that no list has. The release did not. */
export async function pools(postgresUrl: string): Promise<void> {
  const product = await startProduct(await freshDatabase(postgresUrl));
  const released = await startReleased(await freshDatabase(postgresUrl));
  const rows = [];
  for (const { id } of rulesets) {
    const { casts } = await drawCasts(product, released, id, 'large');
    const calls = casts.map(({ body }) => ({
      path: `/v1/rulesets/${id}/pools`,
      body: { sheet: (body as { sheet: object }).sheet },
      holds: '"pools":',
    }));
    const { now, first } = await inTurn({ now: loading(product, calls), first: loading(released, calls) });
    rows.push([id, whole(now.perSecond), ratio(now.perSecond, first.perSecond)]);
  }
  printTable('The pools of a large sheet', ['Ruleset', 'A second', `× ${RELEASE}`], rows);
}
