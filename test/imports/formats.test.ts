import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { XLSX_TYPE } from '../../src/imports/media-types.js';
import { outline, readSpells, readTable, refusalOf, tableFrom } from './support.js';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const cellXml = (value, address) =>
  typeof value === 'number'
    ? `<c r="${address}"><v>${value}</v></c>`
    : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
const rowsXml = (rows) =>
  rows
    .map(
      (cells, at) =>
        `<row r="${at + 1}">${cells.map((value, column) => cellXml(value, `${'ABC'[column]}${at + 1}`)).join('')}</row>`,
    )
    .join('');

/** A workbook from each sheet's rows, or its XML. */
function workbook(sheets: Record<string, unknown[][] | string>, more = {}) {
  const each = (write) => Object.keys(sheets).map(write).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((name, at) => `<sheet name="${name}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="s${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/s${at}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    { ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), ...more },
    { level: 1 },
  );
}

const ROWS = [
  ['d4', 'Effect'],
  ['1-3', 'Rain, hard.'],
  [4, 'Hail.'],
];
const roll20 = (table, text, weight) => `!import-table-item --${table} --${text} --${weight} --\n`;

describe('a table', () => {
  it.each([
    [
      'text/markdown',
      '# Weather\n\nRoll *once*.\n\n| d4 | Effect |\n|:-:|---|\n| 1–3 | **Rain**, [hard](x). |\n| 4 | Hail. |',
    ],
    ['text/markdown', '## Weather (d4)\n\n- 1-3: Rain, hard.\n- 4: Hail.'],
    ['text/plain', 'd4 | Effect\n--- | ---\n1-3 | Rain, hard.\n4 | Hail.'],
    ['text/plain', 'd4 Weather\r\n1-3 Rain,\r\nhard.\r\n4 Hail.\r\n\r\nBy me'],
    ['text/plain', '1-3. Rain, hard.\n17\n4. Hail.'],
    ['text/plain', '01–03: Rain, hard.\n04 - Hail.'],
    ['text/plain', '1-3\tRain, hard.\n4\tHail.'],
    ['text/plain', `!import-table --W --show\n${roll20('W', 'Rain, hard.', 3)}${roll20('W', 'Hail.', '')}`],
    ['text/tab-separated-values', 'd4\tEffect\n1-3\tRain, hard.\n4\tHail.'],
    [
      'application/yaml',
      'formula: 1d4\nresults:\n- {text: "Rain, hard.", range: [1, 3]}\n- text: Hail.\n  range: [4, 4]',
    ],
    ['text/markdown', '| d4 | Effect |\n| 1-3 | Rain, hard. |\n| 4 | **Hail.** |'],
    ['text/markdown', '1-3. Rain, hard.\n\n4. Hail.'],
    ['text/markdown', '---\ntags:\n- weather\n---\n1-3 Rain, ~~soft~~hard.\n4 Hail.'],
    ['text/csv', 'd4|Effect\n:-|:-\n1-3|Rain, hard.\n4|Hail.'],
    ['text/csv', 'd4;Effect\n1, 2 or 3;Rain, hard.\n\u200B4;Hail.'],
    ['text/plain', 'd4\nEffect\n1-3\nRain,\nhard.\n\n4\n\nHail.'],
    ['text/plain', '1-3. Rain, hard.\n4. Hail.\nNote: not indoors.'],
    ['application/yaml', '1-3: Rain, hard.\n4: Hail.'],
    ['application/yaml', '- {roll: 1-3, effect: "Rain, hard."}\n- {effect: Hail., roll: 4}'],
    [XLSX_TYPE, workbook({ Notes: [['By me']], Weather: ROWS, Empty: [] })],
    ['text/csv', Buffer.from('\uFEFFd4\tEffect\r\n1-3\tRain, hard.\r\n4\tHail.', 'utf16le')],
  ])('is the same as %s, case %#', async (as, file) => {
    expect(outline(await tableFrom(file, { as }))).toBe('1d4: 1-3 Rain, hard. | 4-4 Hail.');
  });

  it.each([
    ['text/plain', '1. Rain, hard.\n2) 3 frogs.\n3. Hail.'],
    ['text/plain', 'Rain, hard.\n3 frogs.\nHail.'],
    ['text/plain', 'Weather\n\nRain, hard.\n3 frogs.\nHail.'],
    ['text/plain', 'Weather 1d3\nRain, hard.\n3 frogs.\nHail.'],
    ['text/markdown', '1. Rain,\n   hard.\n1. 3 frogs.\n1. Hail.'],
    ['text/markdown', '# Weather\n* Rain, hard.\n* 3 frogs.\n* Hail.'],
    ['text/markdown', '# Weather\n\n**1.** Rain, hard.\n\n**2.** 3 frogs.\n\n**3.** Hail.'],
    ['application/yaml', '- Rain, hard.\n- 3 frogs.\n- Hail.'],
  ])('has a face for each line of %s, case %#', async (as, file) => {
    expect(outline(await tableFrom(file, { as }))).toBe('1d3: 1-1 Rain, hard. | 2-2 3 frogs. | 3-3 Hail.');
  });

  it.each([
    ['text/markdown', '1. a\n2. b\n3-4. c', '1d4: 1-1 a | 2-2 b | 3-4 c'],
    ['text/markdown', '1. <b>Takes</b> <caster level> damage', '1d1: 1-1 Takes <caster level> damage'],
    ['text/plain', '1 frog\n2 toads\nA\nB\nC', '1d5: 1-1 1 frog | 2-2 2 toads | 3-3 A | 4-4 B | 5-5 C'],
    ['text/csv', 'Roll,Amnesia\n1,Slight\n2,Total', '1d2: 1-1 Slight | 2-2 Total'],
  ])('loses nothing of %s, case %#', async (as, file, rows) => {
    expect(outline(await tableFrom(file, { as }))).toBe(rows);
  });

  it.each([
    ['text/csv', 'd4,Effect\n1â€“3,a\n4*,b', 'Row 2 has "1â€“3" as its range'],
    ['text/csv', 'Roll,Effect\n1-90%,a\n91-100%,b', 'Row 2 has "1-90%" as its range'],
    ['text/csv', 'd4,Effect\n1-3,a\n4,#NAME?', "Row 3 has the spreadsheet's error"],
    ['text/plain', '1. Rain 2. Hail 3. Snow', 'several rows'],
    ['text/plain', '1. Rain  3. Snow\n2. Hail  4. Fog', 'several rows'],
  ])('is refused rather than given other odds: %s, case %#', async (as, file, cause) => {
    expect((await refusalOf(readTable(file, { as }))).detail).toContain(cause);
  });

  it("reads Roll20's escapes, and its rolls on other tables", async () => {
    const file = roll20('W', '<%%91%%><%%91%%>1d4<%%93%%><%%93%%> frogs', 1) + roll20('W', '[[2t[Wild-Magic]]]', 1);
    expect((await tableFrom(file, { as: 'text/plain' })).rows).toMatchObject([
      { text: '[[1d4]] frogs' },
      { roll: 'wild-magic', times: 2 },
    ]);
  });

  it('does not lose the text after a stray bar in Markdown', async () => {
    const read = (cell) => tableFrom(`| d1 | Effect |\n|-|-|\n| 1 | ${cell} |`, { as: 'text/markdown' });
    expect(outline(await read('a \\| b'))).toBe('1d1: 1-1 a | b');
    expect((await refusalOf(read('a | b'))).detail).toContain('Line 3 has more cells');
  });

  it('is read in windows-1252', async () => {
    const file = Buffer.from('1\x963,\x93Boo\x94 \x97 5 \x80\n4,b', 'latin1');
    expect(outline(await tableFrom(file, { charset: 'windows-1252' }))).toBe('1d4: 1-3 “Boo” — 5 € | 4-4 b');
  });

  it.each([
    [XLSX_TYPE, workbook({ Mild: ROWS, Dire: [[1, 'Doom.']] })],
    ['text/markdown', '# Mild\n|d1|Effect|\n|-|-|\n|1|a|\n# Dire\n|d1|Effect|\n|-|-|\n|1|Doom.|'],
    ['text/plain', roll20('Mild', 'a', 1) + roll20('Dire', 'Doom.', 1)],
    [
      'application/json',
      ['Mild', 'Dire'].map((name) => ({ name, results: [{ text: name === 'Dire' ? 'Doom.' : 'a' }] })),
    ],
  ])('is chosen by ?sheet= from several in %s', async (as, file) => {
    expect((await refusalOf(readTable(file, { as }))).detail).toContain('1 ("Mild") and 2 ("Dire")');
    for (const sheet of ['dire', '2']) expect(outline(await tableFrom(file, { as, sheet }))).toBe('1d1: 1-1 Doom.');
  });
});

it.each([
  ['text/tab-separated-values', 'Name\tLevel\tComponents\nGlow\t2\tV, M'],
  ['text/markdown', '|Name|Level|Components|\n|-|-|-|\n|*Glow*|2|V, M|'],
  ['application/yaml', '- {name: Glow, level: 2, components: [V, M]}'],
  [
    XLSX_TYPE,
    workbook({
      Weather: ROWS,
      Spells: [
        ['Name', 'Level', 'Components'],
        ['Glow', 2, 'V, M'],
      ],
    }),
  ],
])('a spell list is read from %s, as plain data', async (as, file) => {
  const read = await readSpells(file, as);
  expect(read.spells).toMatchObject([{ spell: { name: 'Glow', level: 2, components: ['V', 'M'] } }]);
  expect(structuredClone(read)).toEqual(read);
});

it('a cell that is merged down a sheet holds for each of its rows', async () => {
  const rows = rowsXml([['Name', 'Level', 'School'], ['Glow', 2, 'Illusion'], [], ['Gleam'], ['Spark', 1]]);
  const merges = '<mergeCells><mergeCell ref="B2:B4"/><mergeCell ref="C2:C4"/></mergeCells>';
  const sheet = strToU8(`<worksheet><sheetData>${rows}</sheetData>${merges}</worksheet>`);
  const { spells } = await readSpells(workbook({ Weather: ROWS, Spells: [] }, { 'xl/s1.xml': sheet }), XLSX_TYPE);
  expect(spells.map(({ spell }) => [spell.name, spell.level, spell.school])).toEqual([
    ['Glow', 2, 'illusion'],
    ['Gleam', 2, 'illusion'],
    ['Spark', 1, undefined],
  ]);
});

describe('a file of another kind is named', () => {
  it.each([
    ['text/plain', '%PDF-1.7\n1 0 obj', 'a PDF'],
    [XLSX_TYPE, Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old .xls'],
    ['text/csv', workbook({ Weather: ROWS }), 'If it is an .xlsx workbook'],
    [XLSX_TYPE, '1,a', 'not an .xlsx'],
    [XLSX_TYPE, zipSync({ 'word/document.xml': strToU8('<a/>') }), 'Word document'],
    [XLSX_TYPE, workbook({ Weather: ROWS }).subarray(0, 100), 'damaged'],
    ['text/plain', '{\n "results": []}', 'This is JSON'],
    ['text/plain', 'name: A\nresults:\n- a', 'This is YAML'],
    ['text/plain', 'name: A\nrows:\n  - a', 'This is YAML'],
    ['text/csv', '<!DOCTYPE html><p>Sign in', 'web page'],
    ['text/csv', 'Name,Level,Range\nGlow,1,30 ft.\nSpark,2,Touch', 'spell list'],
    ['application/json', [{ name: 'Glow', level: 1 }], 'spell list'],
    ['application/json', { name: 'Imp', type: 'npc', system: {}, items: [] }, 'Foundry actor'],
    ['application/json', '{"formatVersion":1}\n{"seq":1}', 'export of a whole campaign'],
    ['application/json', { dice: '1d1', rows: [] }, 'with PUT'],
  ])('as a table: %s, case %#', async (as, file, cause) => {
    expect((await refusalOf(readTable(file, { as }))).detail).toContain(cause);
  });

  it.each([['d4,Effect\n1-4,a'], [{ formula: '1d1', results: [{ text: 'a' }] }]])(
    'as a spell list: %j',
    async (file) => {
      expect((await refusalOf(readSpells(file))).detail).toContain('random table');
    },
  );
});

describe('a small file that unpacks to a large one is refused', () => {
  it('a workbook', async () => {
    const file = workbook({ Weather: ROWS }, { 'xl/styles.xml': new Uint8Array(33 * 1024 * 1024) });
    await expect(readTable(file, { as: XLSX_TYPE })).rejects.toMatchObject({ status: 413 });
  });

  it('a workbook with a cell in its far corner', async () => {
    const file = workbook({ Weather: `${rowsXml(ROWS)}<row r="1048576">${cellXml(1, 'XFD1048576')}</row>` });
    expect((await refusalOf(readTable(file, { as: XLSX_TYPE }))).detail).toContain('stray cell');
  });

  it("Markdown's marks", async () => {
    const file = `${'['.repeat(90_000)}\n`.repeat(4);
    expect((await refusalOf(readTable(file, { as: 'text/markdown' }))).detail).toContain("Markdown's marks");
  });

  it("YAML's aliases", async () => {
    const steps = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
    const file = `a0: &a0 ${'x'.repeat(100)}\n${steps.join('\n')}`;
    await expect(readTable(file, { as: 'application/yaml' })).rejects.toMatchObject({ status: 413 });
  });
});
