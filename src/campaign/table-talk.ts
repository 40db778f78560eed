// The entries of an evening that change nothing: free rolls, rolls on a table for nobody, and notes.
import { Flag, Formatted, Name, optional, Shape, Text } from '../../schemas/build.js';
import type { Entry, EntryActor, Visibility } from '../../schemas/entry.js';
import { parseDice } from '../rules/engine/dice.js';
import type { Input } from '../rules/engine/operation.js';
import { rollTableAlone } from '../rules/engine/outside-actions.js';
import { type FaceSource, Roller } from '../rules/engine/roller.js';
import { clipped } from '../rules/engine/words.js';
import { forbidden, invalid } from '../rules/problems.js';
import { validator } from '../rules/validation/validate.js';
import { withSuppliedDice } from './action-entry.js';
import { isGm } from './actor.js';
import { CAMPAIGN_RULES, MAX_SUMMARY, type NewEntry, plainResult } from './entry.js';
import type { HouseRules } from './house-rules.js';

export const rollFields = {
  dice: Formatted('dice', 'What to roll, such as `1d20+5`.'),
  label: optional(Name('What it is for, such as a saving throw.')),
};
export const noteFields = {
  text: Text(10_000, 'What to note.'),
  startsSession: Flag('The recap counts from here. For GMs.'),
};
const readRoll = validator(Shape(rollFields));
const readNote = validator(Shape(noteFields));

/** The outcome of a note that starts a session, by which the log finds it. */
export const NEW_SESSION = 'new-session';

export function freeRoll(asked: unknown, source: FaceSource, visibility: Visibility): NewEntry & { total: number } {
  const input = readRoll(asked);
  const dice = parseDice(input.dice);
  if (dice.groups.length === 0) invalid('/dice', `"${input.dice}" has no die to roll.`);
  const roller = new Roller(undefined, source);
  const total = roller.roll('roll', dice);
  const faces = clipped(roller.rolls.flatMap(({ faces }) => faces).join(', '), 150);
  const summary = `${input.label ?? 'A roll'}: ${total} on ${dice.notation} (${faces}).`;
  const result = { ...plainResult(CAMPAIGN_RULES, 'roll', clipped(summary, MAX_SUMMARY)), rolls: roller.rolls };
  return { rules: CAMPAIGN_RULES, visibility, input, result, total };
}

export function note(actor: EntryActor, asked: unknown, visibility: Visibility): NewEntry {
  const input = readNote(asked);
  const line = input.text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!line) invalid('/text', 'A note needs some text.');
  if (input.startsSession && !isGm(actor)) throw forbidden('Only a GM may start a session.');
  const summary = clipped(input.startsSession ? `A new session: ${line}` : line, MAX_SUMMARY);
  const result = {
    ...plainResult(CAMPAIGN_RULES, 'note', summary),
    ...(input.startsSession && { outcome: NEW_SESSION }),
  };
  return { rules: CAMPAIGN_RULES, visibility, input, result };
}

export function tableRoll(house: HouseRules, input: Input, source: FaceSource, visibility: Visibility): NewEntry {
  const { report, used } = rollTableAlone(house.ruleset, house.rulebook, input, source);
  const result = { ...report, summary: withSuppliedDice(report.summary, report.rolls) };
  return {
    rules: house.ruleset,
    visibility,
    input,
    used: { ...used, options: house.ownOptions } as Entry['used'],
    result,
  };
}
