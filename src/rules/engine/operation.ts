// An action together with what the engine adds to every one: its id, the dice inputs and the common permissions.

import { Flag, Int, keywordsOf, List, optional, Shape, type TProperties, titled } from '../../../schemas/build.js';
import type { CommonSheet, Modifier } from '../../../schemas/sheet.js';
import type { SpellRef } from '../../../schemas/spell.js';
import { MAX_TABLES } from '../../../schemas/table.js';
import { validator } from '../validation/validate.js';
import { type ActionOf, SPELL_DICE } from './action.js';
import { dieName, MAX_DICE } from './dice.js';
import type { SuppliedDice } from './roller.js';
import { inWords } from './words.js';

/** The inputs that the engine itself looks at. */
export interface Input {
  dice?: SuppliedDice;
  rollMissing: boolean;
  spell?: SpellRef;
  spells?: SpellRef[];
  modifiers?: Modifier[];
}

export interface Operation {
  id: string;
  action: ActionOf<CommonSheet, object>;
  /** The action's own inputs, and the dice. */
  fields: TProperties;
  outcomes: readonly string[];
  /** Names for a person, by id. */
  labels: { outcomes: Record<string, string>; costs: Record<string, string> };
  hasPreview: boolean;
  /** Validates inputs and fills in their defaults, in place. */
  readInput(value: unknown): Input;
}

// Wider than any die, so that a wrong face is refused as `bad-face`, with the die's name.
const Face = Int(-1_000_000, 1_000_000, 'A face.');
const Faces = (description: string) => List(Face, MAX_DICE, description);

function diceField({ rolls = {}, tables = [] }: Operation['action']) {
  const fields: TProperties = {};
  for (const [id, dice] of Object.entries(rolls)) {
    const die = dice === SPELL_DICE ? undefined : dice.groups[0];
    fields[id] = optional(Faces(die ? `Faces of ${dieName(die)}.` : "Faces of the spell's dice."));
  }
  for (const id of tables) fields[id] = optional(Faces("Faces of this table's dice."));
  const shape = Shape(fields, 'Dice rolled at the table: faces by roll id, used in order.');
  if (tables.length === 0) return shape;
  const ownTables = Faces("Faces for a table of the GM's own that a row leads to.");
  return { ...keywordsOf(shape), additionalProperties: ownTables, maxProperties: 2 * MAX_TABLES };
}

export function operationOf(id: string, action: Operation['action']): Operation {
  const fields = {
    ...action.input,
    dice: optional(diceField(action)),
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
    labels: { outcomes: labelled(outcomes), costs: labelled(Object.keys(costs)) },
    hasPreview: action.rolls?.check !== undefined,
    readInput: validator(Shape(fields)) as Operation['readInput'],
  };
}

/** Names what in an input is the GM's call and favours the caster, if anything is. */
export function gmCallIn({ action }: Operation, input: Input): string | false | undefined {
  const isInline = (spell: SpellRef | undefined) => typeof spell === 'object';
  if (isInline(input.spell) || input.spells?.some(isInline)) return 'an inline spell';
  if (input.modifiers?.some(({ value }) => value > 0)) return 'a positive modifier';
  return action.gmCall?.(input);
}
