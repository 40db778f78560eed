// What a caster can cast now: each spell goes through the code of a cast's preview.
import type { Costs, Menu, MenuItem } from '../../../schemas/result.js';
import type { Spell } from '../../../schemas/spell.js';
import { copyOf } from '../layouts.js';
import { isRefusal } from '../problems.js';
import type { Spellbook } from '../spells/spellbook.js';
import type { Work } from '../work.js';
import type { Input } from './operation.js';
import { type Attempt, checkedPlanOf, type Planned, successOf } from './play.js';

/** Plans the cast of a spell, by its name. */
type Planner = (spell: string) => Planned;

/** A cast's input, from all of it but the spell. */
export function inputFor(spell: string, others: Input): Input {
  const input = copyOf(others);
  input.spell = spell;
  return input;
}

/** `cast` has every input but the spell. */
export const plannerOf =
  ({ ruleset, operation, sheet, input, rulebook }: Attempt): Planner =>
  (spell) =>
    checkedPlanOf({ ruleset, operation, sheet, input: inputFor(spell, input), rulebook });

function planUnlessRefused(plan: Planner, { name }: Spell): Planned | undefined {
  try {
    return plan(name);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

export function* menuOf(plan: Planner, spellbook: Spellbook): Work<Menu> {
  yield* spellbook.indexing();
  const items: MenuItem[] = [];
  for (const spell of spellbook.search('', Infinity)) {
    yield;
    const planned = planUnlessRefused(plan, spell);
    if (!planned) continue;
    const { spell: { level } = spell, costs = {} } = planned.plan;
    items.push({ name: spell.name, level, success: successOf(planned), costs: costs as Costs });
  }
  return { items: items.sort((a, b) => a.level - b.level || a.name.localeCompare(b.name, 'en')) };
}

/** The best matches of a search that would not be refused. */
export function* castableMatches(plan: Planner, spellbook: Spellbook, text: string, limit: number): Work<Spell[]> {
  yield* spellbook.indexing();
  const castable: Spell[] = [];
  for (const spell of spellbook.search(text, Infinity)) {
    yield;
    if (planUnlessRefused(plan, spell) && castable.push(spell) === limit) break;
  }
  return castable;
}
