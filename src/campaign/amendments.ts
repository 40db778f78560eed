// What each kind of entry does to a campaign's house rules. Live requests and the audit's replay both come here.
import { List, Name, Out, Shape } from '../../schemas/build.js';
import { Id } from '../../schemas/campaign.js';
import type { Visibility } from '../../schemas/entry.js';
import { MAX_SPELLS_AT_ONCE, Spell } from '../../schemas/spell.js';
import { MAX_TABLES, Table } from '../../schemas/table.js';
import { parseDice } from '../rules/engine/dice.js';
import { requirePlayableTables } from '../rules/engine/ruleset.js';
import { requireWholeTable } from '../rules/engine/table-checks.js';
import { clipped, counted } from '../rules/engine/words.js';
import { refuse } from '../rules/problems.js';
import { validator } from '../rules/validation/validate.js';
import type { HouseRules, Rule } from './house-rules.js';
import { indexKey } from './index-key.js';

export const MAX_CAMPAIGN_SPELLS = 10_000;

interface Amendment {
  rules: Rule[];
  summary: string;
  visibility: Visibility;
}

const readOptionPatch = validator(Out.object('Options by name; null restores a default.'));
const readTable = validator(Shape({ id: Id("The table's id."), table: Table }));
const readTableId = validator(Shape({ id: Id("The table's id.") }));
const readSpells = validator(Shape({ spells: List(Spell, MAX_SPELLS_AT_ONCE, 'The spells.') }));
const readSpellName = validator(Shape({ name: Name("The spell's name.") }));

function tableAmendment(house: HouseRules, rule: Rule, summary: string): Amendment {
  const { tables } = house.with([rule]).rulebook;
  if (tables.size > MAX_TABLES)
    refuse('too-many-tables', `A ruleset has at most ${MAX_TABLES} tables in one campaign.`);
  requirePlayableTables(house.ruleset, tables);
  return { rules: [rule], summary, visibility: 'gm' };
}

export const amendments = {
  'set-options'(house, input) {
    const patch = Object.entries(readOptionPatch(input));
    const rules = patch.map(([key, value]): Rule => ({ kind: 'option', key, value: value ?? undefined }));
    house.ruleset.readOptions(Object.fromEntries(house.with(rules).own.option));
    const settings = patch.map(([key, value]) => `${key} is ${value ?? 'back to its default'}`);
    return {
      rules,
      summary: clipped(`House rules: ${settings.join(', ') || 'no change'}.`, 500),
      visibility: 'public',
    };
  },

  'set-table'(house, input) {
    const { id, table } = readTable(input);
    requireWholeTable(table);
    const summary = `The table ${id} now has ${counted(table.rows.length, 'row')}, on ${table.dice}.`;
    return tableAmendment(house, { kind: 'table', key: id, value: table }, summary);
  },

  'delete-table'(house, input) {
    const { id } = readTableId(input);
    return tableAmendment(house, { kind: 'table', key: id }, `The campaign's own table ${id} is removed.`);
  },

  'set-spells'(house, input) {
    const { spells } = readSpells(input);
    for (const { damage } of spells) if (damage) parseDice(damage.each);
    const rules = spells.map((spell): Rule => ({ kind: 'spell', key: indexKey(spell.name), value: spell }));
    const total = new Set([...house.own.spell.keys(), ...rules.map(({ key }) => key)]).size;
    if (total > MAX_CAMPAIGN_SPELLS) {
      refuse(
        'too-many-spells',
        `A campaign has at most ${MAX_CAMPAIGN_SPELLS} spells for a ruleset; this would make ${total}.`,
      );
    }
    const what = spells.length === 1 ? spells[0]?.name : counted(spells.length, 'spell');
    return { rules, summary: `Saved to the campaign's spell list: ${what}.`, visibility: 'public' };
  },

  'delete-spell'(_house, input) {
    const { name } = readSpellName(input);
    const summary = `Removed from the campaign's spell list: ${name}.`;
    return { rules: [{ kind: 'spell', key: indexKey(name) }], summary, visibility: 'public' };
  },
} satisfies Record<string, (house: HouseRules, input: unknown) => Amendment>;

export type AmendmentAction = keyof typeof amendments;

export const isAmendment = (action: string): action is AmendmentAction => Object.hasOwn(amendments, action);
