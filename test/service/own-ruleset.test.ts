import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import candle from '../../examples/ruleset/index.js';
import { findRulesets } from '../../src/imports/ruleset-modules.js';
import { defineRuleset, rulesets } from '../../src/rules/index.js';
import { DEFINITION } from '../../src/rules/library/rules.js';
import { loadRegistry } from '../../src/rules/registry.js';
import { COMMAND, spawnService } from '../support/command.js';
import { recordCalls, replayCalls } from '../support/recorded-calls.js';
import { freshSettings, scratchFolder, serviceAt } from '../support/service.js';

const folder = scratchFolder();
const example = readFileSync('examples/ruleset/index.js', 'utf8');
const exampleAs = (id) => example.replace("id: 'candle'", `id: '${id}'`);

function write(name, text) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

// The example; a lone file with no package beside it; and one that brings another copy of the library, under an id that
// begins like the names of a built-in ruleset's shapes.
cpSync('dist/castwright-rules.js', join(folder, 'copy.mjs'));
const onCopy = (id) => exampleAs(id).replace('castwright/rules', './copy.mjs');
const RULESETS = `examples/ruleset, ${write('lone.mjs', exampleAs('lone'))},${write('copied.mjs', onCopy('arduin-new'))}`;

const sheet = { level: 1 };
const spell = 'Wax Dart';

describe('a service with rulesets of its own', () => {
  let server;
  let service;
  beforeAll(async () => {
    server = await spawnService({ ...(await freshSettings()), RULESETS });
    service = serviceAt(server.url);
  });
  afterAll(() => server.stop());

  it('answers every calculator example, and refuses, just as the library does', async () => {
    const all = { ...rulesets, candle };
    const calls = (await recordCalls(server.url)).filter(({ ruleset }) => ruleset in all);
    expect(new Set(calls.map(({ ruleset, method }) => `${ruleset} ${method}`)).size).toBe(6 * 6);
    expect(replayCalls(all, calls)).toStrictEqual(calls.map(({ reply }) => reply));
  });

  it.each(['candle', 'lone', 'arduin-new'])('gives %s its calculator, odds, refusals and simulator', async (id) => {
    const post = (path, body) => service.open.post(`/v1/rulesets/${id}/${path}`, { sheet, ...body });
    const { body } = await post('cast', { spell, dice: { check: [3, 3], damage: [2] } }).expect(200);
    expect(body.summary).toMatch(/^Wax Dart works: 6 against DC 6\. 2 damage\. 1 candle spent\./);
    expect((await post('cast/preview', { spell })).body.odds.success.fraction).toBe('13/18');
    expect((await post('cast', { spell: 'Cone of Cold' }).expect(422)).body.code).toBe('no-candles');
    const { steps } = (
      await post('simulate', {
        steps: Array(4).fill({ action: 'cast', input: { spell, dice: { check: [6, 6] } } }),
        runs: 10,
      })
    ).body;
    expect(steps[3].refusals).toEqual({ 'no-candles': 1 });
  });

  it('gives one its spell list, and its part of the OpenAPI document', async () => {
    expect((await service.open.get('/v1/rulesets/candle/spells?q=wax')).body.items[0].name).toBe(spell);
    const { paths, components } = (await service.open.get('/openapi.json')).body;
    expect(paths['/v1/campaigns/{campaignId}/casters/candle/{casterId}/cast'].post.operationId).toBe('playCandleCast');
    expect(components.schemas.CandleSheet.required).toContain('burnt');
    expect(Object.keys(components.schemas)).toEqual(expect.arrayContaining(['ArduinNewCaster', 'Arduin_NewCaster']));
  });

  it("reserves each id that would repeat one of the service's own names in that document", async () => {
    const { paths, components } = (await service.open.get('/openapi.json')).body;
    const operations = Object.values(paths).flatMap(Object.values);
    const names = [...operations.map(({ operationId }) => operationId), ...Object.keys(components.schemas)];
    const own = names.filter((name) => !/Candle|Lone|Arduin|Okeefe|Evisath|Spellcraft|Enervation/.test(name));
    const forms = names
      .filter((name) => name.includes('Candle'))
      .map((name) => name.replace('Candle', '([A-Z][a-z]*)'));
    const stems = forms.flatMap((form) => own.flatMap((name) => new RegExp(`^${form}$`).exec(name)?.[1] ?? []));
    expect(stems).toContain('Campaign');
    for (const stem of stems) {
      const id = stem.toLowerCase();
      expect(() => defineRuleset({ ...candle[DEFINITION], id }), id).toThrow('This id is reserved');
    }
  });

  it('gives one storage, house rules, undo and the audit, offline too', async () => {
    const table = await service.campaign();
    const wick = await table.caster('candle', { name: 'Wick', sheet });
    await table.gm.patch(`${table.url}/rulesets/candle/options`, { baseTarget: 20 }).expect(200);
    const { body } = await table.gm.post(`${wick.url}/cast`, { spell }).expect(200);
    expect([body.check.target.total, body.effects[0].id, body.pools.candles.current]).toEqual([21, 'smoke', 2]);
    await table.gm.post(`${table.url}/log/${body.entry.seq}/undo`).expect(200);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 4 });

    const exported = await fetch(`${server.url}${table.url}/export`, {
      headers: { authorization: `Bearer ${table.gm.key}` },
    });
    const args = [
      ...COMMAND,
      'audit',
      write('export.ndjson', await exported.text()),
      '--json',
      '--rulesets',
      'examples/ruleset/index.js',
    ];
    expect(JSON.parse(spawnSync(process.execPath, args).stdout)).toMatchObject({ ok: true, replayed: 4 });
  });
});

