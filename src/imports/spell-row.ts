// One row of a spell sheet as a spell, with the cells that could not be read.
import { Shape } from '../../schemas/build.js';
import { Spell } from '../../schemas/spell.js';
import { faultFinder } from '../rules/validation/validate.js';
import { isBlank, plain, type Reading, UNREAD } from './cell-text.js';
import { readDamage, readHealing } from './damage-cells.js';
import { quoted } from './faults.js';
import { type ClassLevels, mainLevel, readClasses, readClassLevels, readLevel } from './level-cells.js';
import { readCastingTime, readDuration, readRange } from './measure-cells.js';
import type { Columns, Field } from './spell-columns.js';
import { readComponents, readFlag, readSave, readSchool } from './word-cells.js';

export interface SheetRow {
  columns: Columns;
  cells: readonly string[];
}

export interface RowReading {
  /** Not yet validated. */
  spell: Record<string, unknown>;
  /** The text of each field that was left out. */
  unread: Map<string, string>;
  /** Why the row has no level. */
  levelFault?: string;
}

/** Longer cells are prose. Components and levels may run long with materials and classes. */
const MAX_FIGURE = 200;
const MAX_LIST = 1000;

type Stat = Exclude<keyof Spell, 'name' | 'level' | 'classLevels'>;

/** A figure beyond the bounds of its field is unread too. */
function stat(column: Field, field: Stat, read: (text: string) => Reading<unknown>, maxLength = MAX_FIGURE) {
  const faultsOf = faultFinder(Shape({ value: Spell.properties[field] }));
  const readCell = (cell: string) => {
    if (cell.length > maxLength) return UNREAD;
    const text = plain(cell);
    const value = isBlank(text) ? undefined : read(text);
    return value !== undefined && value !== UNREAD && faultsOf({ value }) ? UNREAD : value;
  };
  return { column, field, readCell };
}

const STATS = [
  stat('school', 'school', readSchool),
  stat('components', 'components', readComponents, MAX_LIST),
  stat('castingTime', 'castingTime', readCastingTime),
  stat('range', 'range', readRange),
  stat('duration', 'duration', readDuration),
  stat('damage', 'damage', readDamage),
  stat('healing', 'damage', readHealing),
  stat('save', 'save', readSave),
  stat('affectsCreatures', 'affectsCreatures', readFlag),
  stat('needsObject', 'needsObject', readFlag),
];

export const cellOf = ({ columns, cells }: SheetRow, field: Field): string =>
  cells[columns.fields.get(field)?.index ?? -1] ?? '';

const listText = (cell: string) => (cell.length > MAX_LIST ? '?' : plain(cell));

/** A column for each class, as in the Pathfinder spell database. */
function levelsByColumn({ columns, cells }: SheetRow): ClassLevels | undefined {
  const levels: ClassLevels = new Map();
  for (const [name, index] of columns.classes) {
    const text = listText(cells[index] ?? '');
    const level = readLevel(text);
    if (level !== undefined) levels.set(name, level);
    else if (!isBlank(text)) return undefined;
  }
  return levels.size ? levels : undefined;
}

function levelsOf(row: SheetRow): { level: number; classLevels?: Record<string, number> } | undefined {
  const [text, classes] = [listText(cellOf(row, 'level')), listText(cellOf(row, 'classes'))];
  const level = readLevel(text);
  if (level !== undefined) {
    const levels = readClassLevels(classes) ?? readClasses(classes, level);
    return { level, ...(levels && { classLevels: Object.fromEntries(levels) }) };
  }
  const levels = isBlank(text) ? (readClassLevels(classes) ?? levelsByColumn(row)) : readClassLevels(text);
  return levels && { level: mainLevel(levels), classLevels: Object.fromEntries(levels) };
}

function withUnit(cell: string, unit: string | undefined): string {
  return unit && /^\d+$/.test(cell) ? `${cell} ${unit}` : cell;
}

/** `inSegments`: a casting time of one digit counts segments, as AD&D prints it. */
export function readRow(row: SheetRow, inSegments: boolean): RowReading {
  const levels = levelsOf(row);
  const spell: RowReading['spell'] = { name: cellOf(row, 'name').replace(/\s+/g, ' '), level: 0, ...levels };
  const unread = new Map<string, string>();
  for (const { column, field, readCell } of STATS) {
    const cell = cellOf(row, column);
    if (!cell) continue;
    const segments = inSegments && column === 'castingTime' && cell.length === 1 ? 'segments' : undefined;
    const value = readCell(withUnit(cell, row.columns.fields.get(column)?.unit ?? segments));
    if (value === undefined) continue;
    if (value === UNREAD || field in spell) unread.set(column, cell);
    else spell[field] = value;
  }
  for (const [field, index] of row.columns.misspelt) {
    const cell = row.cells[index];
    if (cell) unread.set(field, cell);
  }
  if (levels) return { spell, unread };
  const cell = cellOf(row, 'level');
  const found = cell ? `has ${quoted(cell)} as its level` : 'has no level';
  return { spell, unread, levelFault: `${found}: write it like 3, or Sor/Wiz 3, Brd 2.` };
}
