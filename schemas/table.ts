import { Bool, described, Formatted, Int, List, named, optional, Shape, type Static, Text } from './build.js';
import { Consequence, MAX_CONSEQUENCES, RolledDuration } from './consequence.js';

export const MAX_TABLE_ROWS = 10_000;
export const MAX_ROW_TEXT = 10_000;
/** Tables of one ruleset, the GM's own included. */
export const MAX_TABLES = 30;

export const MAX_ROLL_TIMES = 10;

const MAX_TOTAL = 100_000_000;

export const TableRow = named(
  'TableRow',
  Shape(
    {
      from: Int(-MAX_TOTAL, MAX_TOTAL, 'The lowest total that reads this row.'),
      to: Int(-MAX_TOTAL, MAX_TOTAL, 'The highest total that reads this row.'),
      text: Text(MAX_ROW_TEXT, 'What happens. Dice in double brackets, such as `[[1d6]]`, are rolled.'),
      roll: optional(Formatted('id', 'A table to roll on as well. To roll again, name this one.')),
      times: optional(Int(1, MAX_ROLL_TIMES, 'How many times to roll on it, as in "roll twice more". Left out, once.')),
      consequences: optional(List(Consequence, MAX_CONSEQUENCES, 'What it does to the sheet, in order.')),
      duration: optional(
        described(RolledDuration, 'How long its consequences last, and those of the rows that it leads to.'),
      ),
    },
    'One row of a table.',
  ),
);
export type TableRow = Static<typeof TableRow>;

export const Table = named(
  'Table',
  Shape(
    {
      dice: Formatted('dice', 'What to roll, such as `1d20`. `d66` with rows from 11 is two d6 read as digits.'),
      rows: List(TableRow, MAX_TABLE_ROWS, 'They cover every total of the dice exactly once, unless `irregular`.', 1),
      irregular: optional(
        Bool(
          'The gaps and overlaps are meant, as in Foundry: a total with no row is rolled again, rows that share a total are all drawn, and rows past the dice are never rolled.',
        ),
      ),
    },
    'A random table.',
  ),
);
export type Table = Static<typeof Table>;
