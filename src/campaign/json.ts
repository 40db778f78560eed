// JSON text that is written once and used in several places.
import { randomToken } from './digest.js';

/** A value that is JSON text already. */
export class Json<Value = never> {
  declare readonly value?: Value;
  constructor(readonly text: string) {}
}

export const written = <Value extends object>(value: Value): Json<Value> => new Json(JSON.stringify(value));

/** The fields of one object, and then those of another. Each has a field, and they share none. */
export const joined = <First, Second>(first: Json<First>, second: Json<Second>): Json<First & Second> =>
  new Json(`${first.text.slice(0, -1)},${second.text.slice(1)}`);

/** Holds the place of a value whose text is put in afterwards. It never leaves the process, so no user's text is this. */
export const GAP = randomToken();
const WRITTEN_GAP = JSON.stringify(GAP);

/** Puts the texts in the gaps, in order. It works backwards, since an entry's gaps are near its end. */
export function filled(json: string, texts: readonly string[]): string {
  let [rest, end] = ['', json.length];
  for (const text of texts.toReversed()) {
    const start = json.lastIndexOf(WRITTEN_GAP, end - 1);
    rest = text + json.slice(start + WRITTEN_GAP.length, end) + rest;
    end = start;
  }
  return json.slice(0, end) + rest;
}
