// Which actions and inputs a role is shown.
import type { FollowUp } from '../../client/index.js';
import type { Action } from '../api/rulesets.js';
import { choiceOf, isNumeric, only, type Schema, without } from '../forms/schema.js';
import type { Playable } from './playable.js';
import { namesOn, RUNNING, spellListsOf } from './spell-lists.js';

export const actionsOf = ({ ruleset, may }: Playable): Action[] =>
  ruleset.actions.filter(({ id, downtime }) => (id === 'pass-time' ? may.passTime : may.adjudicate || !downtime));

const atMostZero = (field: Schema): Schema => ({
  ...field,
  maximum: 0,
  description: 'A penalty. A bonus is for the GM to give.',
});

/** Of an input that is the GM's call, a player keeps what may go against the caster. */
function forPlayer(field: Schema): Schema | undefined {
  const { items, properties, minimum = 0 } = field;
  if (!field['x-gm-call']) {
    if (!properties) return field;
    const kept = Object.entries(properties).map(([name, each]) => [name, forPlayer(each)]);
    return { ...field, properties: Object.fromEntries(kept.filter(([, each]) => each)) };
  }
  const gmsChoices = field['x-gm-choices'];
  if (gmsChoices) return { ...field, enum: field.enum?.filter((choice) => !gmsChoices.includes(choice)) };
  if (field.enum)
    return { ...field, description: `${field.description} A choice in your favour is for the GM to make.` };
  if (isNumeric(field) && minimum < 0) return atMostZero(field);
  const value = items?.properties?.value;
  if (!items || !value) return undefined;
  const penalty = { ...items, properties: { ...items.properties, value: atMostZero(value) } };
  return { ...field, description: 'Penalties, each with its reason.', items: penalty };
}

/** With those that this role cannot take marked so. */
export function followUpsOf({ ruleset, may, followUps }: Playable): FollowUp[] {
  const isGmsCall = ({ action, input }: FollowUp) =>
    Object.entries(ruleset.schemas.actions[action]?.properties ?? {}).some(([name, field]) =>
      field['x-gm-choices']?.some((choice) => choice === input[name]),
    );
  return followUps.map((each) =>
    !may.adjudicate && isGmsCall(each) ? { unavailable: "This is the GM's call.", ...each } : each,
  );
}

/** Where a length of time can be given with its unit, nobody wants to give it in seconds. */
function withoutSeconds(field: Schema): Schema {
  if (!field.items?.properties?.duration) return field;
  const { properties, ...item } = without(field.items, 'secondsLeft');
  const duration = { ...field.items.properties.duration, description: 'Without one, it lasts until it is ended.' };
  return { ...field, items: { ...item, properties: { ...properties, duration } } };
}

function suggesting(field: Schema, suggestions: string[]): Schema {
  if (field.items) return { ...field, items: suggesting(field.items, suggestions) };
  const { id } = field.properties ?? {};
  if (!id) return { ...field, suggestions };
  return { ...field, properties: { ...field.properties, id: { ...id, description: 'Such as stunned.', suggestions } } };
}

const spellsToSuggest = ({ ruleset, sheet }: Playable, action: string): string[] =>
  namesOn(spellListsOf(ruleset.schemas.sheet, sheet).filter(({ path }) => action !== 'dismiss' || path === RUNNING));

/** An action's inputs as this role fills them in. Dice are asked for one roll at a time, and ids come with a chip's ×. */
export function inputsOf(caster: Playable, action: string): Schema {
  const { ruleset, may, table } = caster;
  const all = without(ruleset.schemas.actions[action] ?? {}, 'dice', 'rollMissing', 'casterIds', 'secondsLeft');
  const allowed = only(
    may.adjudicate ? all : (forPlayer(all) ?? {}),
    (name) => may.heal || !all.properties?.[name]?.['x-gm-only'],
  );
  const conditions = ruleset.conditions.map(({ id }) => id);
  function helped(name: string, field: Schema): Schema {
    if (/^(add|remove)Conditions$/.test(name)) return suggesting(field, conditions);
    return (field.items ?? field)['x-spell-name'] ? suggesting(field, spellsToSuggest(caster, action)) : field;
  }
  const properties = Object.fromEntries(
    Object.entries(allowed.properties ?? {}).map(([name, field]) => [name, withoutSeconds(helped(name, field))]),
  );
  if (!table) return { ...allowed, properties };

  if (properties.against) {
    const description = 'The caster whose spell it counters.';
    properties.against = { title: 'Against', description, ...choiceOf(table.others) };
  }
  if (table.isHidden)
    properties.reveal = { type: 'boolean', title: 'Reveal', description: 'Everyone sees this one action.' };
  properties.note = { type: 'string', title: 'Note', description: 'Kept in the log.' };
  return { ...allowed, properties };
}
