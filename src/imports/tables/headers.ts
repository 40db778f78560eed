// The words that head a table's columns, as `headerKey` gives them.
import { filled, type GridRow, headerKey } from '../files/grid.js';

export const RANGE = /^(?:(?:dice|die)?(?:roll|range)(?:s|ed|result)?|dice|die|total|score|%|percent(?:ile)?)$/;
export const FROM = /^(?:roll|range)?(?:from|min|minimum|low|lower|lo|start)(?:roll|range)?$/;
export const TO = /^(?:roll|range)?(?:to|max|maximum|high|upper|hi|end)(?:roll|range)?$/;
export const WEIGHT = /^weights?$/;
export const ODDS = /^(?:chance|odds|probability|%)$/;
export const NAME = /^(?:name|title)$/;
export const TEXT = /^(?:text|(?:result|effect|outcome|mishap|event)s?(?:text)?|entry|description|desc)$/;
export const LINK = /^(?:roll|thenroll|rollon|thenrollon|nexttable|subtable)$/;
/** Says more about the row, and so is not a second table. */
export const DETAIL =
  /^(?:duration|saves?|savingthrow|dc|damage|conditions?|modifier|notes?|comments?|remarks?|target|area|range|severity|type|category|cure)$/;
/** Says where the row came from, or how the sheet works, and not what happens. */
export const BOOKKEEPING =
  /^(?:id|uuid|#|no|index|page|pg|source|weights?|chance|odds|probability|img|image|icon|unnamed\d+)$/;

const FOR_THE_GM =
  /(?<![a-z])(?:gm|dm|(?:game|dungeon) ?master|referee|keeper|secret|hidden|private|spoiler)s?(?![a-z])/i;

/** Players read a row's text, so such a column never joins it unasked. */
export const isForTheGm = (header: string): boolean => FOR_THE_GM.test(header.replace(/(?=[A-Z][a-z]{2})/g, ' '));

const DICE = /(?<![\p{L}\d])\d{0,4}d(?:\d{1,6}|%|f)(?: ?[-+−] ?(?:\d{0,4}d)?\d{1,4})*(?![\p{L}\d])/giu;

export const diceIn = (cell: string): string[] =>
  cell
    .slice(0, 200)
    .normalize('NFKC')
    .replace(/d00\b/i, 'd100')
    .replace(/(?<=d\d+),(?=000)/i, '')
    .match(DICE) ?? [];

export const isDice = (cell: string): boolean => diceIn(cell)[0] === cell;

export const isRangeLabel = (cell: string): boolean =>
  [RANGE, FROM, WEIGHT].some((label) => label.test(headerKey(cell))) || isDice(cell);

export const isTextHeader = (cell: string): boolean => [TEXT, NAME].some((header) => header.test(headerKey(cell)));

export const isHeader = (row: GridRow): boolean =>
  filled(row).length > 1 && filled(row).some((cell) => isRangeLabel(cell) || TEXT.test(headerKey(cell)));
