// Foundry VTT's RollTable export. Versions 9 to 12 give a result `text`; 13 gives it a `name` and a `description`.
import type { FieldError } from '../../../schemas/problem.js';
import { MAX_ROW_TEXT } from '../../../schemas/table.js';
import { type Dice, digitDice } from '../../rules/engine/dice.js';
import { isRecord } from '../../rules/validation/children.js';
import { refuseFile, refuseRows, rowFault, rowsNote } from '../faults.js';
import type { Enriched } from './foundry-links.js';
import { hasTooManyTags, MAX_TAGS, plainText } from './foundry-text.js';
import { findTable, missingTablesNote } from './links.js';
import {
  diceOfRows,
  finishTable,
  namedDice,
  type Placed,
  type ReadRow,
  requireRowCount,
  type TableOptions,
  type TableReading,
  tableDice,
  textFaults,
} from './rows.js';

export type RollTable = Record<string, unknown> & { results: unknown[] };

interface Result extends Placed {
  text: string;
  weight: unknown;
  drawn: boolean;
  roll?: string;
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
  // Foundry reads [5, 1] as 1 to 5.
  return isWhole(from) && isWhole(to) ? { from: Math.min(from, to), to: Math.max(from, to) } : undefined;
}

function textOf(result: Record<string, unknown>, place: Placed, faults: FieldError[]): Enriched {
  const fields = ['name', 'description', 'text'].map((field) => {
    const html = result[field] ?? '';
    if (typeof html === 'string' && html.length <= MAX_HTML && !hasTooManyTags(html)) return plainText(html);
    const what = `must have text as its "${field}", of at most ${MAX_HTML} characters and ${MAX_TAGS} HTML tags.`;
    faults.push(rowFault(`${place.pointer}/${field}`, place.row, what));
    return { text: '', unread: false };
  });
  const [name = '', description = '', text = ''] = fields.map((field) => field.text);
  const body = description || text;
  const whole = name && body && !startsWithWords(body, name) ? `${name}: ${body}` : body || name;
  faults.push(...textFaults(place, whole));
  return { text: whole, unread: fields.some(({ unread }) => unread) };
}

const startsWithWords = (text: string, words: string) =>
  text.startsWith(words) && !/[\p{L}\d]/u.test(text.charAt(words.length));

const asText = (value: unknown) => (typeof value === 'string' ? value : '');

/** The table that a result links to. Before version 13, a link into a compendium does not say what it is to. */
function linkOf(result: Record<string, unknown>, table: RollTable, options: TableOptions) {
  const uuid = asText(result.documentUuid).split('.');
  const isTable = [uuid.at(-2), result.documentCollection, result.collection].includes('RollTable');
  const mayBeTable = result.type === 2 || result.type === 'pack';
  if (result.type === 0 || result.type === 'text' || !(isTable || mayBeTable)) return {};
  const id = uuid.at(-1) || asText(result.documentId ?? result.resultId);
  const name = asText(result.name || result.text);
  const isItself = (id && id === table._id) || (isTable && name && name === table.name);
  const roll = isItself ? options.tableId : (findTable(id, options) ?? findTable(name, options));
  return { roll, missing: isTable && !roll ? name || id : undefined };
}

function readResults(table: RollTable, options: TableOptions, faults: FieldError[]) {
  const read = table.results.flatMap((result, index) => {
    const place = { row: index + 1, pointer: `/results/${index}` };
    if (isRecord(result)) {
      return {
        ...place,
        ...linkOf(result, table, options),
        ...textOf(result, place, faults),
        weight: asNumber(result.weight ?? 1),
        range: rangeIn(result.range),
        drawn: result.drawn === true,
      };
    }
    faults.push(rowFault(place.pointer, place.row, 'must be an object with a "range" and its text.'));
    return [];
  });
  return read.length === table.results.length ? read : refuseRows('invalid-table', faults);
}

function byRange(results: Result[], faults: FieldError[]): ReadRow[] {
  const drafts = results.flatMap(({ row, pointer, text, roll, range }) => {
    if (range) return { row, pointer, ...range, text, ...(roll && { roll }) };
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
  for (const { row, pointer, text, roll, weight } of ordered) {
    const last = drafts.at(-1)?.to ?? 0;
    if (!isWhole(weight) || weight < 0) {
      faults.push(rowFault(`${pointer}/weight`, row, `must have a whole "weight" from 0 to ${MAX_NUMBER}.`));
    } else if (weight > 0)
      drafts.push({ row, pointer, from: last + 1, to: last + weight, text, ...(roll && { roll }) });
  }
  if (faults.length > known) refuseRows('invalid-table', faults);
  return drafts.length ? drafts : refuseFile('invalid-table', 'Every row has a weight of 0.');
}

/** Foundry has no d66 of two dice, so its users write `1d6 * 10 + 1d6`. */
const DIGITS = /^\(?(?:1?d([2-9])\*10|10\*1?d([2-9]))\)?\+1?d(?:\1\2)$/i;

function formulaDice(formula: string, rows: readonly ReadRow[]): Dice {
  const [, before, after] = DIGITS.exec(formula.replaceAll(' ', '')) ?? [];
  const digits = digitDice(`d${(before ?? after ?? '').repeat(2)}`);
  return digits && rows.every(({ from }) => from > 10) ? digits : tableDice(formula);
}

function formulaOf({ formula }: RollTable): string {
  const written = typeof formula === 'number' ? `${formula}` : (formula ?? '');
  if (typeof written !== 'string') refuseFile('invalid-table', 'The "formula" must be text, such as "1d20".');
  // A term may carry a label: 1d20[chaos].
  return written.replace(/\[[^[\]]*\]/g, '').trim();
}

export function tableFromFoundry(exported: RollTable, options: TableOptions): TableReading {
  requireRowCount(exported.results.length);
  const formula = options.dice ?? formulaOf(exported);
  const faults: FieldError[] = [];
  const results = readResults(exported, options, faults);
  // A file with neither a formula nor weights was not made by Foundry, and its ranges are all that it says.
  const hasWeights = exported.results.some((result) => isRecord(result) && 'weight' in result);
  const weighted = results.every(({ range }) => !range) || (!formula && hasWeights);
  const drafts = weighted ? byWeight(results, faults) : byRange(results, faults);
  if (!faults.length && drafts.every(({ text, roll }) => !text && !roll)) {
    refuseFile('invalid-table', 'No row has a "text", a "name" or a "description".');
  }
  const dice = options.dice
    ? namedDice(options.dice, drafts)
    : formula
      ? formulaDice(formula, drafts)
      : diceOfRows(drafts, 'Name them with ?dice=.');
  const { table, notes } = finishTable(dice, drafts, faults, true);
  if (weighted && !formula)
    notes.push(
      'The table has no formula, so its weights decide, as in Foundry. To go by its ranges, name the dice with ?dice=.',
    );
  if (exported.replacement === false)
    notes.push('Drawing without replacement is dropped: every row can come up, and come up again.');
  notes.push(
    ...rowsNote(
      'Marked as drawn in Foundry, and back in play here',
      results.filter(({ drawn }) => drawn),
    ),
    ...rowsNote(
      'A link or a formula needs Foundry to be read, so check the text',
      results.filter(({ unread }) => unread),
    ),
    ...missingTablesNote(results.flatMap(({ missing }) => missing ?? [])),
  );
  return { table, notes };
}
