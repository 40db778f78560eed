// The spells that a sheet or an input names. Each ruleset does that in fields of its own, which its schemas mark.
import { type JsonSchema, keywordsOf } from '../../../schemas/build.js';
import type { Operation } from '../engine/operation.js';
import { onceEach } from '../engine/remembering.js';
import type { Ruleset } from '../engine/ruleset.js';
import { pointerTo } from '../problems.js';
import { isRecord } from '../validation/children.js';

/** Where a value stands. Few places are ever reported, so their pointers are made only then. */
interface Place {
  key: string | number;
  within?: Place;
}

export const pointerOf = ({ key, within }: Place): string => pointerTo(within ? pointerOf(within) : '', `${key}`);

type Visit = (name: string, key: Place['key'], within?: Place) => void;

/** Visits each spell's name in a value, which stands under `key` at a place. */
type Walk = (value: unknown, key: Place['key'], within: Place | undefined, visit: Visit) => void;

const visitName: Walk = (name, key, within, visit) => {
  if (typeof name === 'string') visit(name, key, within);
};

function inList({ items }: JsonSchema): Walk | undefined {
  const walk = items && walkOf(items);
  if (!walk) return undefined;
  return (value, key, within, visit) => {
    if (!Array.isArray(value)) return;
    const place = { key, within };
    for (let index = 0; index < value.length; index++) walk(value[index], index, place, visit);
  };
}

function inFields({ properties = {}, additionalProperties }: JsonSchema): Walk | undefined {
  const byField = new Map(Object.entries(properties).map(([field, schema]) => [field, walkOf(schema)]));
  const inOthers = typeof additionalProperties === 'object' ? walkOf(additionalProperties) : undefined;
  const naming = [...byField.keys()].filter((field) => byField.get(field));
  if (naming.length === 0 && !inOthers) return undefined;
  return (value, key, within, visit) => {
    if (!isRecord(value)) return;
    const place = { key, within };
    // Several come in the sheet's own order.
    for (const field of naming.length === 1 && !inOthers ? naming : Object.keys(value))
      (byField.has(field) ? byField.get(field) : inOthers)?.(value[field], field, place, visit);
  };
}

/** Nothing, for a schema that holds no spell's name. */
const walkOf: (schema: JsonSchema) => Walk | undefined = onceEach((schema) => {
  const branches = [schema.then, schema.else].map((branch) => branch && walkOf(branch));
  const own = schema['x-spell-name'] ? visitName : undefined;
  const walks = [own, ...branches, inList(schema), inFields(schema)].filter((walk) => walk !== undefined);
  if (walks.length <= 1) return walks[0];
  return (value, key, within, visit) => {
    for (const walk of walks) walk(value, key, within, visit);
  };
});

/** Each name on a sheet, with its place, but for those to `skip`. */
export function spellNamesOn(ruleset: Ruleset, sheet: object, skip?: (name: string) => boolean) {
  const found: { name: string; place: Place }[] = [];
  walkOf(keywordsOf(ruleset.schemas.sheet))?.(sheet, 'sheet', undefined, (name, key, within) => {
    if (!skip?.(name)) found.push({ name, place: { key, within } });
  });
  return found;
}

export function spellNamesIn({ fields }: Operation, input: object): string[] {
  const names: string[] = [];
  for (const [key, value] of Object.entries(input)) {
    const field = fields[key];
    if (field) walkOf(keywordsOf(field))?.(value, key, undefined, (name) => names.push(name));
  }
  return names;
}
