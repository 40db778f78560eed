// Shallow copies. Every action makes several, and V8 builds one field by field unless the code names the fields.
import { mayGenerateCode } from './validation/generating.js';

type Copier = (value: object) => object;

/**
 * In V8, each spread that gains a field has a layout of its own, and `Object.assign` makes a hash table of more than
 * 16 fields. Either slows all that reads the copy.
 */
const copyAny: Copier = ({ ...copy }) => copy;

/** The same for objects with just these keys, written out. */
function copierOf(keys: string[]): Copier {
  if (!mayGenerateCode() || keys.includes('__proto__')) return copyAny;
  const fields = keys.map((key) => JSON.stringify(key)).map((key) => `${key}: value[${key}]`);
  return new Function('value', `return { ${fields.join(', ')} };`) as Copier;
}

/** Keys in a certain order: those of the layout that leads here, and `key`. */
class Layout {
  readonly longer = new Map<string, Layout>();
  /** Of those, the one that was met last: a comparison is quicker than a look-up. */
  likeliest: Layout | undefined;
  copies = 0;
  copy = copyAny;

  constructor(readonly key?: string) {}
}

const COPIES_BEFORE_CODE = 200;
/** Past this many, all are forgotten. */
const MOST_LAYOUTS = 5000;

let empty = new Layout();
let layouts = 0;

function withKey(layout: Layout, key: string): Layout {
  layout.likeliest = layout.longer.get(key);
  if (layout.likeliest) return layout.likeliest;
  if (++layouts % MOST_LAYOUTS === 0) empty = new Layout();
  layout.likeliest = new Layout(key);
  layout.longer.set(key, layout.likeliest);
  return layout.likeliest;
}

/** A shallow copy of a plain object, to add fields to. */
export function copyOf<Value extends object>(value: Value): Value {
  let layout = empty;
  for (const key in value) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: in this loop V8 answers it for nothing, unlike `Object.hasOwn`
    if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
    layout = layout.likeliest !== undefined && layout.likeliest.key === key ? layout.likeliest : withKey(layout, key);
  }
  if (layout.copy === copyAny && ++layout.copies === COPIES_BEFORE_CODE) layout.copy = copierOf(Object.keys(value));
  return layout.copy(value) as Value;
}
