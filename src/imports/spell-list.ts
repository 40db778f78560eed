// Checks the rows of a spell list together: every fault at once, and one spell for each name.
import { isDeepStrictEqual } from 'node:util';
import type { FieldError } from '../../schemas/problem.js';
import { MAX_SPELLS_AT_ONCE, Spell } from '../../schemas/spell.js';
import { parseDice } from '../rules/engine/dice.js';
import { nameKey } from '../rules/engine/names.js';
import { isRefusal } from '../rules/problems.js';
import { faultFinder } from '../rules/validation/validate.js';
import { excerpt, isRecord, quoted, refuseFile, refuseRows, rowFault } from './faults.js';
import { mainLevel } from './level-cells.js';
import { cellOf, readRow, type SheetRow } from './spell-row.js';

export interface SpellImport {
  spells: Spell[];
  /** Cells that were left out of their spell because they could not be read exactly. */
  unread: { row: number; spell: string; field: string; text: string }[];
}

/** A row of cells, a value in the shape of a spell, or what is wrong with a row that is neither. */
export type Item = { row: number; pointer: string } & ({ sheet: SheetRow } | { value: unknown } | { fault: string });

interface ListedSpell {
  item: Item;
  spell: Spell;
  unread: Map<string, string>;
}

const MAX_UNREAD_TEXT = 200;
const STAT_LINE = ['school', 'components', 'castingTime', 'range', 'duration', 'damage', 'save'] as const;

const faultsOfSpell = faultFinder(Spell);

export function requireSpellCount(count: number): void {
  if (count < 1 || count > MAX_SPELLS_AT_ONCE) {
    refuseFile('invalid-spells', `One import takes 1 to ${MAX_SPELLS_AT_ONCE} spells, not ${count}.`);
  }
}

function diceFaults({ damage }: Spell): FieldError[] {
  try {
    if (damage) parseDice(damage.each);
    return [];
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [{ pointer: '/damage/each', detail: error.message }];
  }
}

function faultsOf({ row, pointer }: Item, value: unknown, levelFault?: string): FieldError[] {
  const name = isRecord(value) && typeof value.name === 'string' ? value.name : undefined;
  const which = name ? `(${quoted(name)}) ` : '';
  const faults = (faultsOfSpell(value) ?? diceFaults(value as Spell)).map((fault) => {
    const where = fault.pointer ? `has a bad "${fault.pointer.slice(1)}"` : 'is not a spell';
    const what = fault.pointer === '/name' && !name ? 'has no name.' : `${which}${where}. ${fault.detail}`;
    return rowFault(pointer + fault.pointer, row, what);
  });
  return levelFault ? [...faults, rowFault(`${pointer}/level`, row, which + levelFault)] : faults;
}

/**
 * Many sheets give a spell one row for each class. It keeps the stat line of the class that decides its level, and
 * another row's cell that differs is reported as unread.
 */
function joinClasses(entries: ListedSpell[]): Spell | undefined {
  const levels = new Map(entries.flatMap(({ spell }) => Object.entries(spell.classLevels ?? {})));
  const counts = entries.map(({ item, spell }) => ('sheet' in item ? Object.keys(spell.classLevels ?? {}).length : 0));
  if (counts.includes(0) || counts.reduce((sum, count) => sum + count) !== levels.size) return undefined;
  const level = mainLevel(levels);
  const main =
    entries.find(({ spell }) => spell.classLevels?.wizard !== undefined) ??
    entries.find(({ spell }) => spell.level === level);
  const joined = main && { ...main.spell, level, classLevels: Object.fromEntries(levels) };
  if (!joined || faultsOfSpell(joined)) return undefined;
  for (const { item, spell, unread } of entries) {
    for (const field of STAT_LINE) {
      const cell = 'sheet' in item && cellOf(item.sheet, field);
      if (cell && !isDeepStrictEqual(spell[field], joined[field])) unread.set(field, cell);
    }
  }
  return joined;
}

function oneOfEachName(entries: ListedSpell[], errors: FieldError[]): Spell[] {
  const byName = new Map<string, [ListedSpell, ...ListedSpell[]]>();
  for (const entry of entries) {
    const key = nameKey(entry.spell.name);
    if (!byName.get(key)?.push(entry)) byName.set(key, [entry]);
  }
  return [...byName.values()].map(([first, ...others]) => {
    const joined = others.length ? joinClasses([first, ...others]) : first.spell;
    for (const { item, spell } of joined ? [] : others) {
      const what = `(${quoted(spell.name)}) has the same name as row ${first.item.row}.`;
      errors.push(rowFault(`${item.pointer}/name`, item.row, what));
    }
    return joined ?? first.spell;
  });
}

export function spellList(items: Item[]): SpellImport {
  // Where a list counts actions, it is not AD&D's, and a bare "1" could be anything.
  const inSegments = !items.some((item) => 'sheet' in item && /action/i.test(cellOf(item.sheet, 'castingTime')));
  const errors: FieldError[] = [];
  const entries = items.flatMap((item): ListedSpell | [] => {
    if ('fault' in item) {
      errors.push(rowFault(item.pointer, item.row, item.fault));
      return [];
    }
    const reading = 'sheet' in item ? readRow(item.sheet, inSegments) : undefined;
    const value = 'value' in item ? item.value : reading?.spell;
    const faults = faultsOf(item, value, reading?.levelFault);
    errors.push(...faults);
    return faults.length ? [] : { item, spell: value as Spell, unread: reading?.unread ?? new Map() };
  });
  const spells = oneOfEachName(entries, errors);
  if (errors.length) refuseRows('invalid-spells', errors);
  const unread = entries.flatMap(({ item: { row }, spell, unread }) =>
    [...unread].map(([field, text]) => ({ row, spell: spell.name, field, text: excerpt(text, MAX_UNREAD_TEXT) })),
  );
  return { spells, unread };
}
