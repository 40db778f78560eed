// Checks a definition that no compiler has, so that a mistake shows at the start and not in the middle of a game.
import {
  Choice,
  Dictionary,
  Formatted,
  Int,
  keywordsOf,
  List,
  Name,
  Out,
  optional,
  pascalCase,
  Shape,
  Text,
  type TProperties,
} from '../../../schemas/build.js';
import { reportFields } from '../../../schemas/result.js';
import { commonSheetFields } from '../../../schemas/sheet.js';
import { MAX_SPELLS_AT_ONCE, Spell } from '../../../schemas/spell.js';
import { MAX_TABLES, Table } from '../../../schemas/table.js';
import { SPELL_DICE } from '../engine/action.js';
import type { Operation } from '../engine/operation.js';
import { defineRuleset, type Ruleset, requirePlayableTables } from '../engine/ruleset.js';
import { requireWholeTable } from '../engine/table-checks.js';
import { DAY } from '../engine/time.js';
import { copyAsJson } from '../json.js';
import { builtInSpells } from '../spells/built-in.js';
import { isRecord } from '../validation/children.js';
import { validator } from '../validation/validate.js';
import { demand, inPart } from './faults.js';
import { checkPools, rehearse } from './rehearsal.js';

type Unchecked = Record<string, unknown>;