describe('a module', () => {
  it('is found as a package of the working folder, by its `import` entry', async () => {
    write('node_modules/@shelf/magic/package.json', '{"exports": {"import": "./main.mjs"}}');
    write('node_modules/@shelf/magic/main.mjs', exampleAs('shelved').replace('castwright/rules', '../../../copy.mjs'));
    expect((await loadRegistry(findRulesets(['@shelf/magic'], folder))).all.at(-1).id).toBe('shelved');
  });

  it.each([
    ['./missing.js', undefined, 'There is no module at '],
    ['missing', undefined, 'There is no such file or package in '],
    ['throws.mjs', 'throw new Error("Out of\\nwax.")', 'Out of wax.'],
    ['named.mjs', 'export const candle = 1', 'It has no default export.'],
    ['plain.mjs', 'export default { id: "plain" }', 'Its default export is not a ruleset.'],
    ['null.mjs', 'export default null', 'Its default export is not a ruleset.'],
    ['twice.mjs', onCopy('arduin'), 'A ruleset with the id "arduin" is already loaded.'],
    ['reserved.mjs', onCopy('campaign'), 'Ruleset "campaign": This id is reserved'],
  ])('%s is refused by name', async (name, text, fault) => {
    if (text) write(name, text);
    await expect(async () => loadRegistry(findRulesets([name], folder))).rejects.toThrow(`RULESETS: ${name}: ${fault}`);
  });

  it('that is faulty stops the start with one line', async () => {
    await expect(spawnService({}, '--rulesets', write('broken.mjs', 'export default {'))).rejects.toThrow(
      /^It ended with 1: castwright: RULESETS: \S+broken\.mjs: Unexpected end of input \(`node --check`.*\)\n$/,
    );
  });

  it.each([
    ['options.baseTarget)', 'options.baseTarjet)', 'The value of the term "base" is undefined, and not a number.'],
    ['spellAt(spell,', 'spelAt(spell,', 'spelAt is not defined'],
  ])('that has, for %s, %s is told the line', async (right, wrong, fault) => {
    const text = exampleAs('mistaken').replace(right, wrong);
    const line = text.split('\n').findIndex((each) => each.includes(wrong)) + 1;
    await expect(spawnService({}, '--rulesets', write('mistaken.mjs', text))).rejects.toThrow(
      `${fault} (line ${line})`,
    );
  });
});
