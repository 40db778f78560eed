import { describe, expect, it } from 'vitest';
import { outline, readTable, refusalOf, tableFrom } from './support.js';

describe('cells without a header', () => {
  describe.each([
    ['text/csv', '1,"Smoke rises.","You explode."\n2,"Sparks fly.","You melt."'],
    ['text/csv', '1.;Smoke rises.;You explode.\n2.;Sparks fly.;You melt.'],
    ['text/csv', 'd2,Effect\n1,Smoke rises.,You explode.\n2,Sparks fly.,You melt.'],
    ['text/tab-separated-values', '1\tSmoke rises.\tYou explode.\n2\tSparks fly.\tYou melt.'],
  ])('that hold two sentences, as %s, case %#', (as, file) => {
    it('are refused', async () => {
      expect((await refusalOf(readTable(file, { as }))).detail).toContain(
        "Columns 2 and 3 could each be the table's text. Choose one with ?column=2, or join them with ?column=2,3.",
      );
    });

    it.each([
      ['2', '1d2: 1-1 Smoke rises. | 2-2 Sparks fly.'],
      ['3', '1d2: 1-1 You explode. | 2-2 You melt.'],
      ['2,3', '1d2: 1-1 Smoke rises. You explode. | 2-2 Sparks fly. You melt.'],
    ])('are read with ?column=%s', async (column, rows) => {
      expect(outline(await tableFrom(file, { as, column }))).toBe(rows);
    });
  });

  it.each([
    ['1,Smoke, sparks, and frogs.\n2,Rain.', 'Smoke, sparks, and frogs.', 'row 1'],
    ['1,Fly 5 ft., then fall.\n2,Sink 5 ft., then rise.', 'Fly 5 ft., then fall.', 'rows 1 and 2'],
    ['d2,Effect\n1,Smoke, and frogs.\n2,Rain.', 'Smoke, and frogs.', 'row 2'],
    ['1\tFrost\tIt snows.\n2\tFire\tIt burns.', 'Frost: It snows.', 'rows 1 and 2'],
    ['1\tSmoke rises.\tYou explode.\n2\tRain.', 'Smoke rises. You explode.', 'row 1'],
  ])('are otherwise joined, with a note: %j', async (file, text, rows) => {
    const { table, notes } = await readTable(file);
    expect([table.rows[0]?.text, notes]).toEqual([
      text,
      [`Cells without a header were joined into one text: ${rows}.`],
    ]);
  });

  it('are chosen by number from tables side by side', async () => {
    expect(outline(await tableFrom('1,a,1-3,c\n2,b,4,d', { column: '4' }))).toBe('1d4: 1-3 c | 4-4 d');
  });
});

describe('several columns of ranges beside one text', () => {
  const ITEMS = 'Minor,Medium,Major,Effect\n01-00,01-50,—,a\n-,51-90,,b\n–,91-00,01-10,c\n-,-,11-00,d';
  const PAIR = 'Minor,Major,Effect\n01-50,01-10,a\n51-00,11-00,b';

  it.each([
    [PAIR, 'Minor', '1d100: 1-50 a | 51-100 b'],
    [PAIR, 'major,Effect', '1d100: 1-10 a | 11-100 b'],
    [ITEMS, 'Minor', '1d100: 1-100 a'],
    [ITEMS, 'Medium', '1d100: 1-50 a | 51-90 b | 91-100 c'],
    [ITEMS, '3', '1d100: 1-10 c | 11-100 d'],
    ['Effect,Minor (d4),Major (2d4)\na,1-3,2-5\nb,4,6-8', 'Major (2d4)', '2d4: 2-5 a | 6-8 b'],
    ['1-3,1,a\n4,2-4,b', '2', '1d4: 1-1 a | 2-4 b'],
    ['d2,Gold\n1,10\n2,20', 'Gold', '1d2: 1-1 10 | 2-2 20'],
  ])('reads of %j the column %s', async (file, column, rows) => {
    expect(outline(await tableFrom(file, { column }))).toBe(rows);
  });

  it('notes the rows that it skips', async () => {
    const { notes } = await readTable(ITEMS, { column: 'Major' });
    expect(notes).toEqual(['Skipped, with no range in "Major": rows 2 and 3.']);
  });

  it.each([
    [PAIR, undefined, 'Minor'],
    [PAIR, 'Effect', 'Minor,Effect'],
    [PAIR, 'Minor,Major', 'Minor'],
    ['Minor,Major,Effect\n01-00,01-10,a\n-,11-50,b\n-,51-00,c', undefined, 'Minor'],
    ['Minor,Major,Item,Price\n1-3,1,a,5 gp\n4,2-4,b,9 gp', 'Minor', 'Minor,Item'],
    ['d%,d%,Effect\n01-50,01-10,a\n51-00,11-00,b', undefined, '1'],
  ])('refuses %j, given %s, with advice that works', async (file, column, advice) => {
    expect((await refusalOf(readTable(file, { column }))).detail).toContain(`as in ?column=${advice}, `);
    expect((await tableFrom(file, { column: advice })).rows[0]?.text).toBe('a');
  });
});

describe("a column that may be the GM's", () => {
  const REST = ['b', 'c', 'd', 'e'];
  const ROWS = '1d5: 1-1 a | 2-2 b | 3-3 c | 4-4 d | 5-5 e';

  it.each([
    ['text/csv', `Effect,GM notes\na,The lich\n${REST.map((text) => `${text},`).join('\n')}`],
    [
      'text/markdown',
      `| Effect | GM notes |\n|-|-|\n| a | The lich |\n${REST.map((text) => `| ${text} | |`).join('\n')}`,
    ],
    ['application/json', JSON.stringify([{ effect: 'a', secret: 'The lich' }, ...REST.map((effect) => ({ effect }))])],
  ])('is left out although few rows fill it, in %s', async (as, file) => {
    expect(outline(await tableFrom(file, { as }))).toBe(ROWS);
  });

  it.each([
    [`What happens,GM notes\na,The lich\n${REST.join('\n')}`, 'name its column with ?column=', 'What happens', 'a'],
    ['d2,Hidden danger,Damage\n1,A pit.,1d6\n2,Darts.,1d4', 'as in ?column=Hidden danger.', 'Hidden danger', 'A pit.'],
    ['d2,Damage,GM notes\n1,1d6,The duke\n2,1d8,The lich', '"GM notes" may be for the GM alone', 'Damage', '1d6'],
  ])('is never taken for the text unasked: %j', async (file, cause, column, text) => {
    expect((await refusalOf(readTable(file))).detail).toContain(cause);
    expect((await tableFrom(file, { column })).rows[0]?.text).toBe(text);
  });

  it('swallows no part of a text that was typed without quotes', async () => {
    const file = (row) => `d2,Effect,GM notes\n1,${row}\n2,Frogs,none`;
    expect((await refusalOf(readTable(file('You glow, and fade,A curse')))).detail).toContain('Row 2 has more cells');
    expect((await tableFrom(file('You glow,A curse, and a bad one'))).rows[0]?.text).toBe('You glow');
  });
});
