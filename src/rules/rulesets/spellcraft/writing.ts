// Writing: any scroll, the caster's own book, or another's that has been deciphered.
import { Choice, Name, optional, orElse, titled } from '../../../../schemas/build.js';
import type { InputOf } from '../../engine/action.js';
import { nameKey } from '../../engine/names.js';
import { refuse } from '../../problems.js';
import type { DecipheredBook, Sheet } from './sheet.js';

export const writingFields = {
  from: orElse(Choice(['book', 'scroll'], 'The kind of writing that the caster works from.'), 'book'),
  source: optional(
    titled("Another's book", Name("With `from: book`: another's book, once deciphered. Left out, the caster's own.")),
  ),
};
type Writing = InputOf<typeof writingFields>;

export function indexOfBook({ deciphered }: Sheet, source: string): number {
  const key = nameKey(source);
  return deciphered.findIndex((book) => nameKey(book.source) === key);
}

export const decipheredBook = (sheet: Sheet, source: string): DecipheredBook =>
  sheet.deciphered[indexOfBook(sheet, source)] ?? refuse('not-deciphered', `The caster has not deciphered ${source}.`);

/** No sheet lists what a scroll or another's book holds, so only the caster's own book is searched. */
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
    refuse(
      'needs-writing',
      `${first} is not in the caster's book. It needs a scroll, or a deciphered book as "source".`,
    );
}
