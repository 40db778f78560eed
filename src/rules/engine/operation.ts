// An action together with what the engine adds to every one: its id, the dice inputs and the common permissions.

import {
  Either,
  Flag,
  Int,
  keywordsOf,
  List,
  named,
  optional,
  Shape,
  type TProperties,
  titled,
} from '../../../schemas/build.js';
import type { CommonSheet, Modifier } from '../../../schemas/sheet.js';
import type { Component, SpellRef } from '../../../schemas/spell.js';
import { MAX_TABLES } from '../../../schemas/table.js';
import { validator } from '../validation/validate.js';
import { type ActionOf, SPELL_DICE } from './action.js';
import { dieName, MAX_DICE } from './dice.js';
import type { SuppliedDice } from './roller.js';
import { inWords } from './words.js';

export const DURATION_ROLL = 'duration';
export const CONSEQUENCE_ROLL = 'consequence';

/** The inputs that the engine itself looks at. */
export interface Input {
  dice?: SuppliedDice;
  rollMissing: boolean;
  spell?: SpellRef;
  spells?: SpellRef[];
  modifiers?: Modifier[];
  lacking?: readonly Component[];
  targets?: { name: string }[];
}

export interface Operation {
  id: string;
  action: ActionOf<CommonSheet, object>;
  /** The action's own inputs, and the dice. */
  fields: TProperties;
  outcomes: readonly string[];
  mishaps: readonly string[];
  /** The rolls that the engine makes for it: a spell's duration, and a row's consequences. */
  engineRolls: readonly string[];
  /** It makes a spell work, on the `targets` of its input. */
  takesTargets: boolean;
  counters: boolean;
  /** Names for a person, by id. */
  labels: { outcomes: Record<string, string>; costs: Record<string, string> };
  hasPreview: boolean;
  /** Validates inputs and fills in their defaults, in place. */
  readInput(value: unknown): Input;
}

// Wider than any die, so that a wrong face is refused as `bad-face`, with the die's name.
const Face = Int(-1_000_000, 1_000_000, 'A face.');
const Total = named(
  'RollTotal',
  Shape({ total: Int(-1e12, 1e12, 'With any number that the notation adds.') }, 'What the first such roll came to.'),
);
const Faces = (description: string) =>
  Either(List(Face, MAX_DICE, description), Total, `${description} Or only their total.`);

const ENGINE_ROLLS: Record<string, string> = {
  [DURATION_ROLL]: "Faces of the dice in the spell's duration.",
  [CONSEQUENCE_ROLL]: 'Faces of the dice in a row of a table, with the faces that lead to that row.',
};

function diceField({ rolls = {}, tables }: Operation['action'], engineRolls: readonly string[]) {
  const fields: TProperties = {};
  for (const [id, dice] of Object.entries(rolls)) {
    const die = dice === SPELL_DICE ? undefined : dice.groups[0];
    fields[id] = optional(Faces(die ? `Faces of ${dieName(die)}.` : "Faces of the spell's dice."));
  }
  for (const id of engineRolls) fields[id] = optional(Faces(ENGINE_ROLLS[id] ?? id));
  for (const id of tables ?? []) fields[id] = optional(Faces("Faces of this table's dice."));
  const shape = Shape(fields, 'Dice rolled at the table: faces by roll id, used in order.');
  if (!tables) return shape;
  const ownTables = Faces("Faces for a table of the GM's own that a row leads to.");
  return { ...keywordsOf(shape), additionalProperties: ownTables, maxProperties: 2 * MAX_TABLES };
}

export function operationOf(id: string, action: Operation['action']): Operation {
  const { rolls = {}, tables, mishaps = [], counters = false } = action;
  const worksSpell = Object.values(rolls).includes(SPELL_DICE) || id === 'cast';
  const engineRolls = [...(worksSpell ? [DURATION_ROLL] : []), ...(tables ? [CONSEQUENCE_ROLL] : [])].filter(
    (roll) => !Object.hasOwn(rolls, roll),
  );
  const fields = {
    ...action.input,
    dice: optional(diceField(action, engineRolls)),
    rollMissing: titled(
      'Roll missing dice',
      Flag('The server rolls whatever `dice` lacks. If false it refuses with `dice-needed`.', true),
    ),
  };
  const { outcomes = ['success'], costs = {}, labels } = action;
  const labelled = (ids: readonly string[]) =>
    Object.fromEntries(ids.map((each) => [each, labels?.[each] ?? inWords(each)]));
  return {
    id,
    action,
    fields,
    outcomes,
    mishaps,
    engineRolls,
    takesTargets: worksSpell && 'targets' in action.input,
    counters,
    labels: { outcomes: labelled(outcomes), costs: labelled(Object.keys(costs)) },
    hasPreview: action.rolls?.check !== undefined,
    readInput: validator(Shape(fields)) as Operation['readInput'],
  };
}

/** Names what in an input is the GM's call and favours the caster, if anything is. */
export function gmCallIn({ action }: Operation, input: Input): string | false | undefined {
  const isInline = (spell: SpellRef | undefined) => typeof spell === 'object';
  if (isInline(input.spell) || input.spells?.some(isInline)) return 'a spell that is on no list';
  if (input.modifiers?.some(({ value }) => value > 0)) return 'a positive modifier';
  return action.gmCall?.(input);
}
