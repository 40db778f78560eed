// One row of a spell sheet as a spell, with the cells that could not be read.
import { Shape } from '../../../schemas/build.js';
import { COMPONENTS, type Component, MAX_DESCRIPTION_LENGTH, Spell } from '../../../schemas/spell.js';
import { formats } from '../../rules/validation/formats.js';
import { faultFinder } from '../../rules/validation/validate.js';
import { quoted } from '../faults.js';
import { isBlank, listText, MAX_LIST, plain, type Reading, UNREAD } from './cell-text.js';
import { cellOf, type Field, type SheetRow } from './columns.js';
import { readDamage, readHealing } from './damage-cells.js';
import { readCastingTime, readDuration, readRange } from './measure-cells.js';
import { classCells, levelsOf } from './row-levels.js';
import { readComponents, readFlag, readSave, readSavingThrow, readSchool } from './word-cells.js';

export interface RowReading {
  /** Not yet validated. A field is there, but `undefined`, when its cell says that it has no value: "Touch". */
  spell: Record<string, unknown>;
  /** The text of each field that was left out. */
  unread: Map<string, string>;
  /** Why the row has no level. */
  levelFault?: string;
}

/** Longer cells are prose. */
const MAX_FIGURE = 200;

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

/** A yes or a no, or the component's letter. Only a material or a focus can be described instead. */
function isNeeded(text: string, letter: Component): Reading<boolean> {
  if (isBlank(text)) return false;
  const flag = readFlag(text);
  if (flag !== UNREAD) return flag;
  const named = readComponents(text);
  if (Array.isArray(named) && named.includes(letter)) return true;
  return ((letter === 'M' || letter === 'F') && /\p{L}{2}/u.test(text)) || UNREAD;
}

/** A column for each component. One for the material alone does not say whether there are words and gestures. */
function componentsByColumn(row: SheetRow): Reading<Component[]> {
  const cells = COMPONENT_COLUMNS.map(([field, letter]) => ({ letter, text: listText(cellOf(row, field)) }));
  if (cells.every(({ text }) => isBlank(text))) return undefined;
  const needed = cells.map(({ letter, text }) => isNeeded(text, letter));
  const { fields } = row.columns;
  if (needed.includes(UNREAD) || !(fields.has('verbal') || fields.has('somatic'))) return UNREAD;
  return COMPONENTS.filter((component) => cells.some(({ letter }, at) => letter === component && needed[at]));
}

/** Books mark a spell that has a footnote or a reversed form, which is no part of its name. */
const nameIn = (cell: string) =>
  cell.replace(/\s+/g, ' ').replace(/^[*†‡]{1,3} ?(?=[^*])|(?<=[^*\s]) ?(?:[*†‡]{1,3}|\(reversible\))$/gi, '');

/** `inSegments`: a casting time of one digit counts segments, as AD&D prints it. */
export function readRow(row: SheetRow, inSegments: boolean, readings: Readings): RowReading {
  const levels = levelsOf(row);
  const spell: RowReading['spell'] = { name: nameIn(cellOf(row, 'name')), level: 0, ...levels };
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
  if (components === UNREAD) {
    const cells = COMPONENT_COLUMNS.flatMap(([field]) => cellOf(row, field) || []);
    unread.set('components', unread.get('components') ?? cells.join(', '));
  } else if (components) {
    spell.components = components;
    unread.delete('components');
  }
  const description = cellOf(row, 'description');
  if (description.length > MAX_DESCRIPTION_LENGTH || !formats.text.test(description))
    unread.set('description', description);
  else if (description) spell.description = description;
  const classes = levels && !levels.classLevels ? classCells(row) : '';
  if (!/^(?:any|all|-*)$/i.test(classes)) unread.set('classLevels', classes);
  for (const [field, index] of row.columns.misspelt) {
    const cell = row.cells[index];
    if (cell) unread.set(field, cell);
  }
  if (levels) return { spell, unread };
  const cell = cellOf(row, 'level');
  const found = cell ? `has ${quoted(cell)} as its level` : 'has no level';
  return { spell, unread, levelFault: `${found}: write it like 3, or Sor/Wiz 3, Brd 2.` };
}
