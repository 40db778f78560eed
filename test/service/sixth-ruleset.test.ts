import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readConfig } from '../../dist/src/config.js';
import { loadRegistry } from '../../dist/src/rules/registry.js';
import { startServer } from '../../dist/src/server.js';
import { freshSettings, serviceAt } from '../support/service.js';

let server;
let service;
const sheet = { candles: 2 };
const spell = 'Magic Missile';

beforeAll(async () => {
  const registry = await loadRegistry(new URL('../support/sixth-ruleset.js', import.meta.url).href);
  server = await startServer(readConfig(await freshSettings()), registry, () => {});
  service = serviceAt(server.url, server.app.specs);
});
afterAll(() => server.close());

describe('a ruleset that is only registered', () => {
  it('gets its calculator, exact odds and the simulator', async () => {
    const post = async (path, body) =>
      (await service.open.post(`/v1/rulesets/candle/${path}`, { sheet, ...body }).expect(200)).body;
    expect((await post('cast', { spell, dice: { check: [3], damage: [2] } })).summary).toBe(
      'Magic Missile works: 3 against DC 3. 3 damage. 1 candle spent.',
    );
    expect((await post('cast/preview', { spell })).odds.success.fraction).toBe('2/3');
    const { steps } = await post('simulate', { steps: Array(3).fill({ action: 'cast', input: { spell } }), runs: 10 });
    expect(steps[2].refusals).toEqual({ 'no-candles': 1 });
  });

  it('gets storage, house rules, undo and the audit', async () => {
    const table = await service.campaign();
    const wick = await table.caster('candle', { name: 'Wick', sheet });
    await table.gm.patch(`${table.url}/rulesets/candle/options`, { dc: 6 }).expect(200);
    const { body } = await table.gm.post(`${wick.url}/cast`, { spell }).expect(200);
    expect([body.check.target.total, body.pools.candles.current]).toEqual([6, 1]);
    await table.gm.post(`${table.url}/log/3/undo`).expect(200);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 4 });
  });

  it('gets its part of the OpenAPI document', async () => {
    const { paths, components } = (await service.open.get('/openapi.json')).body;
    expect(paths['/v1/campaigns/{campaignId}/casters/candle/{casterId}/cast'].post.operationId).toBe('playCandleCast');
    expect(components.schemas.CandleSheet.required).toContain('burnt');
  });
});
