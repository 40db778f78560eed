import { describe, expect, it } from 'vitest';
import { outline, readTable, refusalOf, tableFrom } from './support.js';

const ROWS = [
  { roll: '1-3', text: 'a' },
  { roll: 4, text: 'b' },
];
const TWO = { minor: ['a', 'b'], major: ['c'] };

describe('a table that is wrapped in an object', () => {
  it.each([
    [{ name: 'X', rows: ROWS }, '1d4: 1-3 a | 4-4 b'],
    [{ name: 'X', dice: '1d4', rows: ROWS }, '1d4: 1-3 a | 4-4 b'],
    [{ name: 'X', results: ROWS }, '1d4: 1-3 a | 4-4 b'],
    [{ type: 'table', data: ROWS }, '1d4: 1-3 a | 4-4 b'],
    [{ name: 'X', table: { '1-3': 'a', 4: 'b' } }, '1d4: 1-3 a | 4-4 b'],
    [{ name: 'X', entries: ['a', 'b'] }, '1d2: 1-1 a | 2-2 b'],
    [{ rows: ['1 frog', '2 rats', 'a'] }, '1d3: 1-1 1 frog | 2-2 2 rats | 3-3 a'],
    [{ tags: ['magic'], mishaps: ['a', 'b'], links: [] }, '1d2: 1-1 a | 2-2 b'],
    [{ name: 'X', tags: ['magic', 'wild'], '1-3': 'a', 4: 'b' }, '1d4: 1-3 a | 4-4 b'],
    [{ dice: '2d2', '2-3': 'a', 4: 'b' }, '2d2: 2-3 a | 4-4 b'],
    [{ formula: '2d2', entries: { '2-3': 'a', 4: 'b' } }, '2d2: 2-3 a | 4-4 b'],
    [{ name: 'Surges (2d2)', entries: { '2-3': 'a', 4: 'b' } }, '2d2: 2-3 a | 4-4 b'],
  ])('is read from %j', async (data, rows) => {
    expect(outline(await tableFrom(data))).toBe(rows);
  });

  it('is read from YAML', async () => {
    const file = 'name: X\nrows:\n  - roll: 1-3\n    text: Smoke.\n  - roll: 4\n    text: Sparks.';
    const { table, notes } = await readTable(file, { as: 'application/yaml' });
    expect([outline(table), notes]).toEqual(['1d4: 1-3 Smoke. | 4-4 Sparks.', []]);
  });

  it("takes the request's dice over its own, and one of several lists by its name", async () => {
    expect((await tableFrom({ dice: '1d6', rows: ROWS }, { dice: '1d4' })).dice).toBe('1d4');
    expect(outline(await tableFrom(TWO, { sheet: 'major' }))).toBe('1d1: 1-1 c');
  });

  it.each([
    [{ die: 6, rows: ROWS }, 'no row covers 5 to 6'],
    [{ formula: '2d20kh', rows: ROWS }, '"2d20kh"'],
    [{ '1-3': 'a', 4: ['b', 'c'] }, '"4" holds a list'],
    [{ name: 'X', tags: ['magic', 'wild'] }, 'Nor is it a list'],
    [{ results: ROWS.map((row) => ({ ...row, tags: ['x'] })) }, '"results" must be a list'],
    [{ results: [{ roll: [1, 5], text: 'a' }] }, '"results" must be a list'],
    [{ results: [90, 10].map((chance) => ({ text: 'a', chance })) }, 'To go by the column "chance"'],
    [TWO, '1 ("minor") and 2 ("major")'],
    [{ rows: ['a', { b: 'c' }] }, '"rows" must be a list of texts'],
    [{ name: 'Imp', type: 'npc', system: {}, items: [{ name: 'Bite', description: 'a' }] }, 'Foundry actor'],
    [{ name: 'Wand', type: 'loot', system: {}, effects: ['a'] }, 'Foundry item'],
    [{ name: 'Lore', pages: [{ name: 'a', text: 'b' }] }, 'journal'],
    [{ dice: '1d1', rows: [{ from: 1, to: 1, text: 'a' }] }, 'with PUT'],
    [{ spells: [{ name: 'Glow', level: 1, components: ['V'] }] }, 'spell list'],
    [{ spells: [{ name: 'Glow', level: 1, description: 'a' }] }, 'spell list'],
    [{ name: 'Glow', level: 1, components: ['V', 'S'] }, 'Nor is it a list'],
  ])('is not read from %j', async (data, cause) => {
    expect((await refusalOf(readTable(data))).detail).toContain(cause);
  });
});
