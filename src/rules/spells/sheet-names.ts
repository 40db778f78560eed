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

export interface NameOnSheet {
  name: string;
  place: Place;
}

type Collector = (value: unknown, place: Place, found: NameOnSheet[]) => void;

const collectName: Collector = (name, place, found) => {
  if (typeof name === 'string') found.push({ name, place });
};

function inList({ items }: JsonSchema): Collector | undefined {
  const collect = items && collectorOf(items);
  if (!collect) return undefined;
  return (value, within, found) => {
    if (Array.isArray(value)) for (let key = 0; key < value.length; key++) collect(value[key], { key, within }, found);
  };
}

function inFields({ properties = {}, additionalProperties }: JsonSchema): Collector | undefined {
  const byKey = new Map(Object.entries(properties).map(([key, field]) => [key, collectorOf(field)]));
  const inOthers = typeof additionalProperties === 'object' ? collectorOf(additionalProperties) : undefined;
  const naming = [...byKey.keys()].filter((key) => byKey.get(key));
  if (naming.length === 0 && !inOthers) return undefined;
  return (value, within, found) => {
    if (!isRecord(value)) return;
    // Several come in the sheet's own order.
    for (const key of naming.length === 1 && !inOthers ? naming : Object.keys(value))
      (byKey.has(key) ? byKey.get(key) : inOthers)?.(value[key], { key, within }, found);
  };
}

/** Nothing, for a schema that holds no spell's name. */
const collectorOf: (schema: JsonSchema) => Collector | undefined = onceEach((schema) => {
  const branches = [schema.then, schema.else].map((branch) => branch && collectorOf(branch));
  const own = schema['x-spell-name'] ? collectName : undefined;
  const collectors = [own, ...branches, inList(schema), inFields(schema)].filter((collect) => collect !== undefined);
  if (collectors.length <= 1) return collectors[0];
  return (value, place, found) => {
    for (const collect of collectors) collect(value, place, found);
  };
});

export function spellNamesOn(ruleset: Ruleset, sheet: object): NameOnSheet[] {
  const found: NameOnSheet[] = [];
  collectorOf(keywordsOf(ruleset.schemas.sheet))?.(sheet, { key: 'sheet' }, found);
  return found;
}

export function spellNamesIn({ fields }: Operation, input: object): string[] {
  const found: NameOnSheet[] = [];
  for (const [key, value] of Object.entries(input)) {
    const field = fields[key];
    if (field) collectorOf(keywordsOf(field))?.(value, { key }, found);
  }
  return found.map(({ name }) => name);
}
