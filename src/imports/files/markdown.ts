// A Markdown document's tables, or else its lists, each as a grid.
import type { Token } from 'markdown-it';
import { type ImportCode, refuseFile } from '../faults.js';
import { filled, filledRows, type Grid, linesOf } from './grid.js';
import { markdown, textOf } from './markdown-text.js';

/** Each of these marks costs the parser far more than a letter does. */
const MARK = /[|[*_~<]/;
const MAX_MARKS = 300_000;

const FRONT_MATTER = /^---\n[\w-]+:.*?\n---(?=\n)/s;
const NUMBERED = /^[*_]{0,2}\d/;
const RANGED = /^[*_]{0,2}\d+(?: ?\p{Pd} ?\d|\+)/u;

const lineOf = (token: Token) => (token.map?.[0] ?? 0) + 1;

/** `tokens` are those of one table. */
function tableRows(tokens: Token[]): Grid['rows'] {
  const rows: Grid['rows'] = [];
  for (const token of tokens) {
    if (token.type === 'tr_open') rows.push({ row: lineOf(token), cells: [] });
    if (token.type === 'inline') rows.at(-1)?.cells.push(textOf(token));
  }
  return rows.filter((row) => filled(row).length);
}

/** `tokens` are those of one list. What is nested in an item is part of its text. */
function listRows(tokens: Token[]): Grid['rows'] {
  const items: { row: number; number: string; lines: string[] }[] = [];
  for (const token of tokens) {
    if (token.type === 'list_item_open' && token.level === 1)
      items.push({ row: lineOf(token), number: token.info, lines: [] });
    if (token.type === 'inline') items.at(-1)?.lines.push(textOf(token));
  }
  // Markdown counts for an author who numbers every item alike.
  const counts = items.every(({ number }) => number === items[0]?.number);
  return items.map(({ row, number, lines }, index) => ({
    row,
    cells: [...(number ? [counts ? `${Number(number) + index}` : number] : []), lines.join('\n')],
  }));
}

/** Markdown drops the cells of a row that has more than its header, and so the text after a stray "|". */
function requireWholeRows({ rows }: Grid, lines: string[], code: ImportCode): void {
  const cellsOn = (row: number) => (lines[row - 1] ?? '').replace(/^[\s>]*\|/, '').split(/(?<!\\)\|/);
  const cut = rows.find(({ row, cells }) =>
    cellsOn(row)
      .slice(cells.length)
      .some((cell) => cell.trim()),
  );
  if (cut)
    refuseFile(code, `Line ${cut.row} has more cells than its header. Inside a cell, write "|" as "\\|".`, cut.row);
}

/** The settings at the top of a note, as empty lines, so that the other lines keep their numbers. */
const withoutFrontMatter = (text: string) => text.replace(FRONT_MATTER, (settings) => settings.replace(/.+/g, ''));

/** Each line as a row. Markdown sees no table in lines of bars that lack the rule under their header. */
function lineByLine(lines: string[]): Grid {
  const cellsOf = (line: string) => (line.startsWith('|') ? line.split(/(?<!\\)\|/) : [line]);
  const textIn = (cell: string) => markdown.parseInline(cell, {}).map(textOf).join('');
  return { rows: filledRows(lines.map((line) => cellsOf(line).map(textIn))) };
}

export function readMarkdown(text: string, code: ImportCode): Grid[] {
  const source = withoutFrontMatter(linesOf(text, code).join('\n'));
  const lines = source.split('\n');
  if (source.split(MARK, MAX_MARKS + 2).length > MAX_MARKS + 1)
    refuseFile(code, `The file has more than ${MAX_MARKS} of Markdown's marks, such as | and *. Save it as CSV.`);
  const tokens = markdown.parse(source, {});
  const [tables, lists]: [Grid[], Grid[]] = [[], []];
  let name: string | undefined;
  let start = 0;
  for (const [index, { type, level, nesting }] of tokens.entries()) {
    if (type === 'table_open' || (level === 0 && nesting === 1)) start = index;
    const before = tokens[index - 1];
    if (type === 'heading_close' && before) name = textOf(before);
    if (type === 'table_close') tables.push({ name, rows: tableRows(tokens.slice(start, index)) });
    if (level === 0 && type.endsWith('list_close'))
      lists.push({ name, itemized: true, rows: listRows(tokens.slice(start, index)) });
  }
  for (const table of tables) requireWholeRows(table, lines, code);
  if (tables.length) return tables;
  // To Markdown "3-4. Frogs" is not an item, so its list would lack that row.
  const numbered = lines.filter((line) => NUMBERED.test(line));
  const hasRanges = numbered.length > 1 && numbered.some((line) => RANGED.test(line));
  return lists.length && !hasRanges ? lists : [lineByLine(lines)];
}
