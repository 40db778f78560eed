// A Markdown document's tables, or else its lists, each as a grid.
import MarkdownIt, { type Token } from 'markdown-it';
import { type ImportCode, refuseFile, withoutControls } from '../faults.js';
import { filled, filledRows, type Grid, linesOf } from './grid.js';

const MAX_CELLS = 300_000;

const markdown = new MarkdownIt({ html: true });

function plain({ type, content }: Token): string {
  if (type === 'html_inline') return /^<br\b/i.test(content) ? '\n' : '';
  return type === 'softbreak' ? ' ' : type === 'hardbreak' ? '\n' : content;
}

const textOf = (inline: Token) => withoutControls((inline.children ?? []).map(plain).join('')).trim();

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

/** A document with neither a table nor a list is read line by line. */
export function readMarkdown(text: string, code: ImportCode): Grid[] {
  const lines = linesOf(text, code);
  const source = lines.join('\n');
  if (source.split('|', MAX_CELLS + 1).length > MAX_CELLS)
    refuseFile(code, `The file has more than ${MAX_CELLS} cells.`);
  const tokens = markdown.parse(source, {});
  const [tables, lists]: [Grid[], Grid[]] = [[], []];
  let name: string | undefined;
  let start = 0;
  for (const [index, { type, level, nesting }] of tokens.entries()) {
    if (type === 'table_open' || (level === 0 && nesting === 1)) start = index;
    const before = tokens[index - 1];
    if (type === 'heading_close' && before) name = textOf(before);
    if (type === 'table_close') tables.push({ name, rows: tableRows(tokens.slice(start, index)) });
    if (level === 0 && type.endsWith('list_close')) lists.push({ name, rows: listRows(tokens.slice(start, index)) });
  }
  for (const table of tables) requireWholeRows(table, lines, code);
  if (tables.length || lists.length) return tables.length ? tables : lists;
  return [{ rows: filledRows(lines.map((line) => markdown.parseInline(line, {}).map(textOf))) }];
}
