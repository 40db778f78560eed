// Thousands of runs come to a step with sheets that differ only in what the step never looks at.
import { isRecord } from '../validation/children.js';

type Fields = Record<string, unknown>;

const mixed = (hash: number, part: number) => (Math.imul(hash, 0x01000193) + part + (hash >>> 15)) | 0;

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

/** Equal all the way down, with their keys in the same order. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((item, at) => isSame(item, other[at]));
  if (!isRecord(one) || !isRecord(other)) return false;
  const keys = Object.keys(other);
  let at = 0;
  for (const key in one) if (key !== keys[at++] || !isSame(one[key], other[key])) return false;
  return at === keys.length;
}

/** Most sheets that are met once are never met again, so only a mark is left of them. */
const MARKS_TO_AN_ANSWER = 8;

/**
 * Does work on a sheet, and keeps the answer for any other that has the same in each field that the work reads.
 * Which those are, it learns by watching. The work must be pure, as the rules are.
 */
export class Recall<Sheet extends object, Answer> {
  private readonly fields: string[] = [];
  /** What the first sheet has in them, and what the latest has. */
  private readonly usual: unknown[] = [];
  private readonly values: unknown[] = [];
  /** By hash: the sheets that have been met, and the answers for those that were met again. */
  private readonly met = new Set<number>();
  private readonly kept = new Map<number, { values: unknown[]; answer: Answer }>();
  private latest: Fields;

  /** An answer may hold on to the sheet that it was made of: through that, it then reads the latest. */
  constructor(
    private readonly first: Sheet,
    private readonly work: (sheet: Sheet) => Answer,
    private mostAnswers: number,
  ) {
    this.latest = first as Fields;
  }

  /** It may swap a list or an object of the sheet for its equal, since a rule finds an item again by its identity. */
  answerFor(sheet: Sheet): Answer {
    const { fields, usual, values, met, kept } = this;
    this.latest = sheet as Fields;
    // It is halved so as to stay among V8's small integers, which a `Map` finds quickest.
    let hash = 0;
    for (let index = 0; index < fields.length; index++) {
      values[index] = this.latest[fields[index] as string];
      if (values[index] !== usual[index]) hash = mixed(hash + index, hashOf(values[index], usual[index])) >> 1;
    }
    const known = kept.get(hash);
    if (known) return this.adopts(known.values) ? known.answer : this.work(sheet);
    if (kept.size >= this.mostAnswers) return this.work(sheet);
    if (!met.has(hash)) {
      if (met.size < MARKS_TO_AN_ANSWER * this.mostAnswers) met.add(hash);
      return this.work(sheet);
    }
    const read = fields.length;
    const answer = this.work(this.watched());
    // If it read a field that none had before, `values` and the hash lack that field.
    if (fields.length === read && this.mostAnswers > 0) kept.set(hash, { values: [...values], answer });
    return answer;
  }

  /** Whether the latest sheet has these values. The first sheet is the caller's, so nothing is swapped in it. */
  private adopts(known: unknown[]): boolean {
    const { fields, values, latest } = this;
    for (let index = 0; index < fields.length; index++) {
      if (values[index] === known[index]) continue;
      if (latest === this.first || !isSame(values[index], known[index])) return false;
      latest[fields[index] as string] = known[index];
    }
    return true;
  }

  /** Stands for the latest sheet, and notes each field that is read. A new one voids every answer. */
  private watched(): Sheet {
    const reading = (field: string | symbol) => {
      if (typeof field === 'string' && !this.fields.includes(field)) {
        this.fields.push(field);
        this.usual.push((this.first as Fields)[field]);
        this.kept.clear();
      }
      return this.latest;
    };
    return new Proxy({} as Sheet, {
      get: (_, field) => reading(field)[field as string],
      has: (_, field) => field in reading(field),
      getOwnPropertyDescriptor: (_, field) => Reflect.getOwnPropertyDescriptor(reading(field), field),
      // Work that takes in the whole sheet may hang on a field that only a later one has.
      ownKeys: () => {
        this.mostAnswers = 0;
        this.kept.clear();
        return Reflect.ownKeys(this.latest);
      },
    });
  }
}
