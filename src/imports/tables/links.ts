// Rows that roll on another table, or on their own again.
import { MAX_ROLL_TIMES, type TableRow } from '../../../schemas/table.js';
import { listed, quoted } from '../faults.js';
import type { TableOptions } from './rows.js';

export type Link = Pick<TableRow, 'roll' | 'times'>;

/** "Wild Magic (Minor)" is `wild-magic-minor`. */
const idOf = (name: string) =>
  (
    name
      .slice(0, 100)
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}|['’]/gu, '')
      .match(/[a-z\d]+/g) ?? []
  ).join('-');

/** Each id under itself, and under the id that its own words would make. */
const knownIds = new WeakMap<TableOptions, Map<string, string>>();

/** The campaign's table that has this id, or an id made from this name. */
export function findTable(name: string, options: TableOptions): string | undefined {
  let known = knownIds.get(options);
  if (!known) {
    const ids = [options.tableId, ...options.tableIds];
    known = new Map([...ids.map((id) => [idOf(id) || id, id] as const), ...ids.map((id) => [id, id] as const)]);
    knownIds.set(options, known);
  }
  return known.get(name) ?? known.get(idOf(name));
}

export function missingTablesNote(names: Iterable<string>): string[] {
  const missing = Array.from(new Set(names), (name) => `${quoted(name)} (${idOf(name) || 'any id'})`);
  const fix = 'Import each under the id in brackets, with ?create=true, and then import this file again.';
  return missing.length
    ? [`The campaign lacks these linked tables, so they are named but not rolled: ${listed(missing)}. ${fix}`]
    : [];
}

const TIMES =
  /(?:^| )(?:[x×] ?(\d+)|(\d+) (?:more )?times|(twice|two (?:more )?times)|(thrice|three (?:more )?times))(?: more)?$/i;
const ITSELF = /^(?:(?:re-?)?roll ?)?(?:again|once more|this table)?$/i;

/** A cell such as "mishap", "mishap x2", "again" or "twice". The row's own "roll twice" counts too. */
export function readLink(cell: string, text: string, options: TableOptions): Link {
  const [suffix = '', signed, counted, two, three] = (!findTable(cell, options) && TIMES.exec(cell.slice(-40))) || [];
  const name = cell.slice(0, cell.length - suffix.length).trim();
  const twice = two || /\broll (?:again )?twice\b/i.test(text);
  const times = Number(signed ?? counted ?? (three ? 3 : twice ? 2 : 1));
  if (times < 1 || times > MAX_ROLL_TIMES) return { roll: cell };
  return {
    roll: findTable(name, options) ?? (ITSELF.test(name) ? options.tableId : name),
    ...(times > 1 && { times }),
  };
}

const ROLL20_LINK = /\[\[ ?([1-9]?)t\[([^[\]]{1,100})\] ?\]\]/g;

/** Roll20 writes a roll on a table as `[[2t[Name]]]`. A row can roll on one table; `missing` gets those that are not there. */
export function withRoll20Link(written: string, options: TableOptions, missing: string[]): Link & { text: string } {
  let link: Link = {};
  const text = written.replace(ROLL20_LINK, (_, times: string, name: string) => {
    const roll = findTable(name, options);
    if (!roll) missing.push(name);
    else if (!link.roll) link = { roll, ...(Number(times) > 1 && { times: Number(times) }) };
    return name;
  });
  return { text, ...link };
}
