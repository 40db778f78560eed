// A row's level and classes, from whichever columns give them.
import type { Spell } from '../../../schemas/spell.js';
import { isBlank, listText, UNREAD } from './cell-text.js';
import { cellOf, type SheetRow } from './columns.js';
import { type ClassLevels, levelFields, mainLevel, readClasses, readClassLevels, readLevel } from './level-cells.js';
import { readFlag } from './word-cells.js';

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

/** The same columns beside a plain level hold a mark or a level. Ones and zeros that could be either are not read. */
function classesByColumn(row: SheetRow, level: number): ClassLevels | undefined {
  const levels = levelsByColumn(row);
  const numbers = [...(levels?.values() ?? [])];
  if (levels) return numbers.includes(level) && !(numbers.includes(0) && numbers.includes(1)) ? levels : undefined;
  const marked: ClassLevels = new Map();
  for (const [name, index] of row.columns.classes) {
    const text = listText(row.cells[index] ?? '');
    const flag = !isBlank(text) && readFlag(text);
    if (flag === UNREAD) return undefined;
    if (flag) marked.set(name, level);
  }
  return marked.size ? marked : undefined;
}

/** What the row says of its classes, beside its level. */
export const classCells = (row: SheetRow): string =>
  cellOf(row, 'classes') ||
  Array.from(row.columns.classes, ([name, index]) => [name, row.cells[index] ?? ''] as const)
    .flatMap(([name, cell]) => (isBlank(listText(cell)) ? [] : `${name} ${cell}`))
    .join(', ');

export function levelsOf(row: SheetRow): Pick<Spell, 'level' | 'classLevels' | 'domainLevels'> | undefined {
  const [text, classes] = [listText(cellOf(row, 'level')), listText(cellOf(row, 'classes'))];
  const level = readLevel(text);
  if (level !== undefined) {
    const levels = readClassLevels(classes) ?? readClasses(classes, level) ?? classesByColumn(row, level);
    return { level, ...(levels && levelFields(levels)) };
  }
  const levels = isBlank(text) ? (readClassLevels(classes) ?? levelsByColumn(row)) : readClassLevels(text);
  return levels && { level: mainLevel(levels), ...levelFields(levels) };
}
