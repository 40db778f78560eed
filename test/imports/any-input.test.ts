import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Spell } from '../../schemas/spell.js';
import { Table } from '../../schemas/table.js';
import { spellAt } from '../../src/rules/engine/spell.js';
import { requireWholeTable } from '../../src/rules/engine/table-checks.js';
import { isRefusal } from '../../src/rules/problems.js';
import { faultFinder } from '../../src/rules/validation/validate.js';
import { THOROUGH } from '../support/thorough.js';
import { sample, spellsFrom, tableFrom } from './support.js';

const RUNS = { seed: 5, numRuns: THOROUGH ? 400 : 150 };
const [faultsOfTable, faultsOfSpell] = [faultFinder(Table), faultFinder(Spell)];

const scrap = fc.constantFrom(...'",;\t\n\r\0\uD800-+/()019d<['.split(''), '', '00', '9999', 'd0', '&#0;', ' max ');
const edits = fc.array(fc.tuple(fc.nat(1000), fc.nat(3), scrap), { maxLength: 4 });
const damaged = (file: string) =>
  edits.map((list) =>
    list.reduce((text, [at, cut, put]) => {
      const start = at % text.length;
      return text.slice(0, start) + put + text.slice(start + cut);
    }, sample(file)),
  );
const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 2 }), scrap, fc.integer({ min: -1, max: 4 }));
const anyOf = (...keys: string[]) => fc.dictionary(fc.constantFrom(...keys), anyValue);

function checkTable(table) {
  expect(faultsOfTable(table)).toBeUndefined();
  expect(() => requireWholeTable(table)).not.toThrow();
}

function checkSpells({ spells }) {
  for (const spell of spells) {
    expect(faultsOfSpell(spell)).toBeUndefined();
    expect(() => spellAt(spell, 1, 1)).not.toThrow();
  }
}

const foundry = fc.record({
  formula: fc.oneof(fc.constant(''), anyValue),
  results: fc.array(anyOf('text', 'name', 'description', 'range', 'weight'), { maxLength: 3 }),
});
const items = fc.array(
  anyOf('level', 'range', 'school', 'damage', 'classLevels', 'Class').map((item) => ({ name: 'A', level: 1, ...item })),
  { maxLength: 2 },
);

describe('whatever the input, a reader gives a valid result or refuses with its own code', () => {
  it.each([
    ['mishaps.csv', damaged('mishaps.csv'), tableFrom, checkTable, 'invalid-table'],
    ['surges.csv', damaged('surges.csv'), tableFrom, checkTable, 'invalid-table'],
    ['Foundry', foundry, tableFrom, checkTable, 'invalid-table'],
    ['spells-d20.csv', damaged('spells-d20.csv'), spellsFrom, checkSpells, 'invalid-spells'],
    ['spells-adnd.csv', damaged('spells-adnd.csv'), spellsFrom, checkSpells, 'invalid-spells'],
    ['JSON spells', items, spellsFrom, checkSpells, 'invalid-spells'],
  ])('%s', async (_, inputs, read, check, code) => {
    const property = fc.asyncProperty(inputs, async (input) => {
      try {
        check(await read(input));
      } catch (error) {
        if (!isRefusal(error)) throw error;
        expect(error.code).toBe(code);
        expect(error.message.isWellFormed() && !error.message.includes('\0')).toBe(true);
      }
    });
    await fc.assert(property, RUNS);
  });
});
