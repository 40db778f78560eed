// The entries that change a campaign's house rules.
import { List, Name, Out, Shape } from '../../schemas/build.js';
import { Id } from '../../schemas/campaign.js';
import type { Visibility } from '../../schemas/entry.js';
import { MAX_SPELLS_AT_ONCE, Spell } from '../../schemas/spell.js';
import { MAX_TABLES, Table } from '../../schemas/table.js';
import { parseDice } from '../rules/engine/dice.js';
import { requirePlayableTables } from '../rules/engine/ruleset.js';
import { requireWholeTable } from '../rules/engine/table-checks.js';
import { clipped, counted } from '../rules/engine/words.js';
import { refuse, tooLarge } from '../rules/problems.js';
import { validator } from '../rules/validation/validate.js';
import { breathe } from './breathe.js';
import { bytesOf } from './caster-entries.js';
import { MAX_SUMMARY, type NewEntry, plainResult } from './entry.js';
import type { Amended, HouseRules, Rule } from './house-rules.js';
import { indexKey, indexKeyOf, prepareKeys } from './index-key.js';

export const MAX_CAMPAIGN_SPELLS = 10_000;

const MIB = 1024 * 1024;
/** An entry holds a table twice when a result offers all its rows, and every entry must fit a line of an export. */
const MAX_TABLE_MIB = 4;
const MAX_SPELLS_MIB = 12;

interface Amendment {
  /** The rules that it changes. This much holds under any version of the ruleset. */
  changed: Rule[];
  summary: string;
  visibility: Visibility;
  /** Today's limits, which an earlier version's entry is not held to. */
  check?(after: HouseRules): void;
}

const readOptionPatch = validator(Out.object('Options by name; null restores a default.'));
const readTable = validator(Shape({ id: Id("The table's id."), table: Table }));
const readTableId = validator(Shape({ id: Id("The table's id.") }));
const readSpells = validator(Shape({ spells: List(Spell, MAX_SPELLS_AT_ONCE, 'The spells.') }));
const readSpellName = validator(Shape({ name: Name("The spell's name.") }));

function requireAtMost(mebibytes: number, what: string, value: unknown): void {
  if (bytesOf(value) > mebibytes * MIB) throw tooLarge(`${what} at most ${mebibytes} MiB, written as JSON.`);
}

function checkTables({ ruleset, rulebook: { tables } }: HouseRules): void {
  if (tables.size > MAX_TABLES)
    refuse('too-many-tables', `A ruleset has at most ${MAX_TABLES} tables in one campaign. Delete one first.`);
  requirePlayableTables(ruleset, tables);
}

export const amendments = {
  'set-options'(input, house, rulesVersion) {
    const patch = Object.entries(readOptionPatch(input)).sort(([a], [b]) => (a < b ? -1 : 1));
    const merged = new Map([...Object.entries(house.ownOptionsAt(rulesVersion)), ...patch]);
    const kept = [...merged].filter(([, value]) => value !== null);
    const value = kept.length ? { rulesVersion, values: Object.fromEntries(kept) } : undefined;
    const inWords = patch.map(([key, value]) => `${key} is ${value ?? 'back to its default'}`);
    return {
      changed: [{ kind: 'options', key: '', value }],
      summary: `House rules: ${inWords.join(', ') || 'no change'}.`,
      visibility: 'public',
      check: ({ ruleset }) => ruleset.readOptions(Object.fromEntries(kept)),
    };
  },

  'set-table'(input) {
    const { id, table } = readTable(input);
    requireWholeTable(table);
    return {
      changed: [{ kind: 'table', key: id, value: table }],
      summary: `The table ${id} now has ${counted(table.rows.length, 'row')}, on ${table.dice}.`,
      visibility: 'gm',
      check(after) {
        requireAtMost(MAX_TABLE_MIB, 'A table is', table);
        checkTables(after);
      },
    };
  },

  'delete-table'(input) {
    const { id } = readTableId(input);
    const summary = `The campaign's own table ${id} is removed.`;
    return { changed: [{ kind: 'table', key: id }], summary, visibility: 'gm', check: checkTables };
  },

  'set-spells'(input) {
    const { spells } = readSpells(input);
    return {
      changed: spells.map((spell) => ({ kind: 'spell', key: indexKeyOf(spell), value: spell })),
      summary: `Saved to the campaign's spell list: ${spells.length === 1 ? spells[0]?.name : counted(spells.length, 'spell')}.`,
      visibility: spells.some(({ secret }) => secret) ? 'gm' : 'public',
      check({ ownSpells: { size } }) {
        for (const { damage } of spells) if (damage) parseDice(damage.each);
        requireAtMost(MAX_SPELLS_MIB, 'The spells of one import are', spells);
        if (size <= MAX_CAMPAIGN_SPELLS) return;
        const limit = `A campaign has at most ${MAX_CAMPAIGN_SPELLS} spells for a ruleset`;
        refuse('too-many-spells', `${limit}; this would make ${size}.`);
      },
    };
  },

  'delete-spell'(input, house) {
    const { name } = readSpellName(input);
    const summary = `Removed from the campaign's spell list: ${name}.`;
    const key = indexKey(name);
    return {
      changed: [{ kind: 'spell', key }],
      summary,
      visibility: house.ownSpells.get(key)?.secret ? 'gm' : 'public',
    };
  },

  'ban-spell'(input) {
    const { name } = readSpellName(input);
    const summary = `${name} is banned.`;
    return { changed: [{ kind: 'ban', key: indexKey(name), value: name }], summary, visibility: 'public' };
  },

  'unban-spell'(input) {
    const { name } = readSpellName(input);
    return {
      changed: [{ kind: 'ban', key: indexKey(name) }],
      summary: `${name} is no longer banned.`,
      visibility: 'public',
    };
  },
} satisfies Record<string, (input: unknown, house: HouseRules, rulesVersion: number) => Amendment>;

export type AmendmentAction = keyof typeof amendments;

export const isAmendment = (action: string): action is AmendmentAction => Object.hasOwn(amendments, action);

export function amendment(before: HouseRules, action: AmendmentAction, input: object): NewEntry & { amended: Amended } {
  const { ruleset } = before;
  const { changed, summary, visibility, check }: Amendment = amendments[action](input, before, ruleset.rulesVersion);
  const house = before.with(changed);
  check?.(house);
  const result = plainResult(ruleset, action, clipped(summary, MAX_SUMMARY));
  return { rules: ruleset, visibility, input, result, amended: { house, changed } };
}

/** For an amendment that may bring thousands of spells. */
export async function longAmendment(before: HouseRules, action: AmendmentAction, input: object) {
  if (action === 'set-spells') await prepareKeys(readSpells(input).spells);
  const made = amendment(before, action, input);
  await breathe();
  return made;
}
