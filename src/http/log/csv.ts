import { type Options, stringify } from 'csv-stringify/sync';
import type { Entry } from '../../../schemas/entry.js';
import { suppliedRolls } from '../../campaign/action-entry.js';

const COLUMNS: Record<string, (entry: Entry) => string | number | undefined> = {
  seq: ({ seq }) => seq,
  at: ({ at }) => at,
  ruleset: ({ ruleset }) => ruleset,
  casterId: ({ casterId }) => casterId,
  caster: ({ casterName }) => casterName,
  action: ({ action }) => action,
  spell: ({ result }) => result.spell?.name,
  outcome: ({ result }) => result.outcome,
  natural: ({ result }) => result.check?.natural,
  total: ({ result }) => result.check?.total,
  target: ({ result }) => result.check?.target?.total,
  damage: ({ result }) => result.spell?.damage?.total,
  costs: ({ result }) =>
    Object.entries(result.costs)
      .map(([id, { total }]) => `${total} ${id}`)
      .join(', '),
  summary: ({ result }) => result.summary,
  note: ({ note }) => note,
  actor: ({ actor }) => (actor.userId ? `${actor.role} ${actor.userId}` : actor.role),
  visibility: ({ visibility }) => visibility,
  undoneBy: ({ undoneBy }) => undoneBy,
  hash: ({ hash }) => hash,
  supplied: ({ result }) => suppliedRolls(result.rolls).join(', '),
  // Only the admin key has no id, so an entry from before `via` shows that much.
  via: ({ actor }) => actor.via ?? (actor.userId && !actor.keyId ? 'admin' : undefined),
  keyId: ({ actor }) => actor.keyId,
};

const FOR_SPREADSHEETS: Options = {
  record_delimiter: 'windows',
  escape_formulas: true,
  quoted_match: /[;\t\r\n]/,
  cast: {
    number: (value) => ({ value: String(value), escape_formulas: false }),
    // Where Excel splits on semicolons it ignores our quotes, and starts a new cell in the middle of a user's text.
    string: (text) => text.replace(/([;\t\r\n][ "]*)(?=[-=+@])/g, "$1'"),
  },
};

/** Excel reads a file as UTF-8 only if it starts with a byte order mark. */
export const CSV_HEADER = stringify([Object.keys(COLUMNS)], { ...FOR_SPREADSHEETS, bom: true });

export const csvLines = (entries: Entry[]): string =>
  stringify(
    entries.map((entry) => Object.values(COLUMNS).map((cell) => cell(entry))),
    FOR_SPREADSHEETS,
  );
