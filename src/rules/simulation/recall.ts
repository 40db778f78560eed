// Thousands of runs come to a step with sheets that differ only in what the step never looks at.
import { isRecord } from '../validation/children.js';
import { type Field, mixed, type View } from './view.js';

type Fields = Record<string, unknown>;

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
  private readonly fields: Field[] = [];
  /** By hash: the sheets that have been met, and the answers for those that were met again. */
  private readonly met = new Set<number>();
  private readonly kept = new Map<number, { values: unknown[]; answer: Answer }>();

  /** An answer may hold on to the sheet that it was made of: through that, it then reads the latest. */
  constructor(
    private readonly view: View<Sheet>,
    private readonly work: (sheet: Sheet) => Answer,
    private mostAnswers: number,
  ) {}

  /** It may swap a list or an object of the sheet for its equal, since a rule finds an item again by its identity. */
  answerFor(sheet: Sheet): Answer {
    const { view, fields, met, kept } = this;
    view.show(sheet);
    // It is halved so as to stay among V8's small integers, which a `Map` finds quickest.
    let hash = 0;
    for (let index = 0; index < fields.length; index++) {
      const part = (fields[index] as Field).hash;
      if (part !== 0) hash = mixed(hash + index, part) >> 1;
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
    // If it read a field that none had before, the hash lacks that field.
    if (fields.length === read && this.mostAnswers > 0)
      kept.set(hash, { values: fields.map(({ value }) => value), answer });
    return answer;
  }

  /** Whether the latest sheet has these values. The first sheet is the caller's, so nothing is swapped in it. */
  private adopts(known: unknown[]): boolean {
    const { view, fields } = this;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] as Field;
      if (field.value === known[index]) continue;
      if (view.sheet === view.first || !isSame(field.value, known[index])) return false;
      view.swap(field, known[index]);
    }
    return true;
  }

  /** Stands for the latest sheet, and notes each field that is read. A new one voids every answer. */
  private watched(): Sheet {
    const { view, fields } = this;
    const reading = (name: string | symbol) => {
      if (typeof name === 'string' && !fields.some((field) => field.name === name)) {
        fields.push(view.field(name));
        this.kept.clear();
      }
      return view.sheet as Fields;
    };
    return new Proxy({} as Sheet, {
      get: (_, field) => reading(field)[field as string],
      has: (_, field) => field in reading(field),
      getOwnPropertyDescriptor: (_, field) => Reflect.getOwnPropertyDescriptor(reading(field), field),
      // Work that takes in the whole sheet may hang on a field that only a later one has.
      ownKeys: () => {
        this.mostAnswers = 0;
        this.kept.clear();
        return Reflect.ownKeys(view.sheet);
      },
    });
  }
}
