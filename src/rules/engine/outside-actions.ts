// What others do to a caster. Every ruleset has these, though none lists them or has a route for them.
import { Count, Formatted, Int, Name, orElse, SpellName } from '../../../schemas/build.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import { MAX_SPELL_LEVEL } from '../../../schemas/spell.js';
import { notFound } from '../problems.js';
import { didYouMean } from '../validation/nearest.js';
import type { Action } from './action.js';
import { hasCondition, UNHEALING } from './conditions.js';
import { Counter, mayCounter } from './counters.js';
import { heal, hurt } from './hit-points.js';
import type { Input, Operation } from './operation.js';
import { play } from './play.js';
import type { FaceSource } from './roller.js';
import type { Ruleset } from './ruleset.js';
import { NO_SHEET, type Rulebook } from './scene.js';
import { signed } from './words.js';

const passive = { passive: true, despite: true, gmOnly: () => 'acting for another caster' } as const;
const origin = { spell: SpellName('The spell.'), from: Name('Who cast it, or countered it.') };
const Points = (description: string) => Count(Number.MAX_SAFE_INTEGER, description);

const hitInput = { ...origin, damage: Points('Damage taken.'), healing: Points('Healing received.') };

const takeHit: Action<CommonSheet, object, typeof hitInput> = {
  ...passive,
  summary: "Take another caster's spell",
  description: 'Its damage or healing lands on the sheet.',
  input: hitInput,
  example: { input: { spell: 'Fireball', from: 'Vex', damage: 5 } },
  plan: ({ sheet: before }, { spell, from, damage, healing }) => ({
    apply(aftermath) {
      const { sheet, ruleset } = aftermath;
      const points = hasCondition(before, UNHEALING) ? Math.floor(healing / 2) : healing;
      const { text } = healing > 0 ? heal(sheet, ruleset, points) : hurt(sheet, ruleset, damage);
      return `${from}'s ${spell}: ${text}`;
    },
  }),
};

const counterInput = { ...origin, counter: Counter };

const takeCounter: Action<CommonSheet, object, typeof counterInput> = {
  ...passive,
  summary: "Take another caster's counter",
  description: "It waits for a round, and bears on the caster's next cast of that spell.",
  input: counterInput,
  example: { input: { spell: 'Fireball', from: 'Vex', counter: { ruleset: 'any', values: {} } } },
  plan: ({ roundSeconds }, { spell, from, counter }) => ({
    apply({ sheet, ruleset }) {
      if (!mayCounter({ id: counter.ruleset }, ruleset))
        return `${from}'s counter to ${spell} has no hold on this magic`;
      sheet.counters = [...(sheet.counters ?? []), { spell, from, values: counter.values, secondsLeft: roundSeconds }];
      return `${from}'s counter waits a round for ${spell}`;
    },
  }),
};

const tableInput = {
  table: Formatted('id', "The table's id."),
  modifier: orElse(Int(-1000, 1000, 'Added to the roll.'), 0),
  spellLevel: Count(MAX_SPELL_LEVEL, 'For a row whose dice grow with the level of the spell.'),
};

const rollTable: Action<CommonSheet, object, typeof tableInput, 'success', never, string> = {
  ...passive,
  summary: 'Roll on a table',
  description: "The row's consequences land on the sheet.",
  input: tableInput,
  tables: [],
  example: { input: { table: 'any' } },
  plan({ rulebook: { tables } }, { table, modifier, spellLevel }) {
    if (!tables.has(table)) throw notFound(`table "${table}"`, didYouMean(table, tables.keys()));
    return {
      tables: [table],
      apply(aftermath) {
        aftermath.rollOn(table, modifier, spellLevel);
        return `A roll on ${table}${modifier ? ` at ${signed(modifier)}` : ''}`;
      },
    };
  },
};

export const OUTSIDE_ACTIONS = {
  'take-hit': takeHit,
  'take-counter': takeCounter,
  'roll-table': rollTable,
} as unknown as Record<string, Operation['action']>;

/** Rolls on a table for nobody: the row's dice are rolled and reported. `input` is that of `roll-table`, validated. */
export function rollTableAlone(ruleset: Ruleset, rulebook: Rulebook, input: Input, source: FaceSource) {
  const operation = ruleset.operation('roll-table');
  const { report, used } = play({ ruleset, operation, sheet: NO_SHEET, input, rulebook }, source);
  return { report, used };
}
