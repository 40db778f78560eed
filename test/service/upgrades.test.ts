// A host's ruleset goes through three versions: a field and an option are renamed, and the option is narrowed.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { findRulesets } from '../../src/imports/ruleset-modules.js';
import { exportOf, importInto } from '../support/evening.js';
import { freshSettings, scratchFolder, startService } from '../support/service.js';

const folder = scratchFolder();
cpSync('dist/castwright-rules.js', join(folder, 'library.mjs'));
const first = readFileSync('examples/ruleset/index.js', 'utf8').replace('castwright/rules', './library.mjs');

const TO_2 = `2: {
  sheet: ({ burnt, ...sheet }) => ({ ...sheet, spent: burnt }),
  options: ({ baseTarget, ...options }) => (baseTarget === undefined ? options : { ...options, target: Math.min(10, baseTarget) }),
}`;
const TO_3 = '3: { sheet: ({ spent, ...sheet }) => ({ ...sheet, used: spent }) }';
const version = (number, field, upgrades) =>
  first
    .replaceAll(/\bburnt\b/g, field)
    .replaceAll('baseTarget', 'target')
    .replace('Int(0, 20,', 'Int(0, 10,')
    .replace('rulesVersion: 1,', `rulesVersion: ${number}, upgrades: { ${upgrades} },`);
const SOURCES = [undefined, first, version(2, 'spent', TO_2), version(3, 'used', `${TO_2}, ${TO_3}`)];

let settings;
let service;
let gm;
const CAMPAIGN = '/v1/campaigns/wax';
const WICK = `${CAMPAIGN}/casters/candle/wick`;
const DART = { spell: 'Wax Dart', modifiers: [{ label: 'Luck', value: 30 }] };

async function restartAt(number) {
  await service?.close();
  const path = join(folder, `candle-${number}.mjs`);
  if (number) writeFileSync(path, SOURCES[number]);
  service = await startService(settings, number ? findRulesets([path]) : []);
  gm = service.admin;
}

const cast = () => gm.post(`${WICK}/cast`, DART);
const undo = async (seq) => (await gm.post(`${CAMPAIGN}/log/${seq}/undo`).expect(200)).body;
const audit = async (url = CAMPAIGN) => (await gm.get(`${url}/audit`)).body;

beforeAll(async () => {
  settings = await freshSettings();
  await restartAt(1);
  await gm.post('/v1/campaigns', { id: 'wax', name: 'Wax' }).expect(201);
  await gm.post(`${CAMPAIGN}/casters/candle`, { id: 'wick', name: 'Wick', sheet: { level: 9 } }).expect(201);
  await gm.patch(`${CAMPAIGN}/rulesets/candle/options`, { baseTarget: 18 }).expect(200);
  await cast().expect(200);
  await cast().set('idempotency-key', 'second').expect(200);
  await gm.post(`${CAMPAIGN}/casters/enervation`, { id: 'tam', name: 'Tam', sheet: { level: 3 } }).expect(201);
});
afterAll(() => service.close());

describe('a ruleset that changes', () => {
  it('reads old sheets, options and kept replies by its new shapes', async () => {
    await restartAt(2);
    const { sheet } = (await gm.get(WICK).expect(200)).body;
    expect([sheet.spent, sheet.burnt]).toEqual([2, undefined]);
    expect((await gm.get(`${CAMPAIGN}/rulesets/candle/options`)).body.target).toBe(10);
    const repeat = await cast().set('idempotency-key', 'second').expect(200);
    expect(repeat.body).toMatchObject({ entry: { seq: 4 }, sheet });
    expect(await audit()).toMatchObject({ ok: true, replayed: 1, skipped: 4, lastSkippedSeq: 4 });
  });

  it("records the upgrade in the caster's next entry", async () => {
    expect((await cast().expect(200)).body.check.target.total).toBe(11);
    const { upgrade, result } = (await gm.get(`${CAMPAIGN}/log/6`)).body;
    expect(upgrade).toEqual([
      { path: '/burnt', from: 2 },
      { path: '/spent', to: 2 },
    ]);
    expect(result.changes).toContainEqual({ path: '/spent', from: 2, to: 3 });
  });

  it('undoes back through two upgrades, across time', async () => {
    await restartAt(3);
    await gm.post(`${CAMPAIGN}/pass-time`, { minutes: 1 }).expect(200);
    const used = [];
    for (const seq of [6, 4, 3]) used.push((await undo(seq)).sheet.used);
    expect(used).toEqual([2, 1, 0]);
    const report = await audit();
    expect(report).toMatchObject({ ok: true, entries: 11, skipped: 5, lastSkippedSeq: 6 });
    const copy = await importInto(service, 'copy', await exportOf({ gm, url: CAMPAIGN })).expect(201);
    expect(await audit(copy.body.url)).toEqual(report);
  });

  it('writes nothing under a version lower than the log has had', async () => {
    await restartAt(2);
    expect((await cast().expect(409)).body.code).toBe('ruleset-unavailable');
    const made = await gm.post(`${CAMPAIGN}/casters/candle`, { name: 'New', sheet: { level: 1 } }).expect(409);
    expect(made.body.detail).toContain('version 3 of candle');
  });

  it('leaves the rest of the party playing when it is not loaded', async () => {
    await restartAt(0);
    const { items } = (await gm.get(`${CAMPAIGN}/casters`).expect(200)).body;
    expect(items).toMatchObject([
      { id: 'tam' },
      { id: 'wick', ruleset: 'candle', unavailable: true, sheet: { used: 0 } },
    ]);
    const rest = await gm.post(`${CAMPAIGN}/pass-time`, { hours: 1 }).expect(200);
    expect(rest.body.items.map(({ casterId }) => casterId)).toEqual(['tam']);
    await gm.post(`${CAMPAIGN}/pass-time`, { hours: 1, casterIds: ['wick'] }).expect(409);
    expect((await gm.delete(items[1].url).expect(404)).body.detail).toMatch(/has not loaded a ruleset "candle"\.$/);
    await gm.get(`${CAMPAIGN}/log`).expect(200);
    expect(await audit()).toMatchObject({
      ok: false,
      reason: expect.stringMatching(/cannot be checked.*no ruleset "candle".*--rulesets/),
    });

    await restartAt(3);
    expect((await audit()).ok).toBe(true);
  });
});
