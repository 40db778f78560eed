import { describe, expect, it } from 'vitest';
import { outline, readTable, refusalOf, tableFrom } from './support.js';

const TWO_ROWS = '1d2: 1-1 Smoke rises. | 2-2 Sparks fly.';

describe.each(['text/plain', 'text/csv'])('a list without numbers, as %s', (as) => {
  it.each([
    ['Minor mishaps\nSmoke rises.\nSparks fly.\n\nMajor mishaps\nYou explode.\nYou melt.\n', 5],
    ['Mild\nSmoke rises.\nSparks fly.\n\nSevere\nYou explode!\nYou melt.', 5],
    ['Mild\n\nSmoke rises.\nSparks fly.\n\nSevere\n\nYou explode.\nYou melt.', 6],
    ['Smoke rises.\nSparks fly.\nIt rains.\n\nSevere\nYou explode.\nYou melt.', 5],
    ['Minor mishaps\nSmoke rises.\nSparks fly.\nMajor mishaps\nYou explode.\nYou melt.', 4],
    ['Minor mishaps\n\nSmoke rises.\n\nSparks fly.\n\nMajor mishaps\n\nYou explode.\n\nYou melt.', 7],
    ['Minor mishaps\nSmoke\nSparks\n\nMajor mishaps\nFire\nFlood', 5],
    ['Mild\n- Smoke\n- Sparks\n\nSevere\n- Fire\n- Flood', 5],
    ['Minor mishaps\nSmoke rises.\n\nMajor mishaps\nYou explode.\nYou melt.', 4],
    ['Mild\n\nSmoke rises.\n\nSparks fly.\n\nSevere\n\nYou explode.\n\nYou melt.', 7],
    ['Effect\nSmoke rises.\nSparks fly.\n\nSevere\nYou explode.', 5],
    ['Weight,Text\n1,a\n2,b\n\nSevere\n1,c', 5],
  ])('is refused as two tables: %j', async (file, row) => {
    const { errors } = await refusalOf(readTable(file, { as }));
    expect(errors).toMatchObject([{ row, detail: expect.stringContaining('a second table') }]);
  });

  it.each([
    'Minor mishaps\nSmoke rises.\nSparks fly.',
    'Minor mishaps\n\nSmoke rises.\n\nSparks fly.',
    'Minor mishaps\n- Smoke rises.\n- Sparks fly.',
  ])('loses its title, and says so: %j', async (file) => {
    const { table, notes } = await readTable(file, { as });
    expect([outline(table), notes.slice(1)]).toEqual([TWO_ROWS, [expect.stringContaining('title: "Minor mishaps"')]]);
  });

  it.each([
    ['Smoke rises.\n\nSparks fly.\n\nYou explode.\n\nYou melt.', undefined],
    ['Smoke\n\nSparks\n\nMore smoke\n\nFire', undefined],
    ['- Nothing\n\n- Smoke rises.\n- Sparks fly.\n- You melt.', undefined],
    ['Smoke rises.\n\nNothing\n\nYou explode.\n\nYou melt.', 'could be a title or part of a row: row 3.'],
    ['Your hair turns\nwhite.\nYou explode.\nYou melt.', 'could be a title or part of a row: row 1.'],
    ['Nothing\nSmoke rises.\nFrogs\nYou melt.', 'rows 1 and 3.'],
    ['Smoke rises.\n\nSparks fly.\nIt rains.\nYou melt.', 'follows an empty line: row 3.'],
    ['Mild\nSmoke rises.\n\nSparks fly.\nIt rains.\nYou melt.', undefined],
    ['Mild\nRoll once a day.\n\nSmoke rises.\nSparks fly.\nIt rains.\nYou melt.', 'and "Roll once a day."'],
    ['d4 frogs fall.\nSmoke rises.\nSparks fly.\nYou melt.', undefined],
    ['Mild\nd4 frogs fall.\nSmoke rises.\nSparks fly.\nYou melt.', 'title: "Mild"'],
    ['Mild:\nNothing happens\nSmoke rises.\nSparks fly.\nYou melt.', 'could be a title or part of a row: row 2.'],
    ['Mild\n\nUse these when a spell fails.\n\nSmoke rises.\nSparks fly.\nIt rains.\nYou melt.', 'and "Use these'],
    ['Goblins (2d4)\nWolves (1d6)\nA pilgrim\nBandits (2d6)', undefined],
    ['Encounters (d4)\nGoblins (2d4)\nWolves (1d6)\nA pilgrim\nA storm', undefined],
    ['Mild\nOnce a day\nEffect\nSmoke\nSparks\nRain\nFire', 'and "Once a day"'],
    ['Treasure\nMonster\nEvent\nStairs', undefined],
    ['Effect\nSmoke\nSparks\nEFFECT\nRain\nFire', undefined],
    ['Smoke\nSparks\n\nFire\nFlood', 'follows an empty line: row 4.'],
  ])('keeps its four rows: %j', async (file, note) => {
    const { table, notes } = await readTable(file, { as });
    expect(table.dice).toBe('1d4');
    if (note) expect(notes.slice(1)).toEqual([expect.stringContaining(note)]);
  });

  it.each(['d6 things that go wrong...', 'd6 Wild Surges!'])('is held to the dice of the title %s', async (title) => {
    const { detail } = await refusalOf(readTable(`${title}\nSmoke rises.\nSparks fly.\nYou melt.`, { as }));
    expect(detail).toContain('no row covers 4 to 6');
  });

  it('keeps a first line that the dice need', async () => {
    expect((await tableFrom('Nothing\nSmoke rises.\nSparks fly.', { as, dice: 'd3' })).rows[0]?.text).toBe('Nothing');
  });
});

it.each([
  ['text/markdown', '- Nothing\n  at all\n- Smoke rises.\n- Sparks fly.\n- You melt.'],
  ['application/yaml', '- Nothing at all\n- Smoke rises.\n- Sparks fly.\n- You melt.'],
])('an item of a list in %s is never a title', async (as, file) => {
  const { table, notes } = await readTable(file, { as });
  expect([table.dice, table.rows[0]?.text, notes.length]).toEqual(['1d4', 'Nothing at all', 1]);
});

it.each(['text/markdown', 'application/yaml'])('an item of a list in %s is never a header', async (as) => {
  expect(outline(await tableFrom('- Event\n- Trap\n- Text', { as }))).toBe('1d3: 1-1 Event | 2-2 Trap | 3-3 Text');
});
