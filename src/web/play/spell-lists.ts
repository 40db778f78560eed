// The lists of a sheet that name spells and that play changes, found by the ruleset's schema.
import { isValues, type Schema, type Values } from '../forms/schema.js';
import { inWords } from '../words.js';

export interface SpellList {
  /** A JSON Pointer into the sheet. */
  path: string;
  title: string;
  /** Its items have a length of time, so it holds what is under way, and not what the caster knows. */
  isPassing: boolean;
  items: unknown[];
  nameOf: (item: unknown) => string;
}

export const RUNNING = '/active';

const TIME = /Left$|^(seconds|rounds|turns|minutes|hours|days)$/;

function listsAt(path: string, title: string, field: Schema, value: unknown): SpellList[] {
  const { items, additionalProperties: each } = field;
  if (isValues(value) && typeof each === 'object')
    return Object.entries(value).flatMap(([key, list]) => listsAt(`${path}/${key}`, `${title}: ${key}`, each, list));
  if (!items || !Array.isArray(value) || value.length === 0) return [];
  const { properties = {}, required = [] } = items;
  const key = required.find((name) => properties[name]?.['x-spell-name']);
  if (!key && !items['x-spell-name']) return [];
  const isPassing = Object.keys(properties).some((name) => TIME.test(name));
  return [{ path, title, isPassing, items: value, nameOf: (item) => spellNameOf(key ? (item as Values)[key] : item) }];
}

/** A spell is given by its name, or written out in full. */
export const spellNameOf = (spell: unknown) => `${isValues(spell) ? spell.name : spell}`;

/** What is under way comes first. A counter that waits is left out, since it names someone else's spell. */
export const spellListsOf = ({ properties = {} }: Schema, sheet: Values): SpellList[] =>
  Object.entries(properties)
    .flatMap(([name, field]) =>
      field['x-state'] && name !== 'counters'
        ? listsAt(`/${name}`, field.title ?? inWords(name), field, sheet[name])
        : [],
    )
    .sort((a, b) => Number(b.isPassing) - Number(a.isPassing));

export const namesOn = (lists: SpellList[]): string[] => [
  ...new Set(lists.flatMap(({ items, nameOf }) => items.map(nameOf))),
];
