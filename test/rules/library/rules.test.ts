import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { RulesError, rulesets } from '../../../src/rules/index.js';
import { rulesets as builtIn } from '../../../src/rules/rulesets/index.js';
import { asJson, frozen } from '../../support/calculator.js';

const { enervation } = rulesets;
const sheet = { level: 9 };

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  return expect.fail('It was not refused.');
}

/** Empties every list and object in a value. */
function ruin(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    ruin(value[key]);
    delete value[key];
  }
}

function* fieldsOf(schema) {
  for (const [key, field] of Object.entries(schema.properties ?? {})) yield [key, field];
  const { properties = {}, items, additionalProperties, then, else: otherwise } = schema;
  for (const child of [...Object.values(properties), items, additionalProperties, then, otherwise]) {
    if (typeof child === 'object') yield* fieldsOf(child);
  }
}

describe.each(builtIn)('$id', ({ id, example, operations }) => {
  const rules = rulesets[id];
  const cast = frozen(asJson({ sheet: example.sheet, ...operations.get('cast').action.example.input }));

  it('takes a frozen body, and its replies share nothing with later ones', () => {
    const { sheet, ...input } = cast;
    const calls = [
      () => rules.preview('cast', cast),
      () => rules.pools({ sheet }),
      () => rules.act('adjust', { sheet }),
      () => rules.simulate({ sheet, steps: [{ action: 'cast', input }], runs: 20, seed: 1 }),
      () => rules.describe(),
    ];
    const before = asJson(calls.map((call) => call()));
    for (const call of [...calls, () => rules.act('cast', cast)]) ruin(call());
    expect(calls.map((call) => call())).toStrictEqual(before);
  });

  it.each([Ajv, Ajv2020])(
    'has schemas that a stock validator compiles, and that tell right from wrong (%#)',
    (Stock) => {
      const ajv = new Stock({
        code: { optimize: false },
        strictTypes: false,
        keywords: ['x-state', 'x-spell-name', 'x-gm-call', 'x-gm-choices', 'x-gm-only', 'x-default'],
      });
      const { schemas } = rules.describe();
      const cases = [
        [schemas.sheet, example.sheet],
        [schemas.sheet, rules.act('cast', cast).sheet],
        [schemas.options, example.options],
        ...Array.from(operations, ([action, operation]) => [schemas.actions[action], operation.action.example.input]),
      ];
      for (const [schema, value] of cases) {
        expect([ajv.validate(schema, value), ajv.validate(schema, { ...value, unheardOf: 1 })]).toEqual([true, false]);
      }
      expect(ajv.validate(schemas.actions.cast, { spell: ' ' })).toBe(false);
    },
  );

  it('has a title for every field, and a label for every pool, outcome and cost', () => {
    const { schemas, labels, actions } = rules.describe();
    const fields = [schemas.sheet, schemas.options, ...Object.values(schemas.actions)].flatMap((schema) => [
      ...fieldsOf(schema),
    ]);
    expect(fields.length).toBeGreaterThan(50);
    expect(fields.filter(([, { title }]) => !title).map(([key]) => key)).toEqual([]);
    expect(Object.keys(labels.pools)).toEqual(
      expect.arrayContaining(Object.keys(rules.pools({ sheet: cast.sheet }).pools)),
    );
    for (const { id, outcomes, labels } of actions) {
      expect(Object.keys(labels.outcomes)).toEqual(outcomes);
      expect(Object.keys(labels.costs)).toEqual(Object.keys(operations.get(id).action.costs ?? {}));
    }
  });
});

describe('a call', () => {
  it('throws a refusal as an error with the members of its problem', () => {
    const error = errorOf(() => enervation.act('cast', { sheet, spell: 'Sleep', rollMissing: false }));
    expect(error).toBeInstanceOf(RulesError);
    expect(error).toMatchObject({ status: 422, code: 'dice-needed', detail: error.message, roll: { notation: '4dF' } });
    expect(error.stack).toMatch(/^RulesError: .*rules\.test\.ts/s);
  });

  it.each([
    [() => enervation.act('csat', { sheet }), 404, 'Did you mean "cast"?'],
    [() => enervation.act('constructor', { sheet }), 404, 'Its actions: cast'],
    [() => enervation.preview('adjust', { sheet }), 404, 'It rolls no check.'],
    [() => enervation.pools(), 400, '"sheet" is required'],
    [() => enervation.pools('{}'), 400, 'Must be an object'],
    [() => enervation.pools({ sheet: { level: Number.NaN } }), 400, 'got NaN'],
    [() => enervation.pools({ sheet: { level: 9, memorized: Array(1) } }), 400, 'got null'],
    [() => enervation.pools(JSON.parse('{"__proto__": {"sheet": {"level": 9}}}')), 400, '__proto__'],
  ])('names what is wrong with it (%#)', (call, status, words) => {
    expect(errorOf(call)).toMatchObject({ status, detail: expect.stringContaining(words) });
  });

  it('refuses a body that holds itself', () => {
    const body = { sheet: { level: 9 } };
    body.sheet.conditions = [body];
    expect(errorOf(() => enervation.pools(body)).detail).toContain('holds itself');
  });

  it('reads a body as JSON would carry it', () => {
    const model = { toJSON: () => sheet };
    expect(enervation.pools({ sheet: model, unset: undefined })).toEqual(enervation.pools({ sheet }));
  });
});

describe("a simulation's time limit", () => {
  afterEach(() => vi.restoreAllMocks());

  function simulateAt(secondsEach, steps, runs) {
    let readings = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => 1000 * secondsEach * readings++);
    return enervation.simulate({ sheet, steps: Array(steps).fill({ action: 'adjust' }), runs });
  }

  it('stops a single run between two steps', () => {
    expect(errorOf(() => simulateAt(10, 200, 1)).code).toBe('too-much-work');
    expect(performance.now).toHaveBeenCalledTimes(5);
  });

  it('lets slow steps finish that fit it', () => {
    expect(simulateAt(1, 20, 1).runs).toBe(1);
  });
});
