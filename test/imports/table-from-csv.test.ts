import { describe, expect, it } from 'vitest';
import { outline, readTable, refusalOf, sample, tableFrom } from './support.js';

describe('a table from CSV', () => {
  it('reads padded ranges, quoted text, and 00 as 100', async () => {
    const { dice, rows } = await tableFrom(sample('mishaps.csv'));
    expect(dice).toBe('1d100');
    expect(rows.map(({ from }) => from)).toEqual([1, 6, 13, 41, 42, 96]);
    expect(rows[2]).toEqual({ from: 13, to: 40, text: 'A voice says "not today"; nothing else happens.' });
    expect(rows[5]?.to).toBe(100);
  });

  it('reads two range columns, and a column of tables to roll on next', async () => {
    const { dice, rows } = await tableFrom(sample('surges.csv'));
    expect(dice).toBe('1d20');
    expect(rows.filter(({ roll }) => roll)).toEqual([
      { from: 11, to: 19, text: 'The spell goes astray.', roll: 'mishap' },
    ]);
  });

  it.each([
    ['no header', '1-3,a\n4-6,b'],
    ['semicolons', 'Roll;Effect\n1-3;a\n4-6;b'],
    ['tabs, with an empty first column', '\tRoll\tEffect\n\t1-3\ta\n\t4-6\tb'],
    ['a BOM and mixed line ends', '\uFEFFd6,Effect\r\n1-3,a\r4-6,b\n'],
    ["Excel's sep line", 'sep=;\nRoll;Effect\n1-3;a\n4-6;b'],
    ['a title and empty rows', 'Mishaps, by me\n\nRoll,Effect\n,\n1-3,a\n\n4-6,b\n,\n'],
    ['a title with a comma and no header', 'Mishaps, by me\n1-3,a\n4-6,b'],
    ['a title with a year', 'Mishaps,2024\nRoll,Effect\n1-3,a\n4-6,b'],
    ['a header in another language', 'Wurf;Wirkung\n1-3;a\n4-6;b'],
    ['the text first', 'Effect,Roll\na,1-3\nb,4-6'],
    ['full-width digits', '１-３,a\n４-６,b'],
    ['rows in any order', '4-6,b\n1-3,a'],
    ['other columns', 'Id,Roll,Effect,Page\n1,1-3,a,12\n2,4-6,b,13'],
    ['"Result" over the ranges', 'Result,Effect\n1-3,a\n4-6,b'],
    ['two unnamed range columns', '1,3,a\n4,6,b'],
    ['one header over two range columns', 'd6,,Effect\n1,3,a\n4,6,b'],
    ['min and max, reversed', 'Max,Min,Text\n3.0,1.0,a\n6.0,4.0,b'],
    ['unknown headers over the ends', 'n1,n2,effect\n1,3,a\n4,6,b'],
    ['weights', 'Weight,Text\n3,a\n3,b'],
    ['headings, a repeated header and a footer', 'd6,Effect\nMild\n1-3,a\nd6,Effect\n4-6,b\nCopied in May'],
    ['other dashes and words', '1 – 3,a\n4 to 6,b'],
    ['guards against dates', `="1-3",a\n'4-6,b`],
    ['open ends', 'd6,Effect\n3 or less,a\n4+,b'],
    ['signs', 'd6,Effect\n<4,a\n≥4,b'],
    ['a row of totals', 'Text,Weight\na,3\nb,3\nTotal,6'],
    ['a code fence', '```csv\n1-3,a\n4-6,b\n```\n'],
    ['no table to roll on next', 'd6,Effect,Then roll\n1-3,a,None\n4-6,b,-'],
    ['bars', '01-03|a\n04-06|b'],
    ['two halves side by side', 'd6,Effect,,d6,Effect\n1-3,a,,4-6,b'],
    ['numbers and text in one column', 'Mishaps\n1-3. a\n4-6. b'],
    ['a row that weighs nothing', 'Weight,Text\n3,a\n0,c\n3,b'],
    ['control characters', '1-3,a\u0007\u0093\n4-6,\u001b[32mb'],
  ])('gives the same table with %s', async (_, csv) => {
    expect(outline(await tableFrom(csv))).toBe('1d6: 1-3 a | 4-6 b');
  });

  it.each([
    ['an unquoted comma', 'd2,Effect\n1,a, b\n2,c', 'a, b'],
    ['commas among semicolons', '1;a, b, c\n2;d, e, f', 'a, b, c'],
    ['numbers and commas among semicolons', '1;a, 2, 3\n2;b, 4, 5', 'a, 2, 3'],
    ['an inch mark', '1,a 6" nose\n2,b', 'a 6" nose'],
    ['a quoted verse', '1,"""a\r\nb"" c"\n2,d', '"a\nb" c'],
    ['a name and a description', 'd2,Name,Description\n1,a,b\n2,c,d', 'a: b'],
    ['a name and an unknown header', 'd2,Name,What happens\n1,a,b\n2,c,d', 'a: b'],
    ['dice in a second "Roll" column', 'd2,Effect,Roll\n1,a,1d4\n2,b,2d4', 'a. Roll: 1d4.'],
    [
      'more columns',
      'd2,Effect,Duration,Save,Notes\n1,It glows.,1 hour,None,-\n2,b,,,c',
      'It glows. Duration: 1 hour. Save: None.',
    ],
    ['more columns beside an unknown header', 'd2,Surge,Duration\n1,a,1 hour\n2,b,', 'a. Duration: 1 hour.'],
    ['dice to roll in it', '1,[[1d4]] frogs\n2,b', '[[1d4]] frogs'],
    ['a line break from a word processor', '1,a\vb\n2,c', 'a\nb'],
    ['markup', '1,<b>a</b>\n2,b', '<b>a</b>'],
  ])('keeps text with %s', async (_, csv, text) => {
    expect((await tableFrom(csv)).rows[0]?.text).toBe(text);
  });

  it.each([
    ['Roll (2d4),Effect\n2-5,a\n6-8,b', undefined, '2d4: 2-5 a | 6-8 b'],
    ['Surges (d12 + d8)\nRoll,Effect\n2-5,a\n6-20,b', undefined, '1d12+1d8: 2-5 a | 6-20 b'],
    ['2-6,a\n7-12,b', undefined, '2d6: 2-6 a | 7-12 b'],
    ['3-6,a\n7-18,b', undefined, '3d6: 3-6 a | 7-18 b'],
    ['2d6,Effect\n2-6,a\n7-12,b', '1d11+1', '1d11+1: 2-6 a | 7-12 b'],
    ['1-19,a\n20+,b', undefined, '1d20: 1-19 a | 20-20 b'],
    ['1-99,a\n00,b', undefined, '1d100: 1-99 a | 100-100 b'],
    ['1-99,a\n0,b', undefined, '1d100: 1-99 a | 100-100 b'],
    ['1,95,a\n96,0,b', undefined, '1d100: 1-95 a | 96-100 b'],
    ['d10,Effect\n1-9,a\n0,b', undefined, '1d10: 1-9 a | 10-10 b'],
    ['00,a\n01-99,b', 'd%-1', '1d100-1: 0-0 a | 1-99 b'],
    ['d66,Effect\n11-36,a\n41-66,b', undefined, 'd66: 11-36 a | 41-66 b'],
    ['11-36,a\n41-66,b', undefined, 'd66: 11-36 a | 41-66 b'],
    ['d66,Effect\n1-36,a\n37-66,b', undefined, '1d66: 1-36 a | 37-66 b'],
    ['d10000,Effect\n"1-9,999",a\n0000,b', undefined, '1d10000: 1-9999 a | 10000-10000 b'],
    ['Effect\na\nb, c\n3 frogs', undefined, '1d3: 1-1 a | 2-2 b, c | 3-3 3 frogs'],
    ['a\nb', undefined, '1d2: 1-1 a | 2-2 b'],
    ['Effect;DC\na;12\nb;15', undefined, '1d2: 1-1 a. DC: 12. | 2-2 b. DC: 15.'],
    ['4dF,Effect\n-4--1,a\n0,b\n+1 to +4,c', undefined, '4dF: -4--1 a | 0-0 b | 1-4 c'],
  ])('finds the dice of %j, given %s', async (csv, dice, table) => {
    expect(outline(await tableFrom(csv, { dice }))).toBe(table);
  });

  it.each(['5-Jan', 'Jan-05', '05. Mai', '1/5/2024', '2024-01-05 00:00:00', '05.01.2024', '45296'])(
    'refuses the date %s, in the first row too',
    async (date) => {
      const { errors } = await refusalOf(tableFrom(`${date},a\n6-20,b`));
      expect(errors).toEqual([{ pointer: '/rows/0', row: 1, detail: expect.stringContaining(`the date "${date}"`) }]);
    },
  );

  it.each([
    ['Title\n\nd20,Effect\n1-5,a\n8-20,b', 5, 'no row covers 6 to 7'],
    ['d20,Effect\n1-18,a', 2, 'no row covers 19 to 20'],
    ['1-5,a\n5-20,b', 2, 'overlaps row 1 at 5'],
    ['d6,Effect\n1-7,a', 2, 'outside 1d6'],
    ['2-10,a\n11-20,b', 1, 'names no dice'],
    ['1-17,a\n18+,b', 2, 'open-ended'],
    ['1-3,a\n4-6 b', 2, '"4-6 b" as its range'],
    ['Roll,Effect\n1-3,a\nfour,b', 3, '"four" as its range'],
    ['1-3,a\n,more\n4-6,b', 2, 'no range'],
    ['1-3,a\n4-6,', 2, 'no text'],
    ['1-3,a\n4-6,"b', 2, 'quote'],
    ['1-2,a\n3-4,"b\n5-6,"c"', 2, 'quote'],
    ['1-3,a\n4-6,b\0', 2, 'U+0000'],
    ['d2,Text,Next table\n1,a,wild surge\n2,b,', 2, '"wild surge"'],
    ['1,a,3,c\n2,b,4,d', undefined, 'Columns 1 and 3'],
    ['1-100001,a', undefined, 'at most 100000 sides'],
    ['a,b\nc,d', undefined, 'No row has a range'],
    ['d4,Effect\n1,a\n2,b\nd4,Effect\n1,c\n2-4,d', 5, 'overlaps row 2'],
    ['Roll,Effect\n1,\n2,', undefined, 'no text beside'],
    ['Mild:\na\nb\n\nSevere:\nc\nd', 5, 'a second table'],
    ['Weight,Text\n1,a\n\nWeight,Text\n1,c', 4, 'a second table'],
    ['Effect,Chance\na,25%\nb,75%', undefined, 'head it "Weight"'],
    ['d6\na\nb', 3, 'no row covers 3 to 6'],
    ['d2,Mild,Severe\n1,a,b\n2,c,d', undefined, '"Mild" and "Severe" could each be'],
    ['d2,Effect (mild),Effect (severe)\n1,a,b\n2,c,d', undefined, 'could each be'],
    ['\n,\n', undefined, 'empty'],
  ])('refuses %j at row %s: %s', async (csv, row, cause) => {
    const { code, errors } = await refusalOf(tableFrom(csv));
    expect(code).toBe('invalid-table');
    expect(errors[0]?.detail).toContain(cause);
    expect(errors[0]?.row).toBe(row);
  });

  it.each([
    ['d2,Mild,Severe\n1,a,b\n2,c,d', 'mild', '1d2: 1-1 a | 2-2 c'],
    ['d2,Mild,Severe\n1,a,b\n2,c,d', '3', '1d2: 1-1 b | 2-2 d'],
    ['d2,Mild,Severe\n1,a,b\n2,c,d', 'Mild, Severe', '1d2: 1-1 a: b | 2-2 c: d'],
    ['d2,Mild,d4,Severe\n1,a,1-3,b\n2,c,4,d', 'Severe', '1d4: 1-3 b | 4-4 d'],
    ['d1,Mild,d2,Severe\n1,a,1,b\n,,2,d', 'Mild', '1d1: 1-1 a'],
    ['Mild,Severe\na,b\nc,d\n,e', 'Mild', '1d2: 1-1 a | 2-2 c'],
  ])('reads of %j the column %s', async (csv, column, table) => {
    expect(outline(await tableFrom(csv, { column }))).toBe(table);
  });

  it('lists the columns when asked for one that is not there', async () => {
    const { detail } = await refusalOf(tableFrom('d1,Mild,Severe\n1,a,b', { column: 'Dire' }));
    expect(detail).toContain('"d1", "Mild" and "Severe"');
  });

  it.each([
    ['Once more.', 'surge', { roll: 'surge' }],
    ['Once more.', 'again', { roll: 'surge' }],
    ['Worse.', 'twice', { roll: 'surge', times: 2 }],
    ['Roll twice more.', 'surge', { roll: 'surge', times: 2 }],
    ['Worse.', 'Wild Magic x3', { roll: 'wild-magic', times: 3 }],
  ])('reads "%s", then "%s"', async (text, cell, link) => {
    const { rows } = await tableFrom(`d2,Effect,Then roll\n1,a,\n2,${text},${cell}`);
    expect(rows[1]).toEqual({ from: 2, to: 2, text, ...link });
  });

  it('takes gaps and overlaps that are said to be meant', async () => {
    expect(await tableFrom('d6,Effect\n1-2,a\n2,b', { irregular: true })).toMatchObject({
      dice: '1d6',
      irregular: true,
    });
  });

  it('notes the rows and columns that it leaves out', async () => {
    const { notes } = await readTable('d2,Effect,Page\n1,a,7\nDire\n2,b,8');
    expect(notes).toEqual(['Skipped as a heading, a note or a total: row 3.', 'Columns left out: "Page".']);
  });

  it.each(['GM notes', "DM's note", 'Secret', 'Notes (GM only)', 'For the GM', 'Spoilers', 'GMNotes'])(
    'keeps the column "%s" from the text that players read',
    async (header) => {
      const { table, notes } = await readTable(`d2,Effect,${header}\n1,Sparks,The lich hears\n2,Smoke,Nobody does`);
      expect(table.rows.map(({ text }) => text)).toEqual(['Sparks', 'Smoke']);
      expect(notes).toEqual([`Columns left out: "${header}".`]);
    },
  );

  it('takes such a column as the text when there is no other', async () => {
    expect((await tableFrom('d2,Secret door\n1,Oak\n2,Iron')).rows[0].text).toBe('Oak');
  });

  it.each(['Dmg', 'Secretion'])('does not take "%s" for a column of the GM', async (header) => {
    const { table } = await readTable(`d2,Effect,${header}\n1,Sparks,Some\n2,Smoke,None`);
    expect(table.rows[0].text).toBe(`Sparks. ${header}: Some.`);
  });

  it('takes 10,000 rows on a d10000', async () => {
    const { dice, rows } = await tableFrom(Array.from({ length: 10_000 }, (_, index) => `${index + 1},a`).join('\n'));
    expect([dice, rows.length]).toEqual(['1d10000', 10_000]);
  });

  it('takes 10,000 characters of text in a row, and reports every fault at once', async () => {
    expect((await tableFrom(`1,${'x'.repeat(10_000)}`)).rows[0]?.text).toHaveLength(10_000);
    const { errors } = await refusalOf(tableFrom(`1,a\n3,b\n4,${'x'.repeat(10_001)}\n4,d`));
    expect(errors.map(({ row }) => row)).toEqual([2, 3, 4]);
  });
});
