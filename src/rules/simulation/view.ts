// The sheet that a simulation has come to, held so that its fields are quick to read and to tell apart.
import { isRecord } from '../validation/children.js';

type Fields = Record<string, unknown>;

export const mixed = (hash: number, part: number) => (Math.imul(hash, 0x01000193) + part + (hash >>> 15)) | 0;

/** Tells values apart by where they depart from `usual`. It is only a hint: like values may differ, and unlike ones meet. */
function hashOf(value: unknown, usual?: unknown): number {
  if (value === usual) return 0;
  if (typeof value === 'number') return mixed(value | 0, (value * 0x10001) | 0) + 1;
  if (typeof value === 'string')
    return mixed(mixed(value.length, value.charCodeAt(0)), value.charCodeAt(value.length - 1));
  let hash = value ? 1 : 2;
  if (Array.isArray(value)) {
    const items: unknown[] = Array.isArray(usual) ? usual : [];
    for (let index = 0; index < value.length; index++) hash = mixed(hash, hashOf(value[index], items[index]));
  } else if (isRecord(value)) for (const key in value) hash = mixed(hash, hashOf(value[key]));
  return hash;
}

/** One field of the sheet in view. */
export class Field {
  value: unknown;
  private knownHash: number | undefined = 0;

  /** @param usual What the first sheet has in it. */
  constructor(
    readonly name: string,
    private readonly usual: unknown,
  ) {
    this.value = usual;
  }

  set(value: unknown): void {
    if (value === this.value) return;
    this.value = value;
    this.knownHash = undefined;
  }

  /** It is halved so as to stay among V8's small integers. */
  get hash(): number {
    this.knownHash ??= hashOf(this.value, this.usual) >> 1;
    return this.knownHash;
  }
}

/** V8 is slow to find a field by a key in a variable, so each new sheet is gone through once, in its own order. */
export class View<Sheet extends object> {
  private readonly fields = new Map<string, Field>();
  /** Those that the sheet has, in its order. */
  private readonly inOrder: Field[];
  sheet: Sheet;

  constructor(readonly first: Sheet) {
    this.sheet = first;
    this.inOrder = Object.keys(first).map((name) => this.field(name));
  }

  field(name: string): Field {
    const field = this.fields.get(name) ?? new Field(name, (this.first as Fields)[name]);
    this.fields.set(name, field);
    return field;
  }

  /** Once it is shown, a sheet may be changed only by `swap`. */
  show(sheet: Sheet): void {
    if (sheet === this.sheet) return;
    this.sheet = sheet;
    const { inOrder } = this;
    let place = 0;
    for (const name in sheet) {
      let field = inOrder[place];
      if (field === undefined || field.name !== name) {
        this.dropFrom(place);
        field = this.field(name);
        inOrder.push(field);
      }
      field.set(sheet[name]);
      place++;
    }
    this.dropFrom(place);
  }

  private dropFrom(place: number): void {
    while (this.inOrder.length > place) this.inOrder.pop()?.set(undefined);
  }

  /** Puts an equal in a field's place. */
  swap(field: Field, equal: unknown): void {
    (this.sheet as Fields)[field.name] = equal;
    field.value = equal;
  }
}
