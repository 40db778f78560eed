// One row of a spell sheet as a spell, with the cells that could not be read.
import { Shape } from '../../../schemas/build.js';
import { COMPONENTS, type Component, MAX_DESCRIPTION_LENGTH, Spell } from '../../../schemas/spell.js';
import { formats } from '../../rules/validation/formats.js';
import { faultFinder } from '../../rules/validation/validate.js';
import { quoted } from '../faults.js';
import { isBlank, plain, type Reading, UNREAD } from './cell-text.js';
import type { Columns, Field } from './columns.js';
import { readDamage, readHealing } from './damage-cells.js';
import { type ClassLevels, levelFields, mainLevel, readClasses, readClassLevels, readLevel } from './level-cells.js';
import { readCastingTime, readDuration, readRange } from './measure-cells.js';
import { readComponents, readFlag, readSave, readSavingThrow, readSchool } from './word-cells.js';

export interface SheetRow {
  columns: Columns;
  cells: readonly string[];
}

export interface RowReading {
  /** Not yet validated. A field is there, but `undefined`, when its cell says that it has no value: "Touch". */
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

/** The cell says nothing either way. */
const BLANK = Symbol('blank');

/** What each cell has been read as, by field. A list says "Touch" and "V, S" thousands of times. */
export type Readings = Map<string, unknown>;

/** A figure beyond the bounds of its field is unread too. */
function stat(
  column: Field,
  field: Stat,
  read: (text: string, cell: string) => Reading<unknown>,
  maxLength = MAX_FIGURE,
) {
  const faultsOf = faultFinder(Shape({ value: Spell.properties[field] }));
  const readNew = (cell: string) => {
    const text = plain(cell);
    const value = isBlank(text) ? BLANK : read(text, cell);
    return value !== undefined && typeof value !== 'symbol' && faultsOf({ value }) ? UNREAD : value;
  };
  const readCell = (cell: string, readings: Readings) => {
    if (cell.length > maxLength) return UNREAD;
    const key = `${column} ${field} ${cell}`;
    if (!readings.has(key)) readings.set(key, readNew(cell));
    return readings.get(key);
  };
  return { column, field, readCell };
}

const STATS = [
  stat('school', 'school', readSchool),
  stat('components', 'components', readComponents, MAX_LIST),
  stat('castingTime', 'castingTime', readCastingTime),
  stat('range', 'range', readRange),
  stat('area', 'area', (text, cell) => (text === 'none' ? undefined : cell.replace(/\s+/g, ' '))),
  stat('duration', 'duration', readDuration),
  stat('damage', 'damage', readDamage),
  stat('healing', 'damage', readHealing),
  stat('save', 'save', readSave),
  stat('save', 'savingThrow', (text) => readSavingThrow(text) ?? (readSave(text) === false ? undefined : BLANK)),
  stat('affectsCreatures', 'affectsCreatures', readFlag),
  stat('needsObject', 'needsObject', readFlag),
  stat('secret', 'secret', (text) => readFlag(text) !== false),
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

function levelsOf(row: SheetRow): Pick<Spell, 'level' | 'classLevels' | 'domainLevels'> | undefined {
  const [text, classes] = [listText(cellOf(row, 'level')), listText(cellOf(row, 'classes'))];
  const level = readLevel(text);
  if (level !== undefined) {
    const levels = readClassLevels(classes) ?? readClasses(classes, level);
    return { level, ...(levels && levelFields(levels)) };
  }
  const levels = isBlank(text) ? (readClassLevels(classes) ?? levelsByColumn(row)) : readClassLevels(text);
  return levels && { level: mainLevel(levels), ...levelFields(levels) };
}

function withUnit(cell: string, unit: string | undefined): string {
  return unit && /^\d[\d,.]*$/.test(cell) ? `${cell} ${unit}` : cell;
}

const COMPONENT_COLUMNS: [Field, Component][] = [
  ['verbal', 'V'],
  ['somatic', 'S'],
  ['material', 'M'],
  ['focus', 'F'],
  ['divineFocus', 'F'],
];

/** A column for each component, which holds a yes or a no, its letter, or the material itself. */
function componentsByColumn(row: SheetRow): Component[] | undefined {
  const cells = COMPONENT_COLUMNS.map(([field]) => listText(cellOf(row, field)));
  const { fields } = row.columns;
  if (!(fields.has('verbal') || fields.has('somatic')) || cells.every(isBlank)) return undefined;
  const needed = COMPONENT_COLUMNS.filter(
    (_, index) => !isBlank(cells[index] ?? '') && readFlag(cells[index] ?? '') !== false,
  );
  return COMPONENTS.filter((component) => needed.some(([, letter]) => letter === component));
}

/** `inSegments`: a casting time of one digit counts segments, as AD&D prints it. */
export function readRow(row: SheetRow, inSegments: boolean, readings: Readings): RowReading {
  const levels = levelsOf(row);
  const spell: RowReading['spell'] = { name: cellOf(row, 'name').replace(/\s+/g, ' '), level: 0, ...levels };
  const unread = new Map<string, string>();
  for (const { column, field, readCell } of STATS) {
    const cell = cellOf(row, column);
    if (!cell) continue;
    const segments = inSegments && column === 'castingTime' && cell.length === 1 ? 'segments' : undefined;
    const value = readCell(withUnit(cell, row.columns.fields.get(column)?.unit ?? segments), readings);
    if (value === BLANK) continue;
    if (value === UNREAD || (value !== undefined && spell[field] !== undefined)) unread.set(column, cell);
    else spell[field] ??= value;
  }
  const components = spell.components ?? componentsByColumn(row);
  if (components) {
    spell.components = components;
    unread.delete('components');
  }
  const description = cellOf(row, 'description');
  if (description.length > MAX_DESCRIPTION_LENGTH || !formats.text.test(description))
    unread.set('description', description);
  else if (description) spell.description = description;
  const classes = cellOf(row, 'classes');
  if (levels && !levels.classLevels && !/^(?:any|all|-*)$/i.test(classes)) unread.set('classLevels', classes);
  for (const [field, index] of row.columns.misspelt) {
    const cell = row.cells[index];
    if (cell) unread.set(field, cell);
  }
  if (levels) return { spell, unread };
  const cell = cellOf(row, 'level');
  const found = cell ? `has ${quoted(cell)} as its level` : 'has no level';
  return { spell, unread, levelFault: `${found}: write it like 3, or Sor/Wiz 3, Brd 2.` };
}