const ID = /^(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/;

/** Each would give an operation or a shape in the OpenAPI document a name that the service's own has. */
const RESERVED_RULESETS = ['campaign', 'listed', 'stored'];

/** The other paths beside an action's, and the other actions of the log. */
const RESERVED_ACTIONS = [
  ...['pools', 'spells', 'simulate', 'simulation', 'menu', 'undo', 'preview'],
  ...['create-caster', 'edit-caster', 'delete-caster', 'set-options', 'set-settings'],
  ...['take-hit', 'take-counter', 'roll-table', 'roll', 'note'],
  ...['set-table', 'delete-table', 'set-spells', 'delete-spell', 'ban-spell', 'unban-spell'],
];

/** What a body or a result holds beside the fields that an action adds to it. */
const RESERVED_FIELDS = {
  input: ['sheet', 'options', 'tables', 'customSpells', 'dice', 'rollMissing', 'visibility', 'note', 'reveal'],
  reports: [...Object.keys(reportFields), 'sheet', 'pools', 'entry', 'targets'],
};

const Prose = Text(10_000, 'Words for a person.');
const Key = Formatted('id', 'An id.');
const AnyObject = Out.object('An object.');

/** Checks these fields of an object that may have others. */
function checkerOf(fields: TProperties): (value: Unchecked) => void {
  const check = validator(Shape(fields));
  return (value) => check(copyAsJson(Object.fromEntries(Object.keys(fields).map((key) => [key, value[key]]))));
}

const checkAbout = checkerOf({
  name: Name('Its title.'),
  author: Prose,
  source: Prose,
  terms: optional(Prose),
  edition: Prose,
  description: Prose,
  spellList: optional(Choice(Object.keys(builtInSpells), 'A built-in list.')),
  spells: optional(List(Spell, MAX_SPELLS_AT_ONCE, 'Its own spells.')),
  rulesVersion: Int(1, 1_000_000, 'The version of its rules.'),
  roundSeconds: Int(1, DAY, 'The length of its round.'),
  conditions: optional(Dictionary(Key, Prose, 100, 'By id.')),
  rulings: Dictionary(Key, Prose, 1000, 'By id.'),
  example: Shape({ id: Key, name: Name('A name.'), sheet: AnyObject, options: AnyObject }),
  standIns: optional(Dictionary(Key, Shape({ description: Prose, table: Table }), MAX_TABLES, 'By id.')),
});

const checkActionAbout = checkerOf({
  summary: Name('What it is.'),
  description: Prose,
  input: AnyObject,
  outcomes: optional(List(Key, 100, 'Best first.', 1)),
  mishaps: optional(List(Key, 100, 'Outcomes that are mishaps.')),
  tables: optional(List(Key, MAX_TABLES, 'Tables that it rolls on.')),
  offers: optional(List(Key, MAX_TABLES, 'Tables whose rows it offers.')),
  costs: optional(Dictionary(Key, Name('A unit.'), 100, 'By id.')),
  reports: optional(AnyObject),
  example: Shape({ input: AnyObject, sheet: optional(AnyObject) }),
});

function checkId(id: unknown, reserved: string[]): void {
  const rule = 'An id starts with a letter, and is at most 40 lower-case letters and digits, in words joined by "-".';
  demand(typeof id === 'string' && ID.test(id), rule);
  demand(!reserved.includes(id), `This id is reserved, as are all of ${reserved.join(', ')}.`);
}

function checkSchemas(schemas: unknown): void {
  const shapeOf = (part: string) => {
    const shape = isRecord(schemas) && schemas[part];
    demand(isRecord(shape) && isRecord(shape.properties), `schemas.${part} must be a Shape.`);
    return keywordsOf(shape);
  };
  const { properties = {} } = shapeOf('sheet');
  const hasCommonFields = Object.keys(commonSheetFields).every((field) => field in properties);
  demand(hasCommonFields, 'schemas.sheet must hold `...commonSheetFields`.');
  const [undecided] = shapeOf('options').required ?? [];
  demand(!undecided, `The option "${undecided}" needs a default: use orElse.`);
  shapeOf('pools');
}

function checkAction(id: string, action: unknown): void {
  checkId(id, RESERVED_ACTIONS);
  demand(isRecord(action) && typeof action.plan === 'function', 'It must have a function `plan`.');
  checkActionAbout(action);
  for (const [part, reserved] of Object.entries(RESERVED_FIELDS)) {
    for (const [field, shape] of Object.entries(action[part] ?? {})) {
      demand(!reserved.includes(field), `${part}.${field} has a name that every action already uses.`);
      demand(isRecord(shape), `${part}.${field} must be a shape, such as Int(1, 6, 'What it is.').`);
    }
  }
  for (const [roll, dice] of Object.entries(action.rolls ?? {})) {
    demand(dice === SPELL_DICE || Array.isArray(dice?.groups), `rolls.${roll} must be dice, such as d(6, 2).`);
  }
}

/** An action's shapes in the OpenAPI document are named after it, some with `Stored` added. */
function checkActionNames(ids: string[]): void {
  const names = ids.flatMap((id) => [pascalCase('', id), pascalCase('', id, 'stored')]);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  demand(!twice, `Two actions would both be named ${twice} in the OpenAPI document. Change one.`);
}

/** The engine calls these only in the middle of a game. */
function checkHooks(definition: Unchecked): void {
  const fieldsOf = (hook: string, fields: string[]) =>
    definition[hook] === undefined ? [] : fields.map((field) => [`${hook}.${field}`, Object(definition[hook])[field]]);
  const hooks = [
    ...['completeSheet', 'score', 'followUps', 'beforeEveryAction']
      .filter((hook) => definition[hook] !== undefined)
      .map((hook) => [hook, definition[hook]]),
    ...fieldsOf('vitality', ['take', 'give']),
    ...fieldsOf('spellLoss', ['atHand', 'lose']),
    ...fieldsOf('drains', Object.keys(definition.drains ?? {})),
  ];
  for (const [name, hook] of hooks) demand(typeof hook === 'function', `\`${name}\` must be a function.`);
}

function checkDefinition(definition: Unchecked): void {
  const { actions, upgrades, rulesVersion } = definition;
  checkId(definition.id, RESERVED_RULESETS);
  checkAbout(definition);
  checkSchemas(definition.schemas);
  demand(typeof definition.pools === 'function', 'It must have a function `pools`.');
  demand(isRecord(actions), 'It must have `actions`.');
  for (const [id, action] of Object.entries(actions)) inPart(`action "${id}"`, () => checkAction(id, action));
  checkActionNames(Object.keys(actions));
  checkHooks(definition);
  for (const version of Object.keys(upgrades ?? {}).map(Number)) {
    demand(
      version > 1 && version <= Number(rulesVersion),
      'Each key of `upgrades` is a version from 2 to `rulesVersion`.',
    );
  }
}

function checkOperation(ruleset: Ruleset, operation: Operation): void {
  const { action, outcomes, mishaps } = operation;
  for (const id of [...(action.tables ?? []), ...(action.offers ?? [])]) {
    demand(ruleset.tables.has(id), `It names a table "${id}", which is not in \`standIns\`.`);
  }
  for (const id of mishaps) demand(outcomes.includes(id), `Its mishap "${id}" is not in its \`outcomes\`.`);
  rehearse(ruleset, operation);
}

function checkWhole(ruleset: Ruleset): void {
  for (const id of ['cast', 'pass-time', 'adjust']) demand(ruleset.operations.has(id), `It has no action "${id}".`);
  for (const [id, table] of ruleset.tables) inPart(`table "${id}"`, () => requireWholeTable(table));
  requirePlayableTables(ruleset, ruleset.tables);
  const sheet = inPart('example.sheet', () => ruleset.readSheet(copyAsJson(ruleset.example.sheet)));
  const options = inPart('example.options', () => ruleset.readOptions(copyAsJson(ruleset.example.options)));
  inPart("the example's pools", () => checkPools(ruleset, sheet, options));
  for (const [id, operation] of ruleset.operations) inPart(`action "${id}"`, () => checkOperation(ruleset, operation));
  inPart('action "pass-time", with only the time', () => ruleset.operation('pass-time').readInput({ hours: 1 }));
}

/** The engine's ruleset for a definition, or a `TypeError` that names the definition's first fault. */
export function checkedRuleset(definition: unknown): Ruleset {
  if (!isRecord(definition)) throw new TypeError('defineRuleset takes an object.');
  return inPart(`Ruleset ${JSON.stringify(definition.id) ?? 'without an id'}`, () => {
    checkDefinition(definition);
    const ruleset = defineRuleset(definition as never);
    checkWhole(ruleset);
    ruleset.checkNextSheet = (sheet, action) =>
      inPart(`Ruleset "${ruleset.id}": the sheet that ${action} leaves`, () =>
        ruleset.readSheet(JSON.parse(JSON.stringify(sheet))),
      );
    return ruleset;
  });
}
