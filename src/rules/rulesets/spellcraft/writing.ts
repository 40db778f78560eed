// Writing: any scroll, his own book, or another's book that he has deciphered.
import { Choice, Name, optional, orElse } from '../../../../schemas/build.js';
import type { InputOf } from '../../engine/action.js';
import { nameKey } from '../../engine/names.js';
import { refuse } from '../../problems.js';
import type { DecipheredBook, Sheet } from './sheet.js';

export const writingFields = {
  from: orElse(Choice(['book', 'scroll'], 'The kind of writing that he works from.'), 'book'),
  source: optional(Name("With `from: book`: another's book, which he has deciphered. Left out, his own.")),
};
type Writing = InputOf<typeof writingFields>;

export function indexOfBook({ deciphered }: Sheet, source: string): number {
  const key = nameKey(source);
  return deciphered.findIndex((book) => nameKey(book.source) === key);
}

export const decipheredBook = (sheet: Sheet, source: string): DecipheredBook =>
  sheet.deciphered[indexOfBook(sheet, source)] ?? refuse('not-deciphered', `He has not deciphered ${source}.`);

/** No sheet lists what a scroll or another's book holds, so only his own book is searched. */
export function requireInWriting(sheet: Sheet, spells: readonly { name: string }[], { from, source }: Writing): void {
  if (from === 'scroll') return;
  if (source) {
    decipheredBook(sheet, source);
    return;
  }
  const missing = new Map(spells.map(({ name }) => [nameKey(name), name]));
  for (const name of sheet.book) {
    if (missing.delete(nameKey(name)) && missing.size === 0) return;
  }
  const [first] = missing.values();
  if (first)
    refuse('needs-writing', `${first} is not in his book. He needs a scroll, or a deciphered book as "source".`);
}
