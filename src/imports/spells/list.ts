// Checks the rows of a spell list together: every fault at once, and one spell for each name.
import { isDeepStrictEqual } from 'node:util';
import type { FieldError } from '../../../schemas/problem.js';
import { MAX_SPELLS_AT_ONCE, Spell } from '../../../schemas/spell.js';
import { canonicalJson } from '../../rules/canonical-json.js';
import { parseDice } from '../../rules/engine/dice.js';
import { nameKey } from '../../rules/engine/names.js';
import { isRefusal } from '../../rules/problems.js';
import { isRecord } from '../../rules/validation/children.js';
import { faultFinder } from '../../rules/validation/validate.js';
import { excerpt, listed, quoted, refuseFile, refuseRows, rowFault } from '../faults.js';
import { cellOf, type SheetRow } from './columns.js';
import { knownClass, levelFields, mainLevel } from './level-cells.js';
import { type Readings, readRow } from './row.js';

/** A whole spell, and which of its fields the file spoke of. One that is given but absent has no value: "Touch". */
export interface SpellDraft {
  spell: Spell;
  given: (keyof Spell)[];
  /** It was read from cells of text, and did not come in the shape of a spell. */
  inCells: boolean;
}

export interface SpellReading {
  spells: SpellDraft[];
  /** Cells that were left out of their spell because they could not be read exactly. */
  unread: { row: number; spell: string; field: string; text: string }[];
  /** What was skipped or assumed. */
  notes: string[];
}

/** A row of cells, a value in the shape of a spell, or what is wrong with a row that is neither. */
export type Item = { row: number; pointer: string } & ({ sheet: SheetRow } | { value: unknown } | { fault: string });

interface ListedSpell extends SpellDraft {
  item: Item;
  unread: Map<string, string>;
}

const MAX_UNREAD_TEXT = 200;
const STAT_LINE = ['school', 'components', 'castingTime', 'range', 'duration', 'damage', 'save'] as const;

const faultsOfSpell = faultFinder(Spell);

function requireSpellCount(count: number): void {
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

const levelsIn = ({ spell }: SpellDraft) => Object.entries({ ...spell.classLevels, ...spell.domainLevels });

/** A cell of another row that differs from the spell as it is kept is reported as unread. */
function reportDifferences(entries: ListedSpell[], kept: Spell): void {
  for (const { item, spell, unread } of entries) {
    for (const field of STAT_LINE) {
      const cell = 'sheet' in item && cellOf(item.sheet, field);
      if (cell && !isDeepStrictEqual(spell[field], kept[field])) unread.set(field, cell);
    }
  }
}

/** Many sheets give a spell one row for each class. It keeps the stat line of the class that decides its level. */
function joinClasses(entries: ListedSpell[]): SpellDraft | undefined {
  const levels = new Map(entries.flatMap(levelsIn));
  const counts = entries.map((entry) => ('sheet' in entry.item ? levelsIn(entry).length : 0));
  if (counts.includes(0) || counts.reduce((sum, count) => sum + count) !== levels.size) return undefined;
  const level = mainLevel(levels);
  const main =
    entries.find(({ spell }) => spell.classLevels?.wizard !== undefined) ??
    entries.find(({ spell }) => spell.level === level);
  const fields = levelFields(levels);
  const spell = main && { ...main.spell, level, ...fields };
  if (!spell || faultsOfSpell(spell)) return undefined;
  return { spell, given: [...new Set([...main.given, ...fieldsOf(fields)])], inCells: true };
}

/** Rows that repeat one another, or differ only in their school, as a list sorted by school has them. */
function withoutRepeats(entries: ListedSpell[]): ListedSpell[] {
  const seen = new Set<string>();
  return entries.filter(({ spell }) => seen.size < seen.add(canonicalJson({ ...spell, name: '', school: '' })).size);
}

function oneOfEachName(entries: ListedSpell[], errors: FieldError[]): SpellDraft[] {
  const byName = new Map<string, [ListedSpell, ...ListedSpell[]]>();
  for (const entry of entries) {
    const key = nameKey(entry.spell.name);
    if (!byName.get(key)?.push(entry)) byName.set(key, [entry]);
  }
  return [...byName.values()].map((rows) => {
    const [first] = rows;
    const others = rows.length > 1 ? withoutRepeats(rows).slice(1) : [];
    const joined = others.length ? joinClasses([first, ...others]) : first;
    for (const { item, spell } of joined ? [] : others) {
      const what = `(${quoted(spell.name)}) has the same name as row ${first.item.row}, but other figures.`;
      errors.push(rowFault(`${item.pointer}/name`, item.row, what));
    }
    const { spell, given, inCells } = joined ?? first;
    if (rows.length > 1) reportDifferences(rows, spell);
    return { spell, given, inCells };
  });
}

const fieldsOf = (value: unknown) => (isRecord(value) ? (Object.keys(value) as (keyof Spell)[]) : []);

const withValues = (fields: object) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** "Evocation 3" and "Wizzard 3" are read as classes too, and then no caster has the spell. */
function otherClassesNote(drafts: SpellDraft[]): string[] {
  const classesOf = ({ spell }: SpellDraft) => Object.keys(spell.classLevels ?? {});
  const apart = drafts.filter((draft) => draft.inCells && !classesOf(draft).some(knownClass));
  const names = [...new Set(apart.flatMap(classesOf))];
  return names.length
    ? [`Some spells are only for these classes, as they were read: ${listed(names.map(quoted))}.`]
    : [];
}

export function spellList(items: Item[], notes: string[] = []): SpellReading {
  // Where a list counts actions, it is not AD&D's, and a bare "1" could be anything.
  const inSegments = !items.some((item) => 'sheet' in item && /action/i.test(cellOf(item.sheet, 'castingTime')));
  const readings: Readings = new Map();
  const errors: FieldError[] = [];
  const entries = items.flatMap((item): ListedSpell | [] => {
    if ('fault' in item) {
      errors.push(rowFault(item.pointer, item.row, item.fault));
      return [];
    }
    const reading = 'sheet' in item ? readRow(item.sheet, inSegments, readings) : undefined;
    const written = 'value' in item ? item.value : reading?.spell;
    // Before the check fills in the defaults.
    const given = fieldsOf(written);
    const value = isRecord(written) ? withValues(written) : written;
    const faults = faultsOf(item, value, reading?.levelFault);
    errors.push(...faults);
    return faults.length
      ? []
      : { item, spell: value as Spell, given, inCells: 'sheet' in item, unread: reading?.unread ?? new Map() };
  });
  const spells = oneOfEachName(entries, errors);
  if (errors.length) refuseRows('invalid-spells', errors);
  requireSpellCount(spells.length);
  const unread = entries.flatMap(({ item: { row }, spell, unread }) =>
    [...unread].map(([field, text]) => ({ row, spell: spell.name, field, text: excerpt(text, MAX_UNREAD_TEXT) })),
  );
  return { spells, unread, notes: [...notes, ...otherClassesNote(spells)] };
}
