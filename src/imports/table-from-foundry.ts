// Foundry VTT's RollTable export. Versions 9 to 12 give a result `text`; 13 gives it a `name` and a `description`.
import type { FieldError } from '../../schemas/problem.js';
import { MAX_ROW_TEXT, type Table } from '../../schemas/table.js';
import { isRecord, refuseFile, refuseRows, rowFault } from './faults.js';
import { hasTooManyTags, MAX_TAGS, plainText } from './foundry-text.js';
import {
  diceOfRows,
  finishTable,
  type Placed,
  type ReadRow,
  requireRowCount,
  tableDice,
  textFaults,
} from './table-rows.js';

interface Result extends Placed {
  text: string;
  weight: unknown;
  range?: { from: number; to: number };
}

const MAX_HTML = 10 * MAX_ROW_TEXT;
const MAX_NUMBER = 1_000_000;

const isWhole = (value: unknown): value is number => Number.isInteger(value) && Math.abs(Number(value)) <= MAX_NUMBER;

/** Foundry takes "3" for 3, so tables made by scripts may hold either. */
const asNumber = (value: unknown) => (typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value);

function rangeIn(range: unknown): Result['range'] {
  if (!Array.isArray(range) || range.length !== 2) return undefined;
  const [from, to] = range.map(asNumber);
  return isWhole(from) && isWhole(to) ? { from, to } : undefined;
}

function textOf(result: Record<string, unknown>, place: Placed, faults: FieldError[]): string {
  const [name = '', description = '', text = ''] = ['name', 'description', 'text'].map((field) => {
    const html = result[field] ?? '';
    if (typeof html === 'string' && html.length <= MAX_HTML && !hasTooManyTags(html)) return plainText(html);
    const what = `must have text as its "${field}", of at most ${MAX_HTML} characters and ${MAX_TAGS} HTML tags.`;
    faults.push(rowFault(`${place.pointer}/${field}`, place.row, what));
    return '';
  });
  const body = description || text;
  const whole = name && body && !startsWithWords(body, name) ? `${name}: ${body}` : body || name;
  faults.push(...textFaults(place, whole));
  return whole;
}

const startsWithWords = (text: string, words: string) =>
  text.startsWith(words) && !/[\p{L}\d]/u.test(text.charAt(words.length));

function readResults(results: unknown[], faults: FieldError[]): Result[] {
  const read = results.flatMap((result, index) => {
    const place = { row: index + 1, pointer: `/results/${index}` };
    if (isRecord(result)) {
      return {
        ...place,
        text: textOf(result, place, faults),
        weight: asNumber(result.weight ?? 1),
        range: rangeIn(result.range),
      };
    }
    faults.push(rowFault(place.pointer, place.row, 'must be an object with a "range" and its text.'));
    return [];
  });
  return read.length === results.length ? read : refuseRows('invalid-table', faults);
}

function byRange(results: Result[], faults: FieldError[]): ReadRow[] {
  const drafts = results.flatMap(({ row, pointer, text, range }) => {
    if (range) return { row, pointer, text, ...range };
    faults.push(rowFault(`${pointer}/range`, row, 'must have a "range" of two whole numbers, such as [1, 5].'));
    return [];
  });
  return drafts.length === results.length ? drafts : refuseRows('invalid-table', faults);
}

/** Lays the rows end to end, as Foundry does before it rolls a table that has no formula. */
function byWeight(results: Result[], faults: FieldError[]): ReadRow[] {
  const drafts: ReadRow[] = [];
  const known = faults.length;
  const ordered = results.every(({ range }) => range)
    ? results.toSorted((a, b) => (a.range?.from ?? 0) - (b.range?.from ?? 0))
    : results;
  for (const { row, pointer, text, weight } of ordered) {
    const last = drafts.at(-1)?.to ?? 0;
    if (!isWhole(weight) || weight < 0) {
      faults.push(rowFault(`${pointer}/weight`, row, `must have a whole "weight" from 0 to ${MAX_NUMBER}.`));
    } else if (weight > 0) drafts.push({ row, pointer, text, from: last + 1, to: last + weight });
  }
  if (faults.length > known) refuseRows('invalid-table', faults);
  return drafts.length ? drafts : refuseFile('invalid-table', 'Every row has a weight of 0.');
}

function weightsDecide(formula: string, results: Result[]): boolean {
  if (formula) return results.every(({ range }) => !range);
  // Wide ranges beside untouched weights were typed by hand, and are the odds that their author meant.
  return results.some(({ weight }) => weight !== 1) || results.every(({ range }) => range?.from === range?.to);
}

export function tableFromFoundry(exported: unknown): Table {
  if (!isRecord(exported) || !Array.isArray(exported.results)) {
    refuseFile('invalid-table', 'This is not the export of one Foundry RollTable: it has no list of "results".');
  }
  requireRowCount(exported.results.length);
  const written = exported.formula ?? '';
  if (typeof written !== 'string') refuseFile('invalid-table', 'The "formula" must be text, such as "1d20".');
  // A term may carry a label: 1d20[chaos].
  const formula = written.replace(/\[[^[\]]*\]/g, '').trim();
  const dice = formula ? tableDice(formula) : undefined;

  const faults: FieldError[] = [];
  const results = readResults(exported.results, faults);
  const drafts = weightsDecide(formula, results) ? byWeight(results, faults) : byRange(results, faults);
  if (!faults.length && drafts.every(({ text }) => !text)) {
    refuseFile('invalid-table', 'No row has a "text", a "name" or a "description".');
  }
  return finishTable(dice ?? diceOfRows(drafts, 'Give the table a formula.'), drafts, faults);
}
